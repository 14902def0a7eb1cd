import { expect, test } from 'vitest';
import { eventually, inBrowser } from '../support/browser.ts';

const OPENING = 'The totals differ. '.repeat(150);
const COMMENT = 'jira_comment_add_append';

inBrowser((open) => {
  test('long texts that start alike are told apart, and what they share is loaded once', async () => {
    const { page, ids, card, rows, say } = await open(({ agent, jira }) => {
      const [odd, ...each] = jira.tracker.addIssues(6).map(({ key }) => key);
      return agent.plan('Explain', [
        { tool: COMMENT, arguments: { body: `${OPENING}usual` }, each },
        { tool: COMMENT, arguments: { issue_key: odd, body: `${OPENING}sneaked` } },
      ]);
    });
    const loaded = [];
    page.on('request', (request) => request.url().includes('/api/operations/') && loaded.push(request.url()));
    await page.reload();
    for (const [place, end] of [
      [page.locator('.shared'), 'usual'],
      [card(ids[5]), 'sneaked'],
    ]) {
      await place.locator('.fold').click();
      expect(await place.locator('.passage').innerText()).toBe(`${OPENING}${end}`);
    }
    expect([(await rows())[0], loaded.length]).toEqual([ids[5], 2]);

    await page.getByRole('searchbox').fill('sneaked');
    await page.getByText(say('filter.unsearched', { n: 6 })).waitFor();
    await page.getByRole('searchbox').fill('SHOP-1');
    await page.locator('.unsearched').waitFor({ state: 'detached' });
  });

  test('a long text is not seen until it has come, and follows an edit', async () => {
    const { page, ids, card, tick, review, say } = await open(({ agent }) => agent.comment('SHOP-1', 'short'));
    const edit = async (body) =>
      review.edit({ revision: (await review.overview()).revisions.queue, id: ids, arguments: { body } });
    const waiting = [];
    await page.route('**/api/operations/*', (route) => waiting.push(route));
    await edit(`${OPENING}first`);
    await eventually(() => waiting.length).toBe(1);
    await tick(ids);
    await page.waitForTimeout(1500);
    expect(await page.locator('.unread').innerText()).toBe(say('select.unseen', { n: 1 }));
    await page.unroute('**/api/operations/*');
    await waiting[0].continue().catch(() => {});
    await page.locator('.unread').waitFor({ state: 'detached' });

    await edit(`second ${OPENING}`);
    await eventually(() => card(ids).locator('.passage').innerText()).toMatch(/^second/);
  });

  test('a waiting change shows the key of the item that has been created for it', async () => {
    const { ids, page, review, jira } = await open(({ agent }) =>
      agent.plan('Start', [
        {
          tool: 'jira_issue_create_append',
          name: 'a',
          arguments: { project_key: 'SHOP', issue_type: 'Task', summary: 'New' },
        },
        { tool: COMMENT, arguments: { issue_key: '@a', body: 'Later.' } },
      ]),
    );
    const { revisions, queue } = await review.state();
    await review.submit({ revision: revisions.queue, operations: [{ id: ids[0], digest: queue[0].digest }] });
    await eventually(() => jira.writes.length).toBe(1);
    await page
      .locator('.queue')
      .getByRole('link', { name: jira.tracker.issues.at(-1).key })
      .first()
      .waitFor();
  });
});
