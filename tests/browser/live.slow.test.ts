import { expect, test } from 'vitest';
import { eventually, inBothLanguages, inBrowser, MARKUP } from '../support/browser.ts';

const comments =
  (count) =>
  async ({ agent }) => {
    const ids = [];
    for (let n = 0; n < count; n++) ids.push(await agent.comment(n === 0 ? 'SHOP-1' : 'SHOP-2', `${n} ${MARKUP}`));
    return ids;
  };

inBothLanguages((open, language) => {
  test('it says what to do when the session or the server has ended', async () => {
    const { page, ids, server, say, order, accessibilityFindings } = await open(comments(1));
    const notice = page.getByRole('alert');
    await page.context().clearCookies();
    expect(await notice.innerText()).toContain(say('outage.session'));
    expect(await notice.innerText()).toContain('ticketgate review');
    expect(await accessibilityFindings()).toEqual([]);

    await page.goto(await server.reviewLink());
    await notice.waitFor({ state: 'detached' });
    expect([await order(), new URL(page.url()).hash]).toEqual([ids, '']);
    await server.close();
    expect(await notice.innerText()).toContain(say('outage.server'));
  });

  test("the language is the browser's and the theme the system's, until they are switched", async () => {
    const { page, button, accessibilityFindings } = await open();
    const titles = { en: 'Nothing to review', zh: '没有待审核的变更' };
    const other = language === 'en' ? 'zh' : 'en';
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    await page.getByText(titles[language]).waitFor();
    expect(await accessibilityFindings()).toEqual([]);
    const light = await background();
    await button('page.theme').click();
    await button('page.otherLanguage').click();
    await page.reload();
    await page.getByText(titles[other]).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toMatch(new RegExp(`^${other}`));
    expect(await background()).not.toBe(light);
  });

  test('everything fits in 400 pixels', async () => {
    const { page, ids, button, confirm, reaches, overflowing } = await open(
      async ({ agent }) => [
        await agent.edit('SHOP-1', { summary: 'x'.repeat(200) }, { clear: ['description'] }),
        await agent.comment('SHOP-1', MARKUP.repeat(5)),
      ],
      { viewport: { width: 400, height: 700 } },
    );
    await page.keyboard.press('a');
    await button('approve.count', { n: 2 }).click();
    expect(await overflowing()).toEqual([]);
    await confirm('approve.count', { n: 2 });
    await reaches(ids[1], 'success');
    expect(await overflowing()).toEqual([]);
    await button('page.history').click();
    await page.locator('.pager').waitFor();
    expect(await overflowing()).toEqual([]);
  });
});

inBrowser((open) => {
  test('an arrival is counted and marked, is not selected, and moves nothing under the pointer', async () => {
    const { page, ids, agent, say, card, chosen, order } = await open(comments(2));
    expect(await page.title()).toBe('(2) ticketgate');
    await page.locator('.toolbar').getByRole('checkbox').click();
    await card(ids[1]).hover();
    const before = await card(ids[1]).boundingBox();
    const arrival = await agent.edit('SHOP-1', { priority: 'Low' });
    await eventually(order).toEqual([arrival, ...ids]);
    expect(Math.abs((await card(ids[1]).boundingBox()).y - before.y)).toBeLessThan(1);
    expect(await chosen()).toEqual(ids);
    expect(await page.locator('.badge.new').allInnerTexts()).toEqual([say('list.new')]);
    expect(await page.title()).toBe('(3) ticketgate');
    await page.waitForResponse((response) => response.status() === 304);
  });

  test('an agent that queues meanwhile does not interrupt an approval', async () => {
    const { page, ids, agent, button, tick, order, reaches, freezeUntilDecision } = await open(comments(1));
    const statuses = [];
    page.on('response', (response) => response.url().endsWith('/submit') && statuses.push(response.status()));
    await tick(ids[0]);
    await freezeUntilDecision();
    const arrival = await agent.comment('SHOP-1', 'later');
    await button('approve.count', { n: 1 }).click();
    await reaches(ids[0], 'success');
    expect([statuses, await order()]).toEqual([[409, 200], [arrival]]);
  });

  test('an approval is refused, in words, when what was chosen is no longer as shown', async () => {
    const { page, ids, review, say, button, order, jira, read, freezeUntilDecision } = await open(comments(3));
    await page.keyboard.press('a');
    await read();
    await freezeUntilDecision();
    await review.reorder({ revision: (await review.state()).revisions.queue, id: ids[2], after: null });
    await button('approve.count', { n: 3 }).click();
    expect(await page.getByRole('alert').innerText()).toBe(say('page.changed'));
    expect([await order(), jira.writes]).toEqual([[ids[0], ids[2], ids[1]], []]);
  });

  test('a dialog does not act on what changed behind it', async () => {
    const { page, ids, cancel, dialog, say, button, order } = await open(comments(2));
    await page.keyboard.press('a');
    await button('cancel.button').click();
    await cancel([ids[0]]);
    await eventually(order).toEqual([ids[1]]);
    await button('cancel.count', { n: 2 }, dialog).click();
    expect(await dialog.getByRole('alert').innerText()).toBe(say('page.changed'));
    expect(await order()).toEqual([ids[1]]);
  });

  test('a long queue is drawn as it is scrolled, and a reload keeps the selection and the place', async () => {
    const { page, ids, link, tick, card, chosen, order } = await open(comments(25));
    expect(page.url()).toBe(new URL('/', link).href);
    const drawn = await order();
    expect([drawn, drawn.length < 20]).toEqual([ids.slice(0, drawn.length), true]);
    await page.mouse.wheel(0, 10_000);
    await tick(ids[24]);
    expect(await order()).not.toContain(ids[0]);
    const before = await card(ids[24]).boundingBox();
    await page.reload();
    await eventually(chosen).toEqual([ids[24]]);
    await eventually(async () => Math.abs((await card(ids[24]).boundingBox()).y - before.y)).toBeLessThan(2);
  });
});
