import { expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { useJira } from './support.ts';

const start = useJira();

test('counts and sums cover every page, and issues without a value have a row', async () => {
  const { call, jira } = start();
  jira.settings.searchCap = 7;
  for (const [n, { fields }] of jira.addIssues(30, 'OPS').entries())
    Object.assign(fields, { assignee: n < 20 ? 'lin' : null, customfield_10200: 0.1 });
  expect(await call('jira_jql_search', { jql: 'project = OPS', group_by: 'assignee', sum: 'story points' })).toEqual({
    ...{ total: 31, sum: 3, without_value: 1, groups: 3, columns: ['assignee', 'count', 'sum'] },
    rows: [
      ['林示例 (lin)', 20, 2],
      ['', 10, 1],
      ['Omar Example (omar)', 1, 0],
    ],
  });
  const page = await call('jira_jql_search', {
    jql: 'project = OPS',
    group_by: 'assignee',
    start_at: 1,
    max_results: 1,
  });
  expect(page).toMatchObject({ rows: [['', 10]], next: 2 });
});

test('a list counts under each member, a time by its day, and a duration adds up in hours', async () => {
  const { call, fieldsOf } = start();
  const search = (args) => call('jira_jql_search', { jql: 'key in (SHOP-1, SHOP-2)', ...args });
  expect(await search({ group_by: 'Sprint' })).toMatchObject({
    total: 2,
    rows: [
      ['', 1],
      ['Shop Sprint 11', 1],
      ['Shop Sprint 12', 1],
    ],
    note: expect.stringContaining('under each'),
  });
  fieldsOf('SHOP-1').created = '2026-03-02T09:00:00.000+0000';
  Object.assign(fieldsOf('SHOP-2'), { created: '2026-03-02T11:00:00.000+0000', timeoriginalestimate: 1800 });
  expect((await search({ group_by: 'created' })).rows).toEqual([['2026-03-02', 2]]);
  // The account is in Shanghai.
  fieldsOf('SHOP-2').created = '2026-03-02T17:00:00.000+0000';
  expect((await search({ group_by: 'created' })).rows.join(' ')).toBe('2026-03-02,1 2026-03-03,1');
  expect(await search({ sum: 'Original Estimate', fields: ['status'] })).toMatchObject({
    sum: '8h 30m',
    rows: { length: 2 },
  });
});

test('past 10,000 issues, a count says where it stopped', async () => {
  const { call, jira } = start();
  jira.addIssues(10_004, 'OPS');
  expect(await call('jira_jql_search', { jql: 'project = OPS', group_by: 'status' })).toMatchObject({
    total: 10_005,
    incomplete: expect.stringContaining('first 10000'),
    rows: [['Open', 10_000]],
  });
});

test('a count stays inside JIRA_PROJECTS', async () => {
  const { call } = start({ projects: ['OPS'] });
  const reply = await call('jira_jql_search', { jql: 'project = HR OR type = Task', group_by: 'project' });
  expect(reply).toMatchObject({ total: 1, rows: [['OPS', 1]] });
});

test('a column that was asked for stays when it is empty, and a field cannot pass for the count', async () => {
  const { call, jira } = start();
  const search = (args) => call('jira_jql_search', { jql: 'key = OPS-1', ...args });
  expect(await search({ fields: ['duedate', 'Severity'] })).toEqual({
    total: 1,
    columns: ['key', 'duedate', 'Severity'],
    rows: [['OPS-1', '', '']],
  });
  jira.field('customfield_10210').name = 'count';
  const renamed = await start({ standIn: jira }).call('jira_jql_search', { jql: 'key = OPS-1', group_by: 'count' });
  expect(recordsOf(renamed)).toEqual([{ 'count (customfield_10210)': '', count: 1 }]);
});

test.each([
  [{ sum: 'status' }, /needs a number field.*Story Points/],
  [{ group_by: 'key' }, /grouped by key/],
  [{ group_by: 'Severty' }, /no field "Severty".*Severity/],
])('%j is refused', async (args, message) => {
  expect(await start().refusal('jira_jql_search', { jql: 'project = SHOP', ...args })).toMatch(message);
});
