import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { eventually, inBrowser, MARKUP } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

const REFUSED = { when: 'before', reply: { status: 400, body: { errorMessages: ['Frozen sprint'], errors: {} } } };

inBrowser((open) => {
  test('the verdict looks again when it opens, says when, and warns of going against what it saw', async () => {
    const scene = await open(async ({ agent, jira, approve, evidence }) => {
      const id = await agent.comment('SHOP-1', 'late');
      jira.failNextWrite({ when: 'before', reply: 'reset' });
      await approve();
      await evidence(id);
      return [id];
    });
    const { page, jira, dialog, say, button, confirm } = scene;
    const openedAt = new Date().toISOString();
    await button('verdict.button').click();
    await eventually(() => dialog.locator('[value=not_applied]').isChecked()).toBe(true);
    expect((await dialog.locator('time').getAttribute('datetime')) >= openedAt).toBe(true);
    await dialog.locator('[value=applied]').check();
    expect(await dialog.innerText()).toContain(say('verdict.against'));
    await confirm('page.back');

    jira.tracker.addComment('SHOP-1', 'dana', 'late');
    await Promise.all([page.waitForRequest('**/indeterminate/check'), button('verdict.button').click()]);
    await eventually(() => dialog.locator('[value=applied]').isChecked()).toBe(true);
    expect(await dialog.locator('.note.danger').count()).toBe(0);
  });

  test('any sign of a create warns against sending it again, and its key can be given as an address', async () => {
    const { ids, zentao, dialog, say, button, confirm, reaches } = await open(async ({ agent, zentao, approve }) => {
      const id = await agent.queue('createBug', { productId: 1, title: 'Twin', steps: 'x', openedBuild: ['v2.4.0'] });
      zentao.failNextWrite({ when: 'after', reply: 'reset' });
      await approve();
      return [id];
    });
    const made = [...zentao.tracker.bugs.values()].at(-1);
    zentao.tracker.bugs.set(made.id + 1, { ...made, id: made.id + 1 });
    await button('verdict.button').click();
    await button('evidence.again').waitFor();
    await dialog.locator('[value=not_applied]').check();
    expect(await dialog.innerText()).toContain(say('verdict.hasSigns'));
    await dialog.locator('[value=applied]').check();
    await dialog.getByRole('textbox').fill(`${zentao.origin}/bug-view-${made.id}.html`);
    await confirm('verdict.confirm');
    await reaches(ids[0], 'success');
  });

  test("a site's outage is one decision, across approvals", async () => {
    const { page, ids, jira, say, button, reaches } = await open(async ({ agent, jira, approve }) => {
      const ids = [];
      for (const key of ['SHOP-1', 'SHOP-2', 'SHOP-3', 'SHOP-1']) ids.push(await agent.comment(key, `${ids.length}`));
      jira.faultFor = () => ({ when: 'before', reply: { status: 503 } });
      for (const id of ids) await approve(id);
      return ids;
    });
    expect(await page.locator('.trouble h3').allInnerTexts()).toEqual([say('trouble.outage', { tracker: 'Jira' })]);
    jira.faultFor = () => undefined;
    await button('held.resume', { n: 4 }).click();
    for (const id of ids) await reaches(id, 'success');
  });

  test('a card that is held behind a failure names it', async () => {
    const { ids, review, card } = await open(async ({ agent, jira, approve }) => {
      const ids = [await agent.edit('SHOP-1', { priority: 'Low' }), await agent.comment('SHOP-1', MARKUP)];
      jira.failNextWrite(REFUSED);
      await approve();
      return ids;
    });
    const named = await card(ids[1]).locator('.ahead').innerText();
    for (const part of [word((await review.operation(ids[0])).summary), 'Frozen sprint']) expect(named).toContain(part);
  });

  test('a drift card does not advise a new plan that can only fail', async () => {
    const { page, say, button } = await open(async ({ agent, zentao, approve }) => {
      await agent.queue('resolveBug', { bugId: 101, resolution: { resolution: 'fixed' } });
      zentao.tracker.bugs.get(101).status = 'closed';
      await approve();
    });
    await page.getByText(say('trouble.noNewPlan')).waitFor();
    expect(await page.locator('.trouble').innerText()).not.toContain(say('drift.advice'));
    expect([
      await button('held.requeue', { n: 1 }).count(),
      await page.locator('.trouble .primary').innerText(),
    ]).toEqual([0, say('held.abandon')]);
  });

  test('the history says "partly applied", and that a cancelled file is erased', async () => {
    const { ids, say, card, press } = await open(async ({ agent, jira, server, approve, cancel }) => {
      const story = { project_key: 'SHOP', issue_type: 'Story', summary: 'x', extra_fields: { 'Epic Link': 'SHOP-4' } };
      const partly = await agent.queue('jira_issue_create_append', story);
      jira.faultFor = ({ isWrite }) => (isWrite && jira.writes.length > 1 ? REFUSED : undefined);
      await approve();
      const file_path = join(server.home, 'key.txt');
      writeFileSync(file_path, 'private');
      const upload = await agent.queue('jira_attachment_add_append', { issue_key: 'SHOP-1', file_path });
      await cancel([upload]);
      return [partly, upload];
    });
    await press('2');
    expect(await card(ids[0]).locator('.state').innerText()).toBe(say('state.partly'));
    expect(await card(ids[0]).locator('.created a').innerText()).toBe('SHOP-9');
    await card(ids[1]).getByRole('button').click();
    expect(await card(ids[1]).locator('.file').innerText()).toContain(say('file.erased'));
  });

  test.skipIf(process.platform === 'win32')('it says once who holds the lock', async () => {
    const { page, env, jira, server, agent, submit, say } = await open();
    const other = await startServer(env, { home: server.home });
    const { operation_id } = await other.call('jira_comment_add_append', { issue_key: 'SHOP-1', body: 'first' });
    const reviewer = await other.openReview();
    // Only the other server can have the lock while this one is stopped.
    process.kill(server.pid, 'SIGSTOP');
    try {
      jira.failNextWrite({ when: 'before', reply: 'hang' });
      await reviewer.submit(operation_id);
      await eventually(() => jira.writes).toHaveLength(1);
      process.kill(other.pid, 'SIGSTOP');
    } finally {
      process.kill(server.pid, 'SIGCONT');
    }
    try {
      await submit(await agent.queue('addComment', { bugId: 101, comment: 'second' }));
      await page.getByRole('heading', { name: say('run.blocked') }).waitFor();
      expect(await page.getByText(`process id ${other.pid}`).count()).toBe(1);
    } finally {
      process.kill(other.pid, 'SIGKILL');
    }
  });
});
