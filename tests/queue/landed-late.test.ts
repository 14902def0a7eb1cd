import { expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';

const task = { project_key: 'SHOP', issue_type: 'Task', summary: 'Late' };

/** Sends an operation that a gateway gives up on. It lands when the result is called. */
async function sendLate({ gate, site }, id) {
  let land = () => {};
  site.failNextWrite({
    when: 'before',
    reply: { status: 504 },
    landsAfter: new Promise((resolve) => (land = resolve)),
  });
  expect(statesOf(await gate.approve(id))).toEqual(['indeterminate']);
  return () => {
    land();
    return site.lateWritesLanded();
  };
}

test('an append that landed late is not planned again on top of itself', async () => {
  const world = await startWithJira();
  const { gate, jira, site, edit } = world;
  const id = await edit('SHOP-2', { append: { description: 'one' } });
  const land = await sendLate(world, id);
  await gate.verdict(id, 'not_applied');
  site.faultFor = () => ({ when: 'before', reply: { status: 503 } });
  expect(statesOf(await gate.approve())).toEqual(['held']);
  site.faultFor = () => undefined;
  await land();

  await gate.resolveHeld('requeue', id);
  const { changes, notes } = await gate.review.operation(id);
  expect(changes[0].after).toBe(jira.issue('SHOP-2').fields.description);
  expect(notes).toMatchObject([{ code: 'plan.landedLate' }]);
  await edit('SHOP-2', { append: { description: 'two' } });
  expect(statesOf(await gate.approve())).toEqual(['success', 'success']);
  expect(jira.issue('SHOP-2').fields.description).toMatch(/less\.\s+one\s+two$/);
});

test('an agent cannot retract what has been sent before, and so cannot queue it afresh', async () => {
  const world = await startWithJira();
  const { gate, queue } = world;
  const id = await queue('jira_issue_create_append', task);
  await sendLate(world, id);
  await gate.verdict(id, 'not_applied');
  expect(await gate.call('jira_retract_operations', { operation_ids: [id] })).toMatchObject({
    retracted: 0,
    not_retracted: [`${id} has been sent before, so a person decides`],
  });
  expect(await queue('jira_issue_create_append', task)).toBe(id);
});

test.each(['abandon', 'not_applied'])('a call that repeats one given up in doubt (%s) warns', async (verdict) => {
  const world = await startWithJira();
  const { gate, queue } = world;
  const id = await queue('jira_issue_create_append', task);
  await sendLate(world, id);
  await gate.verdict(id, verdict);
  if (verdict === 'not_applied') await gate.cancel([id]);
  const { notes } = await gate.call('jira_issue_create_append', task);
  expect(notes).toEqual([expect.stringContaining(`This repeats ${id}, which was sent, and may have been applied`)]);
});

test("a post-function's complaint is kept, though the write took", async () => {
  const { gate, jira } = await startWithJira();
  jira.postFunctions.push(() => 'The script failed');
  await gate.write('jira_issue_create_append', task);
  expect(recordsOf(await gate.call('jira_get_execution_log'))).toMatchObject([
    { state: 'success', detail: expect.stringMatching(/The script failed.* It was applied all the same\./) },
  ]);
});
