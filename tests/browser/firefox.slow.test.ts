import { expect, test } from 'vitest';
import { MARKUP, startStage } from '../support/browser.ts';
import { findFirefox, openInFirefox } from '../support/firefox.ts';
import { addIssues, editEach, epicSteps } from '../support/plans.ts';

test.runIf(process.env.CI === 'true')('CI has Firefox', () => {
  expect(findFirefox()).toBeDefined();
});

test.runIf(findFirefox())(
  'in Firefox a plan is read, corrected, approved, sent and found in the history',
  { timeout: 180_000 },
  async () => {
    const { agent, jira, zentao, server } = await startStage();
    const ids = [
      await agent.queue('resolveBug', { bugId: 101, resolution: { resolution: 'fixed', comment: 'Theirs' } }),
      ...(await agent.plan('Release', [editEach(addIssues(jira, 6), { priority: 'High' }), ...epicSteps(MARKUP)])),
    ];
    const { click, press, waitFor, errors } = await openInFirefox(server.reviewLink, { width: 1200, height: 1600 });
    const within = (index, selector) => `[data-card="${ids[index]}"] ${selector}`;

    await click(within(0, '[aria-keyshortcuts=i]'));
    await click('.editor textarea');
    await press('Control+a', ...'needle', 'Control+Enter');
    await waitFor('.editor', 0);

    await click(within(1, 'input'));
    await click(within(3, 'bdi'), 'Shift');
    await waitFor('.pick :checked', 3);
    await press('a');
    await waitFor('.pick :checked', ids.length);
    await waitFor('.unread', 0);
    await press('Control+Enter');
    await waitFor('dialog[open] .brief', 1);
    expect([...jira.writes, ...zentao.writes]).toEqual([]);
    await click('dialog [type=submit]');
    await waitFor('.row[data-state=success]', ids.length);
    expect(zentao.tracker.bugs.get(101).history.at(-1).comment).toContain('needle');
    expect(jira.tracker.issue('SHOP-9').fields.priority).toBe('High');

    await press('2', '/', ...'needle');
    await waitFor('.row', 1);
    await waitFor('.injected', 0);
    expect(errors).toEqual([]);
  },
);
