import { expect, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { eventually, inBothLanguages, inBrowser, MARKUP } from '../support/browser.ts';

/** A comment whose reply is lost, with one more behind it on its own issue and one on another. */
const lostReply =
  (when) =>
  async ({ agent, jira, approve, evidence }) => {
    const ids = [];
    for (const [index, key] of ['SHOP-1', 'SHOP-1', 'SHOP-2'].entries())
      ids.push(await agent.comment(key, `${index} ${MARKUP}`));
    jira.failNextWrite({ when, reply: 'reset' });
    await approve();
    await evidence(ids[0]);
    return ids;
  };

const commentsOn = (jira, key) => jira.tracker.issue(key).comments.filter(({ body }) => body.includes(MARKUP));

inBothLanguages((open, language) => {
  test('an unknown outcome comes first with its evidence, and "applied" resumes all that waited', async () => {
    const scene = await open(lostReply('after'));
    const { page, ids, agent, jira, review, dialog, say, button, confirm, card, reaches } = scene;
    await card(await agent.comment('SHOP-3', 'queued')).waitFor();
    const first = await page.locator('[data-card]').first().innerText();
    const { reason, evidence } = await review.operation(ids[0]);
    expect(first).toContain(word(reason, language));
    expect(first).toContain(say('evidence.applied'));
    expect(await card(ids[0]).locator('.evidence p').count()).toBe(evidence.notes.length);
    expect(first).toContain(say('trouble.behind', { n: 2 }));
    expect(await page.title()).toBe('(2!) ticketgate');
    expect(await scene.accessibilityFindings()).toEqual([]);

    await button('verdict.button').click();
    await eventually(() => dialog.locator('[value=applied]').isChecked()).toBe(true);
    await dialog.locator('[value=not_applied]').check();
    expect(await dialog.innerText()).toContain(say('verdict.duplicate'));
    expect(await scene.accessibilityFindings()).toEqual([]);
    await dialog.locator('[value=applied]').check();
    await confirm('verdict.confirm');
    for (const id of ids) await reaches(id, 'success');
    expect(commentsOn(jira, 'SHOP-1')).toHaveLength(2);
  });

  test('a create is confirmed only with the key of what it made', async () => {
    const { ids, jira, dialog, button, confirm, card, reaches } = await open(
      async ({ agent, jira, approve, evidence }) => {
        const id = await agent.queue('jira_issue_create_append', {
          project_key: 'SHOP',
          issue_type: 'Task',
          summary: MARKUP,
        });
        jira.failNextWrite({ when: 'after', reply: 'reset' });
        await approve();
        await evidence(id);
        return [id];
      },
    );
    const { key } = jira.tracker.issues.at(-1);
    await button('verdict.button').click();
    expect(await dialog.getByRole('textbox').inputValue()).toBe(key);
    await dialog.getByRole('textbox').fill('SHOP-2');
    await button('verdict.confirm').click();
    expect(await dialog.getByRole('alert').innerText()).toMatch(language === 'zh' ? /^SHOP-2 不是/ : /^SHOP-2 is not/);
    await dialog.getByRole('textbox').fill(key);
    await confirm('verdict.confirm');
    await reaches(ids[0], 'success');
    expect(await card(ids[0]).locator('.created a').getAttribute('href')).toBe(`${jira.origin}/browse/${key}`);
  });
});

inBrowser((open) => {
  test.each([
    ['not_applied', 'trouble.earlierQueued', 'queued'],
    ['abandon', 'trouble.earlierEnded', 'abandoned'],
  ])('after "%s", later work on the same issue stays held', async (verdict, warning, state) => {
    const { page, ids, jira, review, dialog, say, confirm, card, chosen, reaches } = await open(lostReply('before'));
    for (const key of 'jd') await page.keyboard.press(key);
    await dialog.locator(`[value=${verdict}]`).check();
    expect(await dialog.innerText()).toContain(say('verdict.stay', { n: 1, key: 'SHOP-1' }));
    await confirm('verdict.confirm');
    await reaches(ids[2], 'success');
    await reaches(ids[1], 'held');
    expect(await card(ids[1]).innerText()).toContain(say(warning));
    expect((await review.operation(ids[0])).state).toBe(state);
    expect([commentsOn(jira, 'SHOP-1'), await chosen()]).toEqual([[], []]);
  });

  test('"not applied" says that a step which the tracker accepted is only checked again', async () => {
    const scene = await open(async ({ agent, jira, approve }) => {
      const id = await agent.comment('SHOP-1', MARKUP);
      jira.faultFor = ({ isWrite }) =>
        !isWrite && jira.writes.length > 0 ? { when: 'before', reply: { status: 500 } } : undefined;
      await approve();
      jira.faultFor = () => undefined;
      return [id];
    });
    const { ids, jira, dialog, say, button, confirm, tick, reaches } = scene;
    await button('verdict.button').click();
    await dialog.getByText(say('evidence.applied')).waitFor();
    await dialog.locator('[value=not_applied]').check();
    const text = await dialog.innerText();
    expect(text).toContain(say('verdict.onlyChecked'));
    for (const untrue of ['verdict.not_appliedWhy', 'verdict.duplicate']) expect(text).not.toContain(say(untrue));
    await confirm('verdict.confirm');
    await tick(ids[0]);
    await button('approve.count', { n: 1 }).click();
    await reaches(ids[0], 'success');
    expect(jira.writes).toHaveLength(1);
  });

  test('drift shows was, is now and proposed, and can only be planned again or abandoned', async () => {
    const scene = await open(async ({ agent, jira, approve }) => {
      const ids = [await agent.edit('SHOP-1', { priority: 'Low' }), await agent.comment('SHOP-1', MARKUP)];
      ids.push(await agent.edit('SHOP-2', { description: `ours ${MARKUP}`.repeat(2) }));
      jira.tracker.issue('SHOP-1').fields.priority = 'Highest';
      jira.tracker.issue('SHOP-2').fields.description = `theirs ${MARKUP}`;
      await approve();
      return ids;
    });
    const { ids, jira, button, confirm, card, order, chosen, reaches } = scene;
    expect(await card(ids[0]).getByRole('cell').allInnerTexts()).toEqual(['High', 'Highest', 'Low']);
    expect(await button('held.resume', { n: 2 }).count()).toBe(0);
    expect(await scene.accessibilityFindings()).toEqual([]);
    await button('held.abandon', {}, card(ids[2])).click();
    await confirm('held.abandonCount', { n: 1 });
    await reaches(ids[2], 'abandoned');
    await button('held.requeue', { n: 2 }).click();
    await eventually(order).toEqual(ids.slice(0, 2));
    expect(await card(ids[0]).locator('del').innerText()).toBe('Highest');
    expect([await chosen(), jira.writes]).toEqual([[], []]);
  });

  test('one click resumes what a tracker turned away, and a failure says why', async () => {
    const { page, ids, jira, say, button, card, reaches } = await open(async ({ agent, jira, approve }) => {
      const ids = [await agent.comment('SHOP-1', MARKUP), await agent.comment('SHOP-2', MARKUP)];
      jira.failNextWrite({ when: 'before', reply: { status: 429 } });
      await approve();
      return ids;
    });
    jira.failNextWrite({ when: 'before', reply: { status: 400 } });
    await button('held.resume', { n: 2 }).click();
    await reaches(ids[0], 'failed');
    await reaches(ids[1], 'success');
    expect(await card(ids[0]).locator('.note.danger').count()).toBe(1);
    expect(await page.getByRole('banner').innerText()).toContain(say('run.failed', { n: 1 }));
  });
});
