import { expect, test } from 'vitest';
import { eventually, inBothLanguages, inBrowser, MARKUP } from '../support/browser.ts';
import { editEach, epicSteps } from '../support/plans.ts';

inBothLanguages((open, language) => {
  test('an edit is refused beside its field, keeps its draft, and is what gets sent', async () => {
    const scene = await open(async ({ agent }) => [await agent.edit('SHOP-2', { summary: 'Theirs', assignee: 'lin' })]);
    const { page, ids, jira, say, button, card, tick, chosen, press, reaches } = scene;
    const [summary, assignee] = ['summary', 'assignee'].map((field) =>
      page.locator('.editor').getByLabel(say(`jira.field.${field}`)),
    );
    await tick(ids[0]);
    await press('i');
    await summary.fill(`Mine ${MARKUP}`);
    await assignee.fill('nobody-at-all');
    await press('Control+Enter');
    await page.locator('.editor [role=alert]').waitFor();
    expect([await summary.getAttribute('aria-invalid'), await assignee.getAttribute('aria-invalid')]).toEqual([
      'false',
      'true',
    ]);
    expect(await page.getByRole('alert').innerText()).toMatch(language === 'zh' ? /\p{Script=Han}/u : /nobody-at-all/);
    expect(await scene.accessibilityFindings()).toEqual([]);

    await page.reload();
    expect(await summary.inputValue()).toBe(`Mine ${MARKUP}`);
    await button('approve.count', { n: 1 }).click();
    expect(await page.getByRole('alert').innerText()).toContain(say('edit.unsaved'));
    await assignee.fill('omar');
    await button('edit.save').click();
    await card(ids[0]).getByText(say('list.edited'), { exact: true }).waitFor();
    expect([await chosen(), jira.writes]).toEqual([[], []]);
    await button('detail.toggle').click();
    await page
      .locator('pre', { hasText: say('detail.agentVersion') })
      .getByText('Theirs')
      .waitFor();

    await tick(ids[0]);
    await button('approve.count', { n: 1 }).click();
    await reaches(ids[0], 'success');
    expect(jira.tracker.issue('SHOP-2').fields).toMatchObject({ summary: `Mine ${MARKUP}`, assignee: 'omar' });
  });
});

inBrowser((open) => {
  test('a choice is edited from a list, and what builds on it is marked and leaves the selection', async () => {
    const { ids, say, button, card, chosen, press } = await open(async ({ agent }) => [
      await agent.queue('confirmBug', { bugId: 102, pri: 2 }),
      await agent.edit('SHOP-1', { priority: 'Low' }),
      await agent.edit('SHOP-1', { priority: 'Medium' }),
    ]);
    await press('a');
    await button('edit.button', {}, card(ids[1])).click();
    await card(ids[1]).getByRole('combobox').selectOption('Highest');
    await button('edit.save').click();
    await card(ids[2]).getByText(say('list.changed'), { exact: true }).waitFor();
    expect([await card(ids[2]).locator('del').innerText(), await chosen()]).toEqual(['Highest', [ids[0]]]);
  });

  test('editing an epic leaves nothing selected that builds on it, and its tree follows the new title', async () => {
    const { page, ids, say, card, rows, chosen, press } = await open(({ agent }) => agent.plan('Epic', epicSteps('x')));
    const before = await rows();
    await press('a', 'j', 'u', 'i');
    await page.locator('.editor').getByLabel(say('jira.field.summary')).fill('Vouchers');
    await press('Control+Enter');
    await card(ids[0]).getByText(say('list.edited'), { exact: true }).waitFor();
    expect([await chosen(), await rows()]).toEqual([[], before]);
    expect(await page.locator('.lines').innerText()).not.toContain('Gift cards');
  });

  test('what an agent retracts folds away with its reason, to restore or dismiss', async () => {
    const scene = await open(async ({ agent }) => [
      await agent.comment('SHOP-1', 'a'),
      await agent.comment('SHOP-2', 'b'),
    ]);
    const { page, ids, server, review, say, button, card, order, chosen, press } = scene;
    const retract = () => server.call('jira_retract_operations', { operation_ids: [ids[0]], reason: MARKUP });
    await press('a');
    await retract();
    expect(await page.locator('.retracted summary').innerText()).toBe(`${say('retracted.count', { n: 1 })} ${MARKUP}`);
    expect([await order(), await card(ids[0]).isVisible(), await page.title()]).toEqual([
      [ids[1]],
      false,
      '(1) ticketgate',
    ]);
    await page.locator('.retracted summary').click();
    expect(await scene.accessibilityFindings()).toEqual([]);

    await button('retracted.restore').click();
    await eventually(order).toEqual(ids);
    expect(await chosen()).toEqual([ids[1]]);
    await retract();
    await button('retracted.dismiss').click();
    await eventually(async () => (await review.operation(ids[0])).state).toBe('cancelled');
  });

  test('a result is undone through a new approval, and what has no inverse is said', async () => {
    const scene = await open(async ({ agent }) => [
      await agent.edit('SHOP-1', { priority: 'Low' }),
      await agent.comment('SHOP-1', MARKUP),
    ]);
    const { page, ids, jira, dialog, say, button, order, tick, press, read, reaches, confirm } = scene;
    await press('a');
    await read();
    await press('Control+Enter');
    await reaches(ids[1], 'success');
    await button('undo.all', { n: 2 }).click();
    expect(await dialog.getByRole('heading').innerText()).toBe(say('undo.left', { n: 1 }));
    await confirm('page.close');
    const [inverse] = await order();
    expect([await page.locator('.card ins').innerText(), jira.writes.length]).toEqual(['High', 2]);
    await tick(inverse);
    await press('Control+Enter');
    await reaches(inverse, 'success');
    expect(jira.tracker.issue('SHOP-1').fields.priority).toBe('High');
  });

  test('the history is searched from the address, so that Back works, and undoes a whole plan', async () => {
    const { page, ids, button, card, rows, press } = await open(async ({ agent, jira, approve }) => {
      const plan = await agent.plan('Lower both', [editEach(['SHOP-1', 'SHOP-2'], { priority: 'Lowest' })]);
      const create = { project_key: 'SHOP', issue_type: 'Task', summary: 'Fresh title' };
      const others = [await agent.queue('jira_issue_create_append', create), await agent.comment('SHOP-3', 'needle')];
      await approve();
      const refused = await agent.comment('SHOP-4', 'x');
      jira.failNextWrite({
        when: 'before',
        reply: { status: 400, body: { errorMessages: ['Frozen sprint'], errors: {} } },
      });
      await approve();
      return [...plan, ...others, refused];
    });
    const shown = () => page.locator('.row').evaluateAll((all) => all.map(({ dataset }) => dataset.card));
    await press('2');
    for (const [text, id] of [
      ['SHOP-9', ids[2]],
      ['fresh title', ids[2]],
      ['frozen sprint', ids[4]],
      ['needle', ids[3]],
    ]) {
      await page.getByRole('searchbox').fill(text);
      await eventually(shown).toEqual([id]);
    }
    await page.reload();
    await eventually(shown).toEqual([ids[3]]);
    await page.goBack();
    await eventually(shown).toHaveLength(5);
    await page.goBack();
    await page.locator('.blank').waitFor();
    await page.goForward();

    await card(ids[0]).getByRole('button').click();
    await button('undo.plan').click();
    await eventually(rows).toHaveLength(2);
    expect(await page.locator('.plan').innerText()).toContain('Lower both');
  });
});
