import { expect, test } from 'vitest';
import { eventually, inBothLanguages, inBrowser, MARKUP } from '../support/browser.ts';
import { addIssues, commentOnEach, editEach, epicSteps } from '../support/plans.ts';

/** Forty edits, of which the last two differ. */
async function triage({ agent, jira }) {
  const keys = addIssues(jira, 40);
  const labels = { add: { labels: ['triaged'] } };
  return agent.plan(`Triage ${MARKUP}`, [
    editEach(keys.slice(0, 38), { priority: 'High' }, labels),
    editEach([keys[38]], { priority: 'Low' }, labels),
    editEach([keys[39]], { priority: 'High', assignee: 'omar' }, labels),
  ]);
}

const epic = ({ agent }) => agent.plan('Gift cards', epicSteps(`What is left stays. ${MARKUP}`));

inBothLanguages((open) => {
  test('a plan of like changes is one table in two screens, whose exceptions stand out', async () => {
    const scene = await open(triage, { viewport: { width: 1280, height: 900 } });
    const { page, ids, jira, say, card, rows, tick, button, read, reaches } = scene;
    const heading = await page.locator('.plan').innerText();
    for (const part of [say('plan.label'), `Triage ${MARKUP}`, say('count.fields', { n: 40 })])
      expect(heading).toContain(part);
    expect(await rows()).toEqual([...ids.slice(38), ...ids.slice(0, 38)]);
    expect((await card(ids[37]).boundingBox()).y).toBeLessThan(2 * 900 - 100);
    expect(await page.getByText('triaged', { exact: true }).count()).toBe(1);
    expect(await page.locator('.shared').innerText()).toContain(say('table.differ', { n: 1 }));
    const exceptions = await page.locator('.exception').allInnerTexts();
    expect(exceptions).toEqual([expect.stringContaining('Low'), expect.stringContaining('Omar')]);
    expect(await scene.accessibilityFindings()).toEqual([]);

    await card(ids[1]).locator('.opener').click();
    expect(await card(ids[1]).locator('.whole ins').allInnerTexts()).toEqual(['High', 'triaged']);
    await page.setViewportSize({ width: 380, height: 900 });
    expect([await scene.overflowing(), await scene.accessibilityFindings()]).toEqual([[], []]);
    await page.setViewportSize({ width: 1280, height: 2000 });

    await page.locator('.plan').getByRole('checkbox').click();
    await tick(ids[1]);
    expect(await page.locator('.action-bar').innerText()).toContain(say('select.items', { n: 39 }));
    await read();
    await button('approve.count', { n: 39 }).click();
    await reaches(ids[39], 'success');
    expect([jira.writes.length, await scene.order()]).toEqual([39, [ids[1]]]);
  });
});

inBrowser((open) => {
  test('separate calls get a table too, which shows each text that differs, and turns back into cards', async () => {
    const { ids, card, rows, order, press } = await open(async ({ agent, jira }) => {
      const ids = [];
      for (const key of addIssues(jira, 5)) ids.push(await agent.comment(key, `About ${key} ${MARKUP}`));
      return ids;
    });
    expect(await rows()).toEqual(ids);
    expect(await card(ids[4]).locator('.passage').innerText()).toBe(`About SHOP-13 ${MARKUP}`);
    await press('s');
    expect([await rows(), await order()]).toEqual([[], ids]);
  });

  test('creates are a tree, and a selection follows what builds on what', async () => {
    const scene = await open(epic);
    const { page, ids, jira, say, card, rows, tick, chosen, press, read, reaches } = scene;
    const [top, buy, pay, mail, link] = ids;
    expect(await rows()).toEqual([top, buy, link, mail, pay]);
    const lefts = await Promise.all(
      [top, buy, mail].map(async (id) => (await card(id).locator('.type').boundingBox()).x),
    );
    expect(lefts[0] < lefts[1] && lefts[1] < lefts[2]).toBe(true);
    expect(await card(link).innerText()).toMatch(/Buy a gift card.+blocks.+Pay with a gift card/);
    expect(await card(pay).locator('.passage').innerText()).toBe(`What is left stays. ${MARKUP}`);
    expect(await scene.accessibilityFindings()).toEqual([]);

    await tick(mail);
    expect(await chosen()).toEqual([top, buy, mail]);
    await page.getByText(say('select.tookParents', { n: 2 })).waitFor();
    await tick(buy);
    expect(await chosen()).toEqual([]);
    await page.getByText(say('select.leftChildren', { n: 1 })).waitFor();

    await press('g');
    expect(await chosen()).toHaveLength(5);
    await read();
    await press('Control+Enter');
    await reaches(link, 'success');
    const [story, , subTask] = jira.tracker.issues.slice(-3);
    expect(subTask.fields.parent).toBe(story.key);
  });

  test('cancelling says what goes with it, and a drag cannot break the order', async () => {
    const { page, ids, dialog, say, card, order, press, confirm, tick, chosen } = await open(epic, {
      viewport: { width: 1200, height: 2000 },
    });
    await press('s');
    expect(await card(ids[1]).locator('.builds-on').innerText()).toContain('Gift cards');
    await card(ids[1])
      .locator('.grip')
      .dragTo(card(ids[0]), { targetPosition: { x: 300, y: 8 } });
    expect(await page.getByRole('alert').innerText()).toBe(say('review.breaksOrder'));
    expect(await order()).toEqual(ids);

    // The epic comes along for an approval, but is not cancelled with its story.
    await tick(ids[1]);
    await press('c');
    await dialog.getByText(say('followers.cancelled', { n: 2 })).waitFor();
    expect(await dialog.innerText()).toContain('Send the code by e-mail');
    await confirm('cancel.count', { n: 3 });
    expect([await order(), await chosen()]).toEqual([[ids[0], ids[2]], []]);
  });

  test('among 200 issues a key matches one, and rows that were never drawn are named before approval', async () => {
    const scene = await open(({ agent, jira }) =>
      agent.plan('Ask', [commentOnEach(addIssues(jira, 200), 'Still so?')]),
    );
    const { page, ids, jira, dialog, say, rows, card, press, confirm, read, reaches } = scene;
    expect((await rows()).length).toBeLessThan(100);
    await press('a', 'Control+Enter');
    expect(await dialog.locator('.names').innerText()).toContain('SHOP-208');
    await confirm('page.back');
    await page.getByRole('button', { name: say('select.clear') }).click();

    // Something arrives while the view is far down, and then the list is filtered.
    await page.mouse.wheel(0, 20_000);
    await card(ids[199]).hover();
    await scene.agent.comment('OPS-1', 'later');
    await eventually(() => page.title()).toBe('(201) ticketgate');
    await press('/', ...'SHOP-12');
    await eventually(scene.order).toEqual([ids[3]]);
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(page.viewportSize().height);

    await page.locator('.toolbar').getByRole('checkbox').click();
    expect(await page.locator('.action-bar').innerText()).toContain(say('select.items', { n: 1 }));
    await read();
    await page.getByRole('searchbox').press('Control+Enter');
    await reaches(ids[3], 'success');
    expect(jira.writes).toHaveLength(1);
  });
});
