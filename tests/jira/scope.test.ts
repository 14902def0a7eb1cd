import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JiraStandIn } from '../../lib/sandbox/jira/index.ts';
import { Query } from '../../lib/sandbox/jira/jql.ts';
import { confine } from '../../lib/trackers/jira/read/jql.ts';
import { recordsOf } from '../support/gateway.ts';
import { fileWith, useJira, words } from './support.ts';

const serve = useJira();
const start = () => serve({ projects: ['shop'] });
const OUTSIDE = /outside JIRA_PROJECTS/;

const callsOn = (issue_key) => [
  ['jira_query_issue', { issue_key }],
  ['jira_query_comments', { issue_key }],
  ['jira_query_worklogs', { issue_key }],
  ['jira_query_attachments', { issue_key }],
  ...['fields', 'transitions', 'sprints', 'users', 'issue_types'].map((kind) => [
    'jira_query_meta',
    { kind, issue_key },
  ]),
  ['jira_comment_add_append', { issue_key, body: 'Hello' }],
  ['jira_worklog_add_append', { issue_key, time_spent: '1h' }],
  ['jira_attachment_add_append', { issue_key, file_path: fileWith('x') }],
  ['jira_field_update_append', { issue_key, fields: { priority: 'Low' } }],
  ['jira_customfield_update_append', { issue_key, custom_fields: { Severity: 'Minor' } }],
  ['jira_issue_transition_append', { issue_key, transition_name: 'Nothing' }],
  ['jira_issue_clone_append', { issue_key }],
  ['jira_issue_move_append', { issue_key, target_project_key: 'SHOP' }],
  ['jira_issue_type_change_append', { issue_key, target_issue_type: 'Bug' }],
  ['jira_issuelink_add_append', { issue_key, target_issue_key: 'SHOP-1', link_type: 'blocks' }],
  ['jira_issuelink_add_append', { issue_key: 'SHOP-1', target_issue_key: issue_key, link_type: 'blocks' }],
  ['jira_weblink_add_append', { issue_key, url: 'https://example.com/a' }],
  ['jira_comment_worklog_edit_append', { issue_key, comment_id: '1', body: 'Hello' }],
  ['jira_comment_worklog_edit_append', { issue_key, worklog_id: '1', time_spent: '1h' }],
  ['jira_issue_rank_append', { issue_key, before: 'SHOP-1' }],
  ['jira_issue_rank_append', { issue_key: 'SHOP-1', before: issue_key }],
  ['jira_field_update_append', { issue_key: 'SHOP-1', fields: { 'Epic Link': issue_key } }],
  ['jira_issue_create_append', { project_key: 'SHOP', issue_type: 'Sub-task', summary: 'Part', parent_key: issue_key }],
];

test.each(['HR-1', 'SHOP-3'])('every tool refuses %s, which is in another project or was moved there', async (key) => {
  const { jira, refusal } = start();
  jira.moveIssue('SHOP-3', 'HR');
  for (const [tool, args] of callsOn(key)) expect(await refusal(tool, args), tool).toMatch(OUTSIDE);
});

test('other projects are refused by key, and left out of lists', async () => {
  const { call, refusal } = start();
  expect(await refusal('jira_issue_create_append', { project_key: 'HR', issue_type: 'Task', summary: 'x' })).toMatch(
    OUTSIDE,
  );
  expect(await refusal('jira_issue_move_append', { issue_key: 'SHOP-1', target_project_key: 'HR' })).toMatch(OUTSIDE);
  for (const kind of ['fields', 'sprints', 'users', 'issue_types']) {
    expect(await refusal('jira_query_meta', { kind, project_key: '10002', issue_type: 'Task' })).toMatch(OUTSIDE);
  }
  expect((await call('jira_query_meta', { kind: 'projects' })).rows).toEqual([['SHOP', 'Web Shop']]);
  expect(await refusal('jira_query_meta', { kind: 'sprints', project_key: 'H' })).toMatch(/Choices: SHOP\.$/);
});

test('an issue that was moved in answers to its old key', async () => {
  const { jira, write } = start();
  jira.moveIssue('OPS-1', 'SHOP');
  const done = await write('jira_comment_add_append', { issue_key: 'OPS-1', body: 'Welcome.' });
  expect(done).toMatchObject({ state: 'success', target: { key: 'SHOP-9' } });
});

