// Sequences that the model-based test or the chaos run found.
import { expect, test } from 'vitest';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/index.ts';
import { startGateway } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';
import { onLoopback } from '../support/sites.ts';

async function startWithZentao() {
  const site = await onLoopback(new ZentaoStandIn());
  return { site, zentao: site.tracker, gate: startGateway({ zentao: { baseUrl: site.origin, ...zentaoAccount } }) };
}

test('a write to an item that the queue created is looked for on that item before it is sent again', async () => {
  const { site, zentao, gate } = await startWithZentao();
  const { operation_id: create } = await gate.call('createBug', { productId: 1, title: 'New' });
  const { operation_id: id } = await gate.call('addComment', { bugId: create, comment: 'Once' });
  await gate.approve(create);
  site.failNextWrite({ when: 'before', reply: { status: 502 } });
  await gate.approve(id);
  await gate.evidence(id);
  await gate.verdict(id, 'not_applied');
  expect(await gate.approve(id)).toMatchObject([{ state: 'success' }]);
  expect([...zentao.bugs.values()].at(-1).history.map(({ comment }) => comment)).toEqual(['', 'Once']);
});

test("a colleague's hours that slip in just before ours do not pass for our own", async () => {
  const { site, zentao, gate } = await startWithZentao();
  for (const hours of [1, 0.5]) await gate.call('updateTask', { taskId: 42, action: 'log', hours, left: 4 });
  site.faultFor = ({ isWrite }) => {
    if (isWrite && site.writes.length === 1) zentao.tasks.get(42).consumed += 2;
  };
  expect(await gate.approve()).toMatchObject([
    { state: 'success' },
    { state: 'held', drift: [{ field: 'consumed', was: '3', now: '5' }] },
  ]);
});

test('a status that our own changes led back to is not drift', async () => {
  const { gate, jira, queue } = await startWithJira();
  const move = (transition_name, fields?) =>
    queue('jira_issue_transition_append', { issue_key: 'SHOP-3', transition_name, fields });
  await move('Resolve Issue', { resolution: 'Fixed' });
  await move('Reopen Issue');
  await move('Start Progress');
  expect(statesOf(await gate.approve())).toEqual(['success', 'success', 'success']);
  expect(jira.issue('SHOP-3').fields.status).toBe('In Progress');
});

test('a field that already held its value, and that a colleague changes next, has not failed', async () => {
  const { gate, site, jira, edit } = await startWithJira();
  await edit('SHOP-2', { fields: { assignee: 'dana', priority: 'Low' } });
  site.faultFor = ({ isWrite }) => {
    if (!isWrite && site.writes.length > 0) jira.change(jira.issue('SHOP-2'), 'omar', { assignee: 'lin' });
  };
  expect(statesOf(await gate.approve())).toEqual(['success']);
});
