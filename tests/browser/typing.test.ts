import { expect, test } from 'vitest';
import { eventually, inBrowser } from '../support/browser.ts';

inBrowser((open) => {
  test('typing goes on when arrivals turn its card into a row, and is no shortcut once that is retracted', async () => {
    const scene = await open(async ({ agent }) => [
      await agent.comment('SHOP-3', 'ad'),
      await agent.comment('SHOP-6', 'x'),
    ]);
    const { page, ids, agent, server, card, button, press, rows, chosen, dialog } = scene;
    const field = card(ids[0]).locator('textarea');
    await button('edit.button', {}, card(ids[0])).click();
    await field.press('End');
    // Only a service desk's comment can be kept from customers.
    expect(await card(ids[0]).locator('.entry').count()).toBe(1);
    await press('ArrowLeft', 'b');
    for (const key of ['SHOP-1', 'SHOP-2', 'SHOP-4']) await agent.comment(key, 'x');
    await eventually(rows).toHaveLength(5);
    await press('c');
    expect(await field.inputValue()).toBe('abcd');

    // Keys keep coming while the field goes.
    const retracting = server.call('jira_retract_operations', { operation_ids: [ids[0]] });
    while ((await page.locator('.retracted').count()) === 0) await press('a');
    await press('a', 'c', 'Control+Enter');
    await retracting;
    expect([await chosen(), await dialog.count()]).toEqual([[], 0]);
    await button('retracted.restore').click();
    expect(await field.inputValue()).toMatch(/^abca*d$/);
  });

  test('the cursor stays on a card that becomes a row', async () => {
    const { ids, agent, card, press, rows, chosen } = await open(({ agent }) => agent.comment('SHOP-3', 'x'));
    await card(ids).focus();
    for (const key of ['SHOP-1', 'SHOP-2', 'SHOP-4', 'SHOP-5']) await agent.comment(key, 'x');
    await eventually(rows).toHaveLength(5);
    await press('x');
    expect(await chosen()).toEqual([ids]);
  });

  test('a cancel tells two edits of one field apart', async () => {
    const { ids, dialog, tick, press } = await open(async ({ agent }) => [
      await agent.edit('SHOP-2', { priority: 'Low' }),
      await agent.edit('SHOP-2', { priority: 'Highest' }),
    ]);
    await tick(ids[0]);
    await press('c');
    await eventually(() => dialog.locator('ins').allInnerTexts()).toEqual(['Highest', 'Low']);
  });
});
