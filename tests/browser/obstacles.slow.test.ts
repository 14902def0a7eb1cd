import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { jiraColleague } from '../../lib/sandbox/jira/seed.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import { inBothLanguages, inBrowser, MARKUP } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

const AS_COLLEAGUE = { JIRA_PERSONAL_TOKEN: jiraColleague.token };

/** Another server on the same data directory. */
const beside = ({ env, server }, changes) => startServer({ ...env, ...changes }, { home: server.home });

async function queuedByColleague(stage) {
  const other = await beside(stage, AS_COLLEAGUE);
  const { operation_id } = await other.call('jira_comment_add_append', { issue_key: 'SHOP-1', body: MARKUP });
  await other.close();
  return [operation_id];
}

inBothLanguages((open, language) => {
  test("another account's change says whose sign-in it waits for, and goes once that server runs", async () => {
    const scene = await open(queuedByColleague);
    const { page, ids, jira, say, button, tick, card, reaches } = scene;
    const waiting = say('card.awaitsSignIn', { baseUrl: jira.origin, account: jiraColleague.username });
    await tick(ids[0]);
    await button('approve.count', { n: 1 }).click();
    await card(ids[0]).getByText(waiting).waitFor();
    await page.getByRole('heading', { name: say('run.stalled') }).waitFor();
    expect([await scene.accessibilityFindings(), jira.writes]).toEqual([[], []]);

    await (await beside(scene, AS_COLLEAGUE)).call('jira_get_execution_log');
    await reaches(ids[0], 'success');
    expect(await card(ids[0]).innerText()).not.toContain(waiting);
    expect(jira.writes.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${jiraColleague.token}`]);
  });

  test('a rejected sign-in is one decision that names its cause', async () => {
    const { ids, jira, review, button, card, reaches } = await open(async ({ agent, jira, approve }) => {
      const ids = [await agent.comment('SHOP-1', MARKUP), await agent.comment('SHOP-2', MARKUP)];
      jira.faultFor = () => ({ when: 'before', reply: { status: 401 } });
      await approve();
      return ids;
    });
    const { reason } = await review.operation(ids[0]);
    expect(await card(ids[0]).locator('.why p').innerText()).toBe(word(reason, language));
    jira.faultFor = () => undefined;
    await button('held.resume', { n: 2 }).click();
    for (const id of ids) await reaches(id, 'success');
  });
});

inBrowser((open) => {
  test('a queue that cannot be read covers the page, takes no approval, and comes back as it was', async () => {
    const scene = await open(async ({ agent }) => [await agent.comment('SHOP-1', MARKUP)]);
    const { page, ids, jira, server, say, tick, chosen } = scene;
    const file = readdirSync(server.home, { recursive: true }).find((name) => name.endsWith('operations.sqlite3'));
    const database = openSqlite(join(server.home, file), 5000);
    onTestFinished(() => database.close());
    await tick(ids[0]);

    database.exec('ALTER TABLE revisions RENAME TO mislaid');
    const notice = page.getByRole('alert');
    for (const part of [say('outage.fault'), 'operations.sqlite3', say('outage.faultWhy')])
      expect(await notice.innerText()).toContain(part);
    expect(await scene.accessibilityFindings()).toEqual([]);
    const posts = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
    await page.keyboard.press('Control+Enter');

    database.exec('ALTER TABLE mislaid RENAME TO revisions');
    await notice.waitFor({ state: 'detached' });
    expect([await chosen(), posts, jira.writes]).toEqual([ids, [], []]);
  });
});
