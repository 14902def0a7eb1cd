import { expect, test } from 'vitest';
import { findFirefox } from '../../scripts/harness/browser.ts';
import { inFirefox, MARKUP } from '../support/browser.ts';
import { addIssues, editEach, epicSteps } from '../support/plans.ts';

test.runIf(process.env.CI === 'true')('CI has Firefox', () => {
  expect(findFirefox()).toBeDefined();
});

inFirefox((open) => {
  test('a plan is read, corrected, approved, sent and found in the history', async () => {
    const scene = await open(async ({ agent, jira }) => [
      await agent.queue('resolveBug', { bugId: 101, resolution: { resolution: 'fixed', comment: 'Theirs' } }),
      ...(await agent.plan('Release', [editEach(addIssues(jira, 6), { priority: 'High' }), ...epicSteps(MARKUP)])),
    ]);
    const { page, ids, jira, zentao, say, button, card, tick, chosen, press, read, confirm, reaches } = scene;
    await button('edit.button').click();
    await page.getByRole('textbox', { name: 'Comment' }).fill('Mine');
    await button('edit.save').click();
    await card(ids[0]).getByText(say('list.edited'), { exact: true }).waitFor();

    await tick(ids[1]);
    await card(ids[3])
      .locator('bdi')
      .click({ modifiers: ['Shift'] });
    expect(await chosen()).toEqual(ids.slice(1, 4));
    await press('a');
    await read();
    await press('Control+Enter');
    expect([...jira.writes, ...zentao.writes]).toEqual([]);
    await confirm('approve.count', { n: ids.length });
    for (const id of ids) await reaches(id, 'success');
    expect(zentao.tracker.bugs.get(101).history.at(-1).comment).toContain('Mine');
    expect(jira.tracker.issue('SHOP-9').fields.priority).toBe('High');

    await press('2');
    await page.getByRole('searchbox').fill('mine');
    await expect.poll(() => page.locator('.row').count(), { timeout: 20_000 }).toBe(1);
  }, 180_000);
});
