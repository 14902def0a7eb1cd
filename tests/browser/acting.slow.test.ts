import { EventEmitter, once } from 'node:events';
import { expect, test } from 'vitest';
import { eventually, inBothLanguages, inBrowser, MARKUP } from '../support/browser.ts';

const mixedBatch = async ({ agent }) => [
  await agent.edit('SHOP-1', { priority: 'Low' }),
  await agent.comment('SHOP-1', `needle ${MARKUP}`),
  await agent.edit('SHOP-2', undefined, { clear: ['description'] }),
  await agent.queue('addComment', { bugId: 101, comment: MARKUP }),
];

inBothLanguages((open) => {
  test('a write goes through on each tracker, and neither sees it before approval', async () => {
    const scene = await open(async ({ agent }) => [
      await agent.queue('resolveBug', { bugId: 101, resolution: { resolution: 'fixed', comment: MARKUP } }),
      await agent.comment('SHOP-1', MARKUP),
    ]);
    const { page, ids, jira, zentao, dialog, say, button, confirm, card, reaches } = scene;
    await page.getByRole('checkbox', { name: say('select.all', { n: 2 }) }).click();
    await scene.read();
    await button('approve.count', { n: 2 }).click();
    expect(await dialog.getByRole('heading').innerText()).toBe(say('approve.title', { n: 1 }));
    expect(await dialog.locator('.brief').allInnerTexts()).toEqual([expect.stringContaining(MARKUP)]);
    expect(await scene.accessibilityFindings()).toEqual([]);
    // The second click of a double click on "Approve" can land here.
    await button('approve.count', { n: 2 }, dialog).dispatchEvent('click', { detail: 2 });
    await confirm('page.back');
    expect([...jira.writes, ...zentao.writes]).toEqual([]);

    const gate = new EventEmitter();
    const opened = once(gate, 'open').then(() => undefined);
    zentao.faultFor = ({ isWrite }) => (isWrite ? opened : undefined);
    await button('approve.count', { n: 2 }).click();
    await confirm('approve.count', { n: 2 });
    await reaches(ids[0], 'executing');
    await reaches(ids[1], 'staged');
    expect(await page.locator('.progress').innerText()).toContain(say('run.progress', { done: 0, total: 2 }));
    expect(await scene.accessibilityFindings()).toEqual([]);
    gate.emit('open');
    for (const id of ids) await reaches(id, 'success');

    expect([jira.writes.length, zentao.writes.length]).toEqual([1, 1]);
    expect(jira.tracker.issue('SHOP-1').comments.at(-1).body).toBe(MARKUP);
    expect(zentao.tracker.bugs.get(101).status).toBe('resolved');
    expect(await card(ids[1]).getByRole('link').first().getAttribute('href')).toBe(`${jira.origin}/browse/SHOP-1`);
    await page.reload();
    await reaches(ids[0], 'success');
    await button('run.clear').click();
    expect(await page.locator('main').innerText()).toMatch(new RegExp(`^${say('list.empty')}`));
  });
});

