import { expect, test } from 'vitest';
import { addServiceDesk } from '../../lib/sandbox/jira/index.ts';
import { afterEachWrite, statesOf, useJira, words } from './support.ts';

const start = useJira();
const [COMMENT, MOVE_ON] = ['jira_comment_add_append', 'jira_issue_transition_append'];
const request = { issue_key: 'HELP-1' };
const calls = [
  [COMMENT, { ...request, body: 'Noted' }],
  [MOVE_ON, { ...request, transition_name: 'In Progress', comment: 'Noted' }],
  [MOVE_ON, { ...request, transition_name: 'Resolved', fields: { resolution: 'Fixed' }, comment: 'Noted' }],
];
const marked = (internal) => [{ body: 'Noted', properties: [{ key: 'sd.public.comment', value: { internal } }] }];

function startDesk() {
  const gate = start();
  return { ...gate, comments: addServiceDesk(gate.jira).comments };
}

test.each(calls)('%s %j is internal', async (tool, args) => {
  const { write, comments } = startDesk();
  const { state, notes } = await write(tool, args);
  expect([state, words(notes), comments]).toMatchObject([
    'success',
    expect.stringContaining('internal comment'),
    marked(true),
  ]);
});

test.each(calls)('%s %j reaches the customer only when asked, at high risk', async (tool, args) => {
  const { write, comments } = startDesk();
  const { state, risk, riskReasons } = await write(tool, { ...args, public: true });
  expect([state, risk, words(riskReasons), comments]).toMatchObject([
    'success',
    'high',
    expect.stringContaining('customer will read'),
    marked(false),
  ]);
});

test.each(calls.slice(0, 2))('%s %j has failed, and says why, when the customer can read it', async (tool, args) => {
  const { jira, write, logOf, comments } = startDesk();
  Object.assign(jira.workflow[0], { screen: ['comment'], required: ['comment'] });
  afterEachWrite(jira, () => (comments[0].properties = []));
  expect(await logOf(await write(tool, args))).toMatchObject({
    state: 'failed',
    detail: expect.stringContaining('the customer can read it'),
  });
  expect(comments).toHaveLength(1);
});

test('a comment on a request that is yet to be created is internal too', async () => {
  const { jira, call, approve } = startDesk();
  const { operation_id } = await call('jira_issue_create_append', {
    project_key: 'HELP',
    issue_type: 'Task',
    summary: 'New',
  });
  await call(COMMENT, { issue_key: operation_id, body: 'Noted' });
  expect([statesOf(await approve()), jira.issue('HELP-2').comments]).toMatchObject([
    ['success', 'success'],
    marked(true),
  ]);
});

test('other projects get no property', async () => {
  const { jira, write } = startDesk();
  expect((await write(COMMENT, { issue_key: 'SHOP-2', body: 'Noted', public: true })).risk).toBe('low');
  expect(jira.issue('SHOP-2').comments[0].properties).toBeUndefined();
});

test('a list of comments says which are internal', async () => {
  const { write, call } = startDesk();
  await write(COMMENT, { ...request, body: 'For the team' });
  await write(COMMENT, { ...request, body: 'For the customer', public: true });
  expect((await call('jira_query_comments', request)).rows.map((row) => row.slice(-2))).toEqual([
    ['', 'For the customer'],
    ['internal', 'For the team'],
  ]);
});