test.each(['SHOP-1', 'SHOP-2'])('a link is held when %s leaves the scope after queuing', async (key) => {
  const { jira, site, call, approve } = start();
  await call('jira_issuelink_add_append', { issue_key: 'SHOP-1', target_issue_key: 'SHOP-2', link_type: 'blocks' });
  jira.moveIssue(key, 'HR');
  const [{ state, reason }] = await approve();
  expect([state, words(reason), site.writes]).toEqual(['held', expect.stringMatching(OUTSIDE), []]);
});

test('related issues in other projects show their key and none of their text', async () => {
  const { jira, call, fieldsOf, queue } = start();
  jira.addLink('SHOP-1', 'Blocks', 'HR-1');
  fieldsOf('HR-1').parent = 'SHOP-1';
  Object.assign(fieldsOf('SHOP-1'), { parent: 'HR-1', customfield_10102: 'HR-1' });
  const fields = ['issuelinks', 'subtasks', 'parent', 'Epic Link'];
  const replies = [
    await call('jira_query_issue', { issue_key: 'SHOP-1' }),
    await call('jira_query_issue', { issue_key: 'SHOP-1', fields }),
    await call('jira_jql_search', { jql: 'key = SHOP-1', fields }),
  ];
  for (const reply of replies) expect(JSON.stringify(reply)).toContain('HR-1');
  expect(JSON.stringify(replies)).not.toMatch(/Confidential|replica/);

  fieldsOf('SHOP-2').customfield_10102 = 'HR-1';
  expect(words((await queue('jira_issue_clone_append', { issue_key: 'SHOP-2' })).notes)).toMatch(
    /Not copied.*Epic Link/,
  );
});

test("another issue's attachment id is not fetched", async () => {
  const { jira, site, refusal } = start();
  const { id } = jira.addAttachment('HR-1', 'omar', 'pay.txt', Buffer.from('Confidential'));
  expect(await refusal('jira_query_attachments', { issue_key: 'SHOP-1', attachment_id: id })).toMatch(
    /has no attachment/,
  );
  expect(site.visits).toHaveLength(1);
});

test.each([
  ['project = HR OR key = SHOP-2', ['SHOP-2']],
  ['key = HR-1 or key in (SHOP-3, SHOP-2) order  by key asc', ['SHOP-2', 'SHOP-3']],
  ['summary ~ "a) OR (b ORDER BY c" OR (key = SHOP-4)ORDER BY key', ['SHOP-4']],
  ["summary ~ 'it\\'s )' OR NOT project = SHOP", []],
  ['ORDER BY key DESC', ['SHOP-8', 'SHOP-7']],
])('the search %j stays in scope', async (jql, keys) => {
  const reply = await start().call('jira_jql_search', { jql, max_results: 2 });
  expect(recordsOf(reply).map(({ key }) => key)).toEqual(keys);
  expect(reply.total).toBe(jql.startsWith('ORDER') ? 8 : keys.length);
});

test.each([
  'key = SHOP-1) OR (project = HR',
  '(key = SHOP-1',
  'summary ~ "open',
  'summary ~ a\\',
  '(key = HR-1 ORDER BY key)',
])('the malformed search %j is never sent', async (jql) => {
  const { refusal, site } = start();
  expect(await refusal('jira_jql_search', { jql })).toMatch(/malformed/);
  expect(site.visits).toEqual([]);
});

test('no string of JQL pieces gets out of the confinement', () => {
  const jira = new JiraStandIn();
  const piece = fc.constantFrom(
    'project = HR',
    'summary ~ ',
    ' OR ',
    ' AND ',
    'NOT ',
    '(',
    ')',
    '"',
    "'",
    '\\',
    ' ORDER BY key',
  );
  let answered = 0;
  const run = (jql) => {
    try {
      const found = new Query(jira, 'dana', confine(jql, ['SHOP'])).run();
      answered++;
      return found;
    } catch {
      return [];
    }
  };
  const staysInside = (pieces) =>
    run(`project = HR${pieces.join('')}project = HR`).every(({ key }) => key.startsWith('SHOP-'));
  fc.assert(fc.property(fc.array(piece, { maxLength: 5 }), staysInside), { seed: 4, numRuns: 10_000 });
  expect(answered).toBeGreaterThan(100);
});

test('a row that a stale index returns from another project is dropped', async () => {
  const { jira, call } = start();
  const handle = jira.handle.bind(jira);
  jira.handle = async (request) => {
    const reply = await handle(request);
    return new Response((await reply.text()).replace('"SHOP-3"', '"HR-2"'), reply);
  };
  const reply = await call('jira_jql_search', { jql: 'type = Bug ORDER BY key', max_results: 2 });
  expect(reply).toMatchObject({ total: 2, rows: [expect.arrayContaining(['SHOP-1'])], next: 2 });
});
