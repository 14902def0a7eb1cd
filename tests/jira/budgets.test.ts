import { setTimeout as sleep } from 'node:timers/promises';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { hasRecordings, recording, replaying } from './recordings.ts';
import { fileWith, useJira } from './support.ts';

const start = useJira();
const issue = { issue_key: 'SHOP-1' };

test('the whole tool list is at most 4,000 tokens, with every parameter described', () => {
  const tools = start().agent.listTools();
  expect(tools).toHaveLength(28);
  expect(countTokens(JSON.stringify(tools))).toBeLessThanOrEqual(4000);
  for (const { inputSchema } of tools)
    for (const { description } of Object.values(inputSchema.properties)) expect(description).toBeTruthy();
});

describe.skipIf(!hasRecordings)('on real replies', () => {
  const textOf = async (bodies, tool, args) =>
    (await start({ standIn: replaying([], bodies) }).callTool(tool, args)).content[0].text;

  test('an issue with its 10 comments is at most 1,200 tokens', async () => {
    const recorded = recording('search-page-all-fields').issues.find(({ key }) => key === 'KAFKA-17853');
    const text = await textOf({ 'GET issue/KAFKA-17853': recorded }, 'jira_query_issue', { issue_key: 'KAFKA-17853' });
    const bodies = recorded.fields.comment.comments.map(({ body }) => body).reverse();
    expect(bodies).toHaveLength(10);
    expect(JSON.parse(text).description).toBe(recorded.fields.description);
    expect(recordsOf(JSON.parse(text).comment).map(({ body }) => body)).toEqual(bodies);
    expect(countTokens(text)).toBeLessThanOrEqual(1200);
  });

  test('a search of 20 is at most 1,100 tokens', async () => {
    const issues = [...recording('search-page-all-fields').issues, recording('issue-subtasks-links')];
    const text = await textOf({ 'POST search': { total: 119, issues } }, 'jira_jql_search', { jql: 'order by key' });
    expect(recordsOf(JSON.parse(text)).map(({ summary }) => summary)).toEqual(
      issues.map(({ fields }) => fields.summary),
    );
    expect(issues).toHaveLength(20);
    expect(countTokens(text)).toBeLessThanOrEqual(1100);
  });
});

/** Holds each reply until no further request arrives, so that requests which are sent together count as one round. */
function countRounds(site) {
  const counter = { rounds: 0 };
  const waiting = [];
  site.faultFor = async () => {
    const released = new Promise((release) => waiting.push(release));
    const arrived = site.visits.length;
    await sleep(200);
    if (site.visits.length === arrived && waiting.length > 0) {
      counter.rounds++;
      for (const release of waiting.splice(0)) release();
    }
    return released;
  };
  return counter;
}

test.each([
  ['jira_query_issue', issue, 3, 1],
  ['jira_query_issue', { issue_key: 'SHOP-4' }, 4, 2],
  ['jira_query_history', { jql: 'project = SHOP' }, 3, 2],
  ['jira_jql_search', { jql: 'project = SHOP', group_by: 'status' }, 1, 1],
  ['jira_query_issue', { ...issue, fields: ['Severity'] }, 2, 2],
  ['jira_query_comments', issue, 1, 1],
  ['jira_query_worklogs', issue, 1, 1],
  ['jira_query_attachments', { ...issue, attachment_id: 'checkout.log' }, 2, 2],
  ['jira_jql_search', { jql: 'project = SHOP' }, 1, 1],
  ['jira_query_meta', { ...issue, kind: 'transitions' }, 1, 1],
  ['jira_comment_add_append', { ...issue, body: 'Hello' }, 2, 1],
  ['jira_worklog_add_append', { ...issue, time_spent: '1d' }, 5, 1],
  ['jira_attachment_add_append', { ...issue, file_path: 'FILE' }, 3, 1],
  ['jira_issuelink_add_append', { ...issue, target_issue_key: 'SHOP-2', link_type: 'blocks' }, 4, 1],
  ['jira_field_update_append', { ...issue, fields: { priority: 'Low' } }, 2, 1],
  ['jira_customfield_update_append', { ...issue, custom_fields: { Reviewers: ['lin', 'omar'] } }, 4, 2],
  ['jira_issue_transition_append', { ...issue, transition_name: 'In Review', comment: 'Ready' }, 3, 1],
  ['jira_issue_create_append', { project_key: 'SHOP', issue_type: 'Bug', summary: 'New' }, 2, 2],
  ['jira_issue_clone_append', { issue_key: 'SHOP-8' }, 5, 3],
  ['jira_issue_type_change_append', { ...issue, target_issue_type: 'Task' }, 4, 3],
  ['jira_issue_move_append', { ...issue, target_project_key: 'OPS' }, 2, 1],
  ['jira_weblink_add_append', { ...issue, url: 'https://example.com/runs/1' }, 3, 1],
  ['jira_issue_rank_append', { ...issue, before: 'SHOP-8' }, 4, 2],
])('%s %j takes %d requests in %d rounds, with nothing cached', async (tool, args, requests, rounds) => {
  const { call, site } = start();
  await call('jira_comment_add_append', { issue_key: 'OPS-1', body: 'Learns whose token it is.' });
  site.visits.length = 0;
  const counter = countRounds(site);
  await call(tool, args.file_path ? { ...args, file_path: fileWith('x') } : args);
  expect([site.visits.length, counter.rounds]).toEqual([requests, rounds]);
});

test.each(['comment', 'worklog'])('correcting a %s is planned in one round', async (kind) => {
  const { call, write, jira, site } = start();
  await write(`jira_${kind}_add_append`, {
    ...issue,
    ...(kind === 'comment' ? { body: 'Old' } : { time_spent: '1h' }),
  });
  const { id } = jira.issue('SHOP-1')[`${kind}s`].at(-1);
  const counter = countRounds(site);
  await call('jira_comment_worklog_edit_append', { ...issue, [`${kind}_id`]: id, body: 'New' });
  expect(counter.rounds).toBe(1);
});

test('metadata is cached, issues never are, and only the fields shown are asked for', async () => {
  const { call, site } = start();
  await call('jira_query_issue', { ...issue, fields: ['Severity'] });
  await call('jira_query_issue', { ...issue, fields: ['Severity'] });
  await call('jira_jql_search', { jql: 'project = SHOP' });
  const asked = site.visits.map(
    ({ url, body }) =>
      url.searchParams.get('fields') ?? (body.length > 0 ? JSON.parse(body).fields.join() : url.pathname),
  );
  expect(asked).toEqual([
    '/rest/api/2/field',
    'customfield_10201',
    'customfield_10201',
    'summary,issuetype,status,priority,assignee,updated',
  ]);
});

test('sending a field edit is one read, the write and one read', async () => {
  const { call, approve, site } = start();
  await call('jira_field_update_append', { ...issue, fields: { priority: 'Low' } });
  site.visits.length = 0;
  await approve();
  expect(site.visits.map(({ method }) => method)).toEqual(['GET', 'PUT', 'GET']);
});
