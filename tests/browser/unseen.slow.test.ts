import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, inBrowser, MARKUP } from '../support/browser.ts';
import { tempDir } from '../support/gateway.ts';

const twoComments = async ({ agent }) => [
  await agent.comment('SHOP-1', `needle ${MARKUP}`),
  await agent.comment('SHOP-2', `straw ${MARKUP}`),
];

inBrowser((open) => {
  test('what the filter hides is shown before it is approved, and an arrival meanwhile is left out', async () => {
    const scene = await open(twoComments);
    const { page, ids, agent, jira, dialog, say, button, confirm, card, order, reaches } = scene;
    await page.keyboard.press('a');
    await scene.read();
    await page.getByRole('searchbox').fill('needle');
    await button('approve.count', { n: 2 }).click();
    expect(await dialog.getByRole('heading').innerText()).toBe(say('approve.unseenTitle', { n: 1 }));
    expect(await dialog.locator('.passage').allInnerTexts()).toEqual([`straw ${MARKUP}`]);
    const arrival = await agent.comment('SHOP-1', 'another needle');
    await card(arrival).waitFor();
    expect(jira.writes).toEqual([]);
    await confirm('approve.count', { n: 2 });
    await reaches(ids[1], 'success');
    expect([jira.writes.length, await order()]).toEqual([2, [arrival]]);
  });

  test('an arrival in the part that was read already is shown before "select all" approves it', async () => {
    const { page, ids, agent, dialog, button, confirm, card, reaches, read, press, say } = await open(
      async ({ agent }) => {
        const ids = [];
        for (let n = 0; n < 10; n++) ids.push(await agent.comment(n === 0 ? 'SHOP-1' : 'SHOP-2', `${n}`));
        return ids;
      },
    );
    await press('a');
    await read();
    await card(ids[9]).hover();
    const arrival = await agent.comment('SHOP-1', 'slipped in');
    await card(arrival).waitFor();
    await page.reload();
    await card(arrival).waitFor();
    await page.keyboard.press('a');
    await page.keyboard.press('Control+Enter');
    expect(await dialog.locator('.passage').allInnerTexts()).toEqual(['slipped in']);
    await confirm('page.back');

    // Neither a glimpse nor its first line makes it seen.
    const scrollToShow = (pixels) =>
      card(arrival).evaluate((one, pixels) => {
        const floor = document.querySelector('.action-bar').getBoundingClientRect().top;
        document.querySelector('.queue').style.paddingTop = '100vh';
        scrollBy(0, one.getBoundingClientRect().top - floor + pixels);
      }, pixels);
    await scrollToShow(300);
    await page.evaluate('new Promise(requestAnimationFrame)');
    await scrollToShow(30);
    await page.waitForTimeout(1500);
    expect(await page.locator('.unread').innerText()).toBe(say('select.unseen', { n: 1 }));
    await read();
    await button('approve.count', { n: 11 }).click();
    await reaches(arrival, 'success');
  });

  test('a selection does not pass to the same operation planned again', async () => {
    const scene = await open(async ({ agent }) => [await agent.edit('SHOP-1', { priority: 'Low' })]);
    const { page, ids, jira, approve, resolveHeld, say, button, tick, card, chosen } = scene;
    await tick(ids[0]);
    await scene.freezeUntilDecision();
    jira.tracker.issue('SHOP-1').fields.priority = 'Highest';
    await approve();
    await resolveHeld('requeue', ids[0]);
    await button('approve.count', { n: 1 }).click();
    expect(await page.getByRole('alert').innerText()).toBe(say('page.changed'));
    expect([await card(ids[0]).locator('del').innerText(), await chosen(), jira.writes]).toEqual(['Highest', [], []]);
  });

  test('the second confirmation shows a risky file, and opening a link by keyboard approves nothing', async () => {
    const { page, ids, jira, dialog, button, card, order, tick } = await open(async ({ agent }) => {
      const file_path = join(tempDir(), '.notes');
      writeFileSync(file_path, MARKUP);
      return [
        await agent.comment('SHOP-1', MARKUP),
        await agent.queue('jira_attachment_add_append', { issue_key: 'SHOP-2', file_path }),
      ];
    });
    const opensInNewTab = (link) => Promise.all([page.context().waitForEvent('page'), link.press('Control+Enter')]);
    await tick(ids[0]);
    await opensInNewTab(page.getByRole('link', { name: 'SHOP-1' }));
    await card(ids[1]).getByRole('checkbox').check();
    await button('approve.count', { n: 2 }).click();
    await eventually(() => dialog.locator('pre').allInnerTexts()).toEqual([MARKUP]);
    await opensInNewTab(dialog.getByRole('link'));
    expect([await dialog.count(), await order(), jira.writes]).toEqual([1, ids, []]);
  });

  test('text that looks like a time is shown as it is sent', async () => {
    const [time, padded] = ['2027-01-02T03:04:05Z', '2027-01-02T03:04:05.4111111111111111Z'];
    const { ids, card } = await open(async ({ agent }) => [
      await agent.comment('SHOP-1', time),
      await agent.edit('SHOP-2', undefined, { add: { labels: [padded] } }),
    ]);
    expect(await card(ids[0]).locator('.passage').innerText()).toBe(time);
    expect(await card(ids[1]).locator('ins').innerText()).toBe(padded);
  });
});
