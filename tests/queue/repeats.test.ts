import { expect, test } from 'vitest';
import { startWithJira } from '../support/jira-gateway.ts';
import { commentOnEach, epicSteps } from '../support/plans.ts';

const remark = (body) => ({ issue_key: 'SHOP-1', body });
const priority = (name) => ({ fields: { priority: name } });

test('an issue that `each` lists twice gets the step once', async () => {
  const { gate } = await startWithJira();
  await gate.call('jira_plan_append', { title: 'Tell', steps: [commentOnEach(['SHOP-1', 'SHOP-2', 'shop-1'], 'Hi')] });
  expect((await gate.review.state()).queue.map(({ target }) => target.key)).toEqual(['SHOP-1', 'SHOP-2']);
});

test('a step that repeats another of its plan is queued with a warning', async () => {
  const { gate } = await startWithJira();
  const step = {
    tool: 'jira_issue_create_append',
    arguments: { project_key: 'SHOP', issue_type: 'Task', summary: 'A' },
  };
  const { notes, operation_ids: ids } = await gate.call('jira_plan_append', { title: 'Twice', steps: [step, step] });
  expect(notes).toEqual([`This repeats ${ids[0]}, which is still pending.`]);
});

test('a call that repeats a pending one, with other work in between, is queued with a warning', async () => {
  const { gate, comment } = await startWithJira();
  const first = await comment('SHOP-1', 'a');
  await comment('SHOP-1', 'b');
  const { notes } = await gate.call('jira_comment_add_append', remark('a'));
  expect(notes).toEqual([`This repeats ${first}, which is still pending.`]);
});

test('a repeated plan says when what is pending is no longer what it asks for', async () => {
  const { gate } = await startWithJira();
  const plan = { title: 'Gift cards', steps: epicSteps('Pay.') };
  const [epic, buy] = (await gate.call('jira_plan_append', plan)).operation_ids;
  await gate.cancel([buy]);
  await gate.edit(epic, { summary: 'Vouchers' });
  expect((await gate.call('jira_plan_append', plan)).message).toMatch(
    /^Not queued again, since 2 of its 5 operations are still pending\..* The reviewer has edited it/,
  );
});

test('a card that a cancel has left with nothing to change says so', async () => {
  const { gate, edit } = await startWithJira();
  const [first, second] = [await edit('SHOP-2', priority('Highest')), await edit('SHOP-2', priority('Medium'))];
  const notesOf = async (id) => (await gate.review.operation(id)).notes.map(({ code }) => code);
  expect(await notesOf(second)).not.toContain('plan.changesNothing');
  await gate.cancel([first]);
  expect(await notesOf(second)).toEqual(['plan.changesNothing']);
});

test('a repeated undo says that it is pending, and then that it is done', async () => {
  const { gate, edit } = await startWithJira();
  const ids = [await edit('SHOP-2', priority('Low')), await edit('SHOP-3', priority('Lowest'))];
  await gate.approve();
  const { operation_id: single } = await gate.call('jira_undo_append', { operation_ids: [ids[0]] });
  const both = await gate.call('jira_undo_append', { operation_ids: ids });
  expect(both.operation_ids).toEqual([single, expect.any(String)]);
  expect((await gate.call('jira_undo_append', { operation_ids: ids })).message).toMatch(/^Already pending/);
  await gate.approve();
  expect(await gate.refusal('jira_undo_append', { operation_ids: ids })).toMatch(
    /^Nothing was queued\.\s+op_\w+: It has been undone before\. Priority of SHOP-3/,
  );
});