inBrowser((open) => {
  test('one, a range, a group, all, or what a filter matches can be selected', async () => {
    const { page, ids, say, button, tick, card, chosen, order } = await open(mixedBatch);
    const all = page.locator('.toolbar').getByRole('checkbox');
    await tick(ids[1]);
    expect(await chosen()).toEqual([ids[1]]);
    await card(ids[3])
      .getByRole('checkbox')
      .click({ modifiers: ['Shift'] });
    expect(await chosen()).toEqual(ids.slice(1));
    await button('select.clear').click();
    await page.getByRole('checkbox', { name: say('select.group', { key: 'SHOP-1' }) }).click();
    expect(await chosen()).toEqual(ids.slice(0, 2));
    await all.click();
    expect(await chosen()).toEqual(ids);
    await all.click();

    for (const [label, choice, expected] of [
      ['filter.tracker', 'zentao', [ids[3]]],
      ['detail.risk', 'low medium', [ids[0], ids[1], ids[3]]],
      ['filter.kind', 'fields', [ids[0], ids[2]]],
    ]) {
      const select = page.getByRole('combobox', { name: say(label) });
      await select.selectOption(choice);
      expect(await order()).toEqual(expected);
      await select.selectOption('');
    }
    await page.getByRole('searchbox').fill('NEEDLE shop-1');
    await all.click();
    await page.getByRole('searchbox').fill('nothing has this');
    await button('select.hidden', { n: 1 }).click();
    expect([await order(), await chosen()]).toEqual([ids, [ids[1]]]);
  });

  test('cancelling tells the agent why, and sends nothing', async () => {
    const { ids, dialog, button, confirm, tick, order, server, jira, accessibilityFindings } = await open(mixedBatch);
    await tick(ids[0]);
    await button('cancel.button').click();
    await dialog.getByRole('textbox').fill(MARKUP);
    expect(await accessibilityFindings()).toEqual([]);
    await confirm('cancel.count', { n: 1 });
    expect(await order()).toEqual(ids.slice(1));
    expect(JSON.stringify(await server.call('jira_get_execution_log', { operation_ids: [ids[0]] }))).toContain(MARKUP);
    expect(jira.writes).toEqual([]);
  });

  test('a review can be done from the keyboard alone', async () => {
    const { page, ids, dialog, say, card, chosen, order, reaches, press, accessibilityFindings } =
      await open(mixedBatch);
    await press('?');
    expect(await dialog.innerText()).toContain(say('keys.pull'));
    expect(await accessibilityFindings()).toEqual([]);
    await press('a', 'Escape');
    await dialog.waitFor({ state: 'detached' });
    await press('j', 'j', 'x', 'e');
    expect(await chosen()).toEqual([ids[1]]);
    await card(ids[1]).locator('.requests pre').waitFor();
    await press('k', 'g');
    expect(await chosen()).toEqual(ids.slice(0, 2));
    await press('Escape', '/', ...'needle', 'Enter', 'a', 'c', ...'no', 'Control+Enter');
    await dialog.waitFor({ state: 'detached' });
    await press('/', 'ControlOrMeta+a', 'Backspace', 'Escape', 'a');
    expect(await chosen()).toEqual([ids[0], ids[2], ids[3]]);

    // Neither a held key nor a stray Enter gives the second confirmation.
    await page.keyboard.down('Control');
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.keyboard.up('Control');
    await press('Enter');
    expect(await dialog.getByRole('button', { name: say('approve.count', { n: 3 }) }).getAttribute('aria-busy')).toBe(
      'false',
    );
    expect(await order()).toHaveLength(3);
    await press('Control+Enter');
    await reaches(ids[3], 'success');
    await press('2');
    await eventually(() => page.locator('.row').count()).toBe(4);
  });

  test('what is reordered by keyboard and by drag is sent in that order', async () => {
    const { page, ids, say, button, card, order, jira, reaches, read } = await open(
      async ({ agent }) => [
        await agent.comment('SHOP-1', `a ${MARKUP}`),
        await agent.comment('SHOP-1', `b ${MARKUP}`),
        await agent.comment('SHOP-1', `c ${MARKUP}`),
        await agent.comment('SHOP-2', `d ${MARKUP}`),
      ],
      { viewport: { width: 1200, height: 1100 } },
    );
    const [a, b, c, d] = ids;
    const becomes = (...expected) => eventually(order).toEqual(expected);
    const drag = (id, onto, y) =>
      card(id)
        .locator('.grip')
        .dragTo(card(onto), { targetPosition: { x: 300, y } });

    await page.keyboard.press('j');
    await page.keyboard.press('Shift+K');
    await page.getByText(say('move.groupEdge')).waitFor();
    await page.keyboard.press('Shift+J');
    await becomes(b, a, c, d);
    await page.keyboard.press('p');
    await becomes(b, c, a, d);
    await page.keyboard.press('Shift+J');
    await becomes(b, c, d, a);
    await button('move.back', {}, card(a)).click();
    await eventually(() => page.locator('.group').count()).toBe(2);

    const [first, second, third] = await order();
    await drag(third, first, 8);
    await becomes(third, first, second, d);
    await drag(first, d, (await card(d).boundingBox()).height - 8);
    await becomes(third, second, d, first);
    expect(await card(first).innerText()).toContain(say('list.pulledOut'));

    await page.keyboard.press('a');
    await read();
    await button('approve.count', { n: 4 }).click();
    await reaches(first, 'success');
    const sent = jira.writes.map(({ body }) => ids['abcd'.indexOf(JSON.parse(body).body[0])]);
    expect(sent).toEqual([third, second, d, first]);
  });
});
