import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, inBothLanguages, inBrowser } from '../support/browser.ts';
import { tempDir } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';

const comments =
  (count) =>
  async ({ agent }) => {
    const ids = [];
    for (let n = 0; n < count; n++) ids.push(await agent.comment('SHOP-1', `Comment ${n}`));
    return ids;
  };

inBothLanguages((open, language) => {
  test("ZenTao's items are named in the page's language, and found by their tracker's name", async () => {
    const { page, ids, order } = await open(async ({ agent }) => [
      await agent.queue('updateTask', { taskId: 41, action: 'start' }),
      await agent.queue('createBug', { productId: 1, title: 'New', steps: 'Steps', openedBuild: ['v2.4.0'] }),
      await agent.comment('SHOP-1', 'x'),
    ]);
    const names = { en: ['Task #41', 'Product #1'], zh: ['任务 #41', '产品 #1'] }[language];
    expect(await page.locator('.group .key').allInnerTexts()).toEqual([...names, 'SHOP-1']);
    for (const [text, expected] of [
      ['zentao', ids.slice(0, 2)],
      ['Jira', [ids[2]]],
      [names[0], [ids[0]]],
    ]) {
      await page.getByRole('searchbox').fill(text);
      expect(await order()).toEqual(expected);
    }
  });

  test("a link whose other end has gone says so in the page's language, by its key", async () => {
    const { ids, jira, card, press } = await open(async ({ agent, jira, approve }) => {
      const link = { issue_key: 'SHOP-1', link_type: 'blocks', target_issue_key: 'SHOP-8' };
      const id = await agent.queue('jira_issuelink_add_append', link);
      const gone = `/issue/${jira.tracker.issue('SHOP-8').id}`;
      const reply = { status: 404, body: { errorMessages: ['Issue Does Not Exist'], errors: {} } };
      jira.faultFor = ({ url }) => (url.pathname.endsWith(gone) ? { when: 'before', reply } : undefined);
      await approve();
      return [id];
    });
    await press('2');
    const cause = await card(ids[0]).locator('.note').innerText();
    expect(cause).toContain('SHOP-8');
    expect(cause).not.toContain(jira.tracker.issue('SHOP-8').id);
    expect(/[a-z]+ [a-z]+ [a-z]+/.test(cause)).toBe(language === 'en');
  });

  test('at 380 pixels a failure comes first, with its cause said once', async () => {
    const scene = await open(
      async ({ agent }) => [await agent.comment('SHOP-1', 'x'), await agent.queue('closeBug', { bugId: 107 })],
      { viewport: { width: 380, height: 1400 } },
    );
    const { page, ids, zentao, say, card, press, confirm, reaches } = scene;
    zentao.failNextWrite({ when: 'before', reply: { status: 403, body: { error: 'Access not allowed' } } });
    await press('a', 'Control+Enter');
    await confirm('approve.count', { n: 2 });
    await reaches(ids[1], 'failed');
    const pill = page.locator('.pill span');
    expect(await pill.innerText()).toBe(`${say('run.failed', { n: 1 })} · ${say('run.applied', { n: 1 })}`);
    expect((await pill.boundingBox()).width).toBeGreaterThan(60);
    expect(await page.locator('.row').first().getAttribute('data-card')).toBe(ids[1]);
    expect(await card(ids[1]).locator('.note').allInnerTexts()).toEqual([
      expect.stringContaining('Access not allowed'),
    ]);
  });
});

