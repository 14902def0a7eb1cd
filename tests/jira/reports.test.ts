import { expect, test } from 'vitest';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { recordsOf } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';

test("a day's approved work is in the stand-up, the timesheet and the count, each from one MCP call", async () => {
  const site = await onLoopback(new JiraStandIn());
  const server = await startServer({ JIRA_URL: site.origin, JIRA_PERSONAL_TOKEN: jiraAccount.token });
  await server.call('jira_issue_transition_append', { issue_key: 'SHOP-2', transition_name: 'In Progress' });
  await server.call('jira_comment_add_append', { issue_key: 'SHOP-3', body: 'Reproduced' });
  await server.call('jira_worklog_add_append', { issue_key: 'SHOP-2', time_spent: '45m' });
  await (await server.openReview()).approve();

  const standUp = recordsOf(await server.call('jira_query_history', { jql: 'project = SHOP' }));
  expect(standUp.map(({ key, what, to, text, spent }) => `${key} ${what} ${to || text || spent}`).sort()).toEqual([
    'SHOP-2 status In Progress',
    'SHOP-2 worklog 45m',
    'SHOP-3 comment Reproduced',
  ]);
  const week = { jql: 'project = SHOP', since: '-1w', author: 'me', kinds: ['worklogs'] };
  const timesheet = await server.call('jira_query_history', week);
  expect(timesheet).toMatchObject({ total_time: '2h 45m', time_by_issue: { 'SHOP-1': '2h', 'SHOP-2': '45m' } });
  expect(Object.values(timesheet.time_by_day)).toEqual(['45m', '2h']);
  expect((await server.call('jira_jql_search', { jql: 'project = SHOP', group_by: 'status' })).rows).toEqual([
    ['Open', 4],
    ['In Progress', 2],
    ['Closed', 1],
    ['Resolved', 1],
  ]);
});
