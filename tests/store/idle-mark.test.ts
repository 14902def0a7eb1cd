import { copyFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/index.ts';
import { IdleMark } from '../../lib/store/idle-mark.ts';
import { dataFiles } from '../../lib/store/paths.ts';
import { startGateway, tempDir } from '../support/gateway.ts';
import { onLoopback } from '../support/sites.ts';

/** A closed queue with one comment in it. A reviewer has no account, so what it approves stays unsent. */
async function withQueuedComment() {
  const site = await onLoopback(new JiraStandIn());
  const dataDir = tempDir();
  const startSender = () => startGateway({ dataDir, jira: { baseUrl: site.origin, token: jiraAccount.token } });
  const first = startSender();
  await first.call('jira_comment_add_append', { issue_key: 'SHOP-2', body: 'Checked.' });
  await first.close();
  const file = dataFiles(dataDir).operations;
  const untilSent = () => vi.waitUntil(() => site.writes.length === 1, { timeout: 20_000 });
  return { file, mark: new IdleMark(file), startSender, startReviewer: () => startGateway({ dataDir }), untilSent };
}

test('an idle server still sends what another approves', async () => {
  const { mark, startSender, startReviewer, untilSent } = await withQueuedComment();
  startSender();
  const reviewer = startReviewer();
  await reviewer.review.state();
  expect(mark.holds()).toBe(true);
  await reviewer.submit();
  expect(mark.holds()).toBe(false);
  await untilSent();
});

test('a server that leaves approved work behind sets no mark', async () => {
  const { mark, startSender, startReviewer, untilSent } = await withQueuedComment();
  const reviewer = startReviewer();
  await reviewer.submit();
  await reviewer.close();
  expect(mark.holds()).toBe(false);
  startSender();
  await untilSent();
});

test("a mark does not hold for a backup put in the database's place", async () => {
  const { file, mark } = await withQueuedComment();
  copyFileSync(file, `${file}.backup`);
  expect(mark.holds()).toBe(true);
  copyFileSync(`${file}.backup`, file);
  expect(mark.holds()).toBe(false);
});
