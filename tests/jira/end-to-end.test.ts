import { expect, test } from 'vitest';
import { JiraStandIn, jiraAccount, jiraDemoCalls } from '../../lib/sandbox/jira/index.ts';
import { recordsOf } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';
import { fileWith } from './support.ts';

const byToken = { JIRA_PERSONAL_TOKEN: jiraAccount.token };
const byPassword = { JIRA_USERNAME: jiraAccount.username, JIRA_PASSWORD: jiraAccount.password };

test.each([
  ['8.3.0', '/jira', byPassword],
  ['8.20.0', '', byToken],
  ['9.12.0', '/jira', byPassword],
  ['11.3.0', '', byToken],
])('every tool goes from an MCP call to a verified result on Jira %s', async (version, contextPath, credentials) => {
  const jira = new JiraStandIn({ version, contextPath });
  const site = await onLoopback(jira);
  const server = await startServer({ JIRA_URL: site.origin + contextPath, ...credentials });
  const calls = [
    ...jiraDemoCalls,
    { tool: 'jira_attachment_add_append', args: { issue_key: 'OPS-1', file_path: fileWith('延迟 12 ms', '报告.txt') } },
    { tool: 'jira_issue_type_change_append', args: { issue_key: 'OPS-1', target_issue_type: 'story' } },
    { tool: 'jira_issue_move_append', args: { issue_key: 'HR-1', target_project_key: 'OPS' } },
  ];
  for (const { tool, args } of calls) await server.call(tool, args);
  expect(site.writes).toEqual([]);

  await (await server.openReview()).approve();
  const log = recordsOf(await server.call('jira_get_execution_log'));
  expect(log).toHaveLength(calls.length);
  expect(log.filter(({ state }) => state !== 'success')).toMatchObject([{ state: 'failed', target: 'HR-1' }]);
  expect(log.flatMap(({ created }) => created || []).sort()).toEqual([
    '@buy=SHOP-12',
    '@epic=SHOP-11',
    '@mail=SHOP-13',
    '@redeem=SHOP-14',
    'SHOP-10',
    'SHOP-9',
  ]);

  const read = (tool, args) => server.call(tool, { issue_key: 'SHOP-1', ...args });
  expect(await read('jira_query_issue')).toMatchObject({
    status: 'Resolved',
    priority: 'Highest',
    Severity: 'Critical',
  });
  expect(recordsOf(await read('jira_query_comments'))[0].body).toContain('unique index');
  expect(recordsOf(await read('jira_query_worklogs'))[0].time_spent).toBe('1h 30m');
  expect(await read('jira_query_attachments', { issue_key: 'OPS-1', attachment_id: '报告.txt' })).toMatchObject({
    text: '延迟 12 ms',
  });
  expect(recordsOf(await read('jira_query_meta', { kind: 'transitions' })).map(({ to }) => to)).toEqual([
    'Closed',
    'Open',
  ]);
  expect(recordsOf(await server.call('jira_jql_search', { jql: 'project = OPS' }))).toMatchObject([
    { issuetype: 'Story' },
  ]);
});