inBrowser((open) => {
  test('after an approval from the keyboard, "j" goes to the next card, not to one that was skipped', async () => {
    const { page, ids, press, reaches } = await open(comments(3));
    await press('j', 'j', 'x', 'Control+Enter');
    await reaches(ids[1], 'success');
    await press('j');
    expect(await page.locator(':focus').getAttribute('data-card')).toBe(ids[2]);
  });

  test('Shift-click on a sentence selects the range', async () => {
    const { page, ids, card, tick, chosen } = await open(comments(3));
    await tick(ids[0]);
    await card(ids[2])
      .locator('.summary')
      .click({ modifiers: ['Shift'] });
    expect([await chosen(), await page.evaluate('getSelection().toString()')]).toEqual([ids, '']);
  });

  test('a cancel reason and the selection outlive a failed poll, an outage and Esc twice', async () => {
    const { page, ids, dialog, say, chosen, press } = await open(comments(2));
    await press('a', 'c', ...'why');
    await page.route('**/api/overview*', (route) => route.abort(), { times: 1 });
    await page.waitForEvent('requestfailed');
    await page.waitForResponse('**/api/overview*');
    await press('?');
    expect(await dialog.getByRole('textbox').inputValue()).toBe('why?');

    await page.route('**/api/overview*', (route) => route.abort());
    await page.getByText(say('outage.server')).waitFor();
    await page.unroute('**/api/overview*');
    expect(await dialog.getByRole('textbox').inputValue()).toBe('why?');
    await press('Escape');
    await dialog.waitFor({ state: 'detached' });
    await press('Escape');
    expect(await chosen()).toEqual(ids);
    await press('c');
    expect(await dialog.getByRole('textbox').inputValue()).toBe('why?');
  });

  test('a drag moves the card, and not the page', async () => {
    const { page, ids, card, order } = await open(comments(12));
    await card(ids[4]).evaluate((one) => scrollBy(0, one.getBoundingClientRect().top - 120));
    const before = await page.evaluate('scrollY');
    await card(ids[4])
      .locator('.grip')
      .dragTo(card(ids[7]), { targetPosition: { x: 300, y: (await card(ids[7]).boundingBox()).height - 8 } });
    await eventually(async () => (await order()).indexOf(ids[4])).toBe(7);
    await page.locator('.toast').waitFor();
    expect(await page.evaluate('scrollY')).toBe(before);
  });

  test.skipIf(process.platform === 'win32')('a suspended server is noticed, and then takes the approval', async () => {
    const { page, ids, server, say, tick, press, reaches } = await open(comments(1));
    await tick(ids[0]);
    process.kill(server.pid, 'SIGSTOP');
    onTestFinished(() => process.kill(server.pid, 'SIGCONT'));
    await press('Control+Enter');
    await page.getByText(say('outage.silentBusy')).waitFor();
    process.kill(server.pid, 'SIGCONT');
    await reaches(ids[0], 'success');
    await page.locator('.silence').waitFor({ state: 'detached' });
  });

  test("the outage screen's command opens the queue that the client set", async () => {
    const { page, env, say } = await open();
    const dataDir = join(tempDir(), 'my queue');
    const server = await startServer({ ...env, TICKETGATE_DATA_DIR: dataDir });
    await page.goto(await server.reviewLink());
    await page.getByText(say('list.empty')).waitFor();
    await server.close();
    expect(await page.locator('.outage code').innerText()).toBe(`ticketgate review --data-dir '${dataDir}'`);
  });

  test('showing the queue calls on the tab that is open, and opens another only once that is closed', async () => {
    const { page, server, agent, say, button, press } = await open(comments(1), { permissions: ['notifications'] });
    await page.addInitScript(() => {
      globalThis.notified = [];
      document.hasFocus = () => false;
      globalThis.Notification = class {
        static permission = 'granted';
        static requestPermission = async () => 'granted';
        constructor(_, { body }) {
          globalThis.notified.push(body);
        }
      };
    });
    await Promise.all([page.waitForRequest('**/api/attention'), page.reload()]);
    await button('attention.offer').click();
    await agent.comment('SHOP-2', 'more');
    await eventually(() => page.evaluate('notified')).toEqual([say('attention.waiting', { n: 2 })]);

    const linkFile = join(server.home, 'link');
    rmSync(linkFile);
    await press('2');
    expect(await server.call('jira_show_queue')).toEqual({ opened: true, message: expect.stringContaining('already') });
    await page.getByText(say('list.title')).waitFor();
    expect([await page.title(), existsSync(linkFile)]).toEqual([`● ${say('attention.title')} (2) ticketgate`, false]);
    expect(await page.evaluate('notified.at(-1)')).toBe(say('attention.called'));

    await page.close();
    expect(await server.reviewLink()).toContain('#token=');
  });

  test('a summary that looks like a time stays as it is, and a change of spaces alone is marked', async () => {
    const time = '2027-01-02T03:04:05Z';
    const { ids, say, card } = await open(async ({ agent, jira }) => {
      jira.tracker.issue('SHOP-2').fields.summary = 'Two  spaces';
      jira.tracker.issue('SHOP-1').fields.summary = 'Short';
      return [await agent.edit('SHOP-1', { summary: time }), await agent.edit('SHOP-2', { summary: 'Two spaces' })];
    });
    expect(await card(ids[0]).locator('dd').innerText()).toMatch(new RegExp(`${time}$`));
    expect(await card(ids[1]).locator('del, ins').allInnerTexts()).toEqual(['··', '·']);
    expect(await card(ids[1]).innerText()).toContain(say('card.onlySpace'));
  });
});
