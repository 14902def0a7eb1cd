// tsx scripts/check-install.ts NODE COMMAND
// Does the main job with an installed ticketgate, under that Node: queue over MCP, approve, and look in the tracker.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveOnLoopback } from '../bin/demo/loopback.ts';
import { JiraStandIn, jiraAccount, Site } from '../lib/sandbox/index.ts';
import { openReviewLink } from './harness/review-client.ts';
import { startServerProcess } from './harness/server-process.ts';

const site = new Site(new JiraStandIn());
const served = await serveOnLoopback(site, 0);
const home = mkdtempSync(join(tmpdir(), 'ticketgate-check-'));
const env = { JIRA_URL: served.origin, JIRA_PERSONAL_TOKEN: jiraAccount.token };
const server = await startServerProcess({ home, env, command: process.argv.slice(2) });

async function call(tool: string, args: Record<string, unknown>): Promise<string> {
  const { content, isError } = await server.callTool(tool, args);
  const text = content[0]?.type === 'text' ? content[0].text : '';
  assert(!isError, text);
  return text;
}

try {
  const body = 'Sent by the installed package.';
  await call('jira_comment_add_append', { issue_key: 'SHOP-1', body });
  assert.equal(site.writes.length, 0, 'A write left before it was approved');

  const review = await openReviewLink(await server.reviewLink());
  const { queue, revisions } = await review.state();
  await review.submit({ revision: revisions.queue, operations: queue.map(({ id, digest }) => ({ id, digest })) });
  const log = await call('jira_get_execution_log', { operation_ids: queue.map(({ id }) => id), wait_seconds: 30 });

  assert.match(log, /"success"/);
  assert.equal(site.writes.length, 1);
  assert((await call('jira_query_comments', { issue_key: 'SHOP-1' })).includes(body), 'The comment is not there');
  console.log('Queued, approved, sent once and read back.');
} finally {
  await server.close();
  await served.close();
  rmSync(home, { recursive: true });
}
