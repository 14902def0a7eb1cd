import { expect, test } from 'vitest';
import { eventually, inBrowser, MARKUP } from '../support/browser.ts';

const DAY_MS = 86_400_000;
/** Fourteen hours ahead of UTC, so that most of its days are not UTC's. */
const timezoneId = 'Pacific/Kiritimati';
const localDay = (time) => new Date(time).toLocaleDateString('sv', { timeZone: timezoneId });

inBrowser((open) => {
  test('history pages, filters by local days, and unfolds into the detail', async () => {
    const { page, ids, review, say, button, card, accessibilityFindings } = await open(
      async ({ agent, approve, cancel }) => {
        const [applied] = await approve(await agent.queue('addComment', { bugId: 101, comment: MARKUP }));
        const cancelled = [];
        for (let n = 0; n < 51; n++) cancelled.push(await agent.comment(n ? 'SHOP-1' : 'SHOP-2', `${n} ${MARKUP}`));
        await cancel(cancelled, MARKUP);
        return [applied.id, ...cancelled];
      },
      { timezoneId },
    );
    const shows = (expected) =>
      eventually(() => page.locator('.row').evaluateAll((rows) => rows.map((row) => row.dataset.card))).toEqual(
        expected,
      );
    await button('page.history').click();
    await shows(ids.slice(2).reverse());
    await button('history.older').click();
    await shows([ids[1], ids[0]]);
    expect(await page.locator('.pager').innerText()).toContain(
      say('history.range', { first: 51, last: 52, total: 52 }),
    );
    expect(await card(ids[1]).innerText()).toContain(say('queue.cancelledBecause', { text: MARKUP }));

    await card(ids[0]).getByRole('button').click();
    expect(await card(ids[0]).locator('.passage').innerText()).toBe(MARKUP);
    await button('detail.toggle').click();
    await eventually(() => card(ids[0]).locator('.requests').innerText()).toContain(say('state.staged'));
    expect(await accessibilityFindings()).toEqual([]);

    await page.getByRole('searchbox').fill('shop-2');
    await shows([ids[1]]);
    await page.getByRole('combobox', { name: say('history.outcome') }).selectOption('success');
    await button('filter.clear').click();
    await page.getByRole('combobox', { name: say('filter.tracker') }).selectOption('zentao');
    await shows([ids[0]]);

    const finished = Date.parse((await review.operation(ids[0])).finishedAt);
    const [from, to] = await page.locator('[type=date]').all();
    await from.fill(localDay(finished + DAY_MS));
    await shows([]);
    await from.fill(localDay(finished));
    await shows([ids[0]]);
    const asked = page.waitForRequest(/&to=/);
    await to.fill(localDay(finished));
    const query = new URL((await asked).url()).searchParams;
    expect([query.get('from'), query.get('to')].map(Date.parse)).toEqual([
      Date.parse(`${localDay(finished)}T00:00:00+14:00`),
      Date.parse(`${localDay(finished)}T23:59:59.999+14:00`),
    ]);
    await to.fill(localDay(finished - DAY_MS));
    await shows([]);
  });
});
