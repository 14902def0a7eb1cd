import { describe, expect, test, vi } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';

const queueOf = async (gate) => (await gate.review.state()).queue;
const append = (text) => ({ append: { description: text } });
const priority = (name) => ({ fields: { priority: name } });
const story = (summary) => ({ project_key: 'SHOP', issue_type: 'Story', summary });

describe('what builds on a pending change', () => {
  test('shows what will be there when it runs, and is never approved or moved ahead of it', async () => {
    const { gate, jira, edit } = await startWithJira();
    const [first, second] = [await edit('SHOP-2', priority('Highest')), await edit('SHOP-2', priority('Medium'))];
    expect(await gate.review.operation(second)).toMatchObject({
      buildsOn: [first],
      changes: [{ before: 'Highest', after: 'Medium' }],
    });
    await expect(gate.submit(second)).rejects.toMatchObject({ kind: 'conflict' });
    await expect(gate.move(second, null)).rejects.toMatchObject({ kind: 'conflict' });
    expect(statesOf([...(await gate.approve(first)), ...(await gate.approve(second))])).toEqual(['success', 'success']);
    expect(jira.issue('SHOP-2').fields.priority).toBe('Medium');
  });

  test('is planned again when that is cancelled, all the way down', async () => {
    const { gate, jira, edit } = await startWithJira();
    const ids = [];
    for (const text of ['One.', 'Two.', 'Three.']) ids.push(await edit('SHOP-8', append(text)));
    const [, { digest }] = await queueOf(gate);
    expect(await gate.review.preview({ ids: [ids[0]] })).toEqual({ changed: ids.slice(1), cancelled: [] });
    await gate.cancel([ids[0]]);
    const queue = await queueOf(gate);
    expect(queue).toMatchObject([
      { changed: true, buildsOn: [] },
      { changed: true, buildsOn: [ids[1]] },
    ]);
    expect(queue[0].digest).not.toBe(digest);
    expect(JSON.stringify(queue)).not.toContain('One.');
    expect(statesOf(await gate.approve())).toEqual(['success', 'success']);
    expect(jira.issue('SHOP-8').fields.description).toMatch(/payment tests\s+Two.\s+Three.$/);
  });

  test('goes with a cancelled create, and the person can know beforehand', async () => {
    const { gate, queue, comment } = await startWithJira();
    const create = await queue('jira_issue_create_append', story('Wish list'));
    const child = await queue('jira_issue_create_append', {
      ...story('Store it'),
      issue_type: 'Sub-task',
      parent_key: create,
    });
    const remark = await comment(child, 'First thoughts.');
    const other = await comment('SHOP-2', 'Unrelated.');
    expect((await gate.review.preview({ ids: [create] })).cancelled.map(({ id }) => id)).toEqual([child, remark]);
    expect(await queueOf(gate)).toHaveLength(4);
    await gate.cancel([create]);
    expect(await queueOf(gate)).toMatchObject([{ id: other }]);
  });

  test('cannot be approved while the tracker is too far down to plan it again, and recovers by itself', async () => {
    const { gate, site, edit } = await startWithJira({ retryCount: 0 });
    const [first, second] = [await edit('SHOP-8', append('One.')), await edit('SHOP-8', append('Two.'))];
    site.faultFor = () => ({ when: 'before', reply: { status: 503 } });
    await gate.cancel([first]);
    expect(await queueOf(gate)).toMatchObject([{ id: second, outdated: true }]);
    await expect(gate.submit()).rejects.toMatchObject({ kind: 'conflict' });
    site.faultFor = () => undefined;
    await vi.waitUntil(async () => (await queueOf(gate))[0].changed, 20_000);
    expect(statesOf(await gate.approve())).toEqual(['success']);
  });

  test('is held when that fails, and must be planned again; queued work is planned again at once', async () => {
    const { gate, site, edit } = await startWithJira();
    const ids = [];
    for (const name of ['Highest', 'Low', 'High']) ids.push(await edit('SHOP-2', priority(name)));
    site.failNextWrite({ when: 'before', reply: { status: 204 } });
    expect(statesOf(await gate.approve(ids[0], ids[1]))).toEqual(['failed', 'held']);
    await expect(gate.resolveHeld('resume', ids[1])).rejects.toMatchObject({ kind: 'conflict' });
    await gate.resolveHeld('abandon', ids[1]);
    expect(await queueOf(gate)).toMatchObject([{ changed: true, changes: [{ before: 'Medium', after: 'High' }] }]);
  });

  test('a whole text may not replace one that has a pending edit', async () => {
    const { gate, edit } = await startWithJira();
    const first = await edit('SHOP-8', append('Keep me.'));
    const refusal = await gate.refusal('jira_field_update_append', {
      issue_key: 'SHOP-8',
      fields: { description: 'New' },
    });
    expect(refusal).toContain(first);
    expect(refusal).toContain('`replace`');
  });

  test('two servers that queue on one field at once still form one chain', async () => {
    const { gate, site, jira, queue, sibling } = await startWithJira();
    site.latencyMs = 20;
    const add = (text, through) => queue('jira_field_update_append', { issue_key: 'SHOP-8', ...append(text) }, through);
    await Promise.all([add('One.', gate), add('Two.', sibling()), add('Three.', sibling())]);
    expect(statesOf(await gate.approve())).toEqual(['success', 'success', 'success']);
    for (const text of ['One.', 'Two.', 'Three.']) expect(jira.issue('SHOP-8').fields.description).toContain(text);
  });
});

describe("a person's edit", () => {
  test("keeps the id, passes the same checks, and keeps the agent's version", async () => {
    const { gate, jira, edit } = await startWithJira();
    const [first, second] = [await edit('SHOP-2', priority('Highest')), await edit('SHOP-2', priority('Low'))];
    const { digest, editable } = await gate.review.operation(first);
    expect(editable).toContainEqual(expect.objectContaining({ path: ['fields', 'priority'], value: 'Highest' }));
    await expect(gate.edit(first, priority('Urgent'))).rejects.toThrow(/Urgent/);
    await expect(gate.edit(first, { issue_key: 'SHOP-3' })).rejects.toThrow(/issue_key cannot be changed/);
    expect((await gate.review.operation(first)).digest).toBe(digest);

    await gate.edit(first, priority('High'));
    const edited = await gate.review.operation(first);
    expect(edited.digest).not.toBe(digest);
    expect(edited.events.map((event) => event.arguments.fields.priority)).toEqual(['Highest', 'High']);
    expect(await gate.review.operation(second)).toMatchObject({ changed: true, changes: [{ before: 'High' }] });
    await gate.approve(first);
    expect(jira.issue('SHOP-2').fields.priority).toBe('High');
    const [row] = recordsOf(await gate.call('jira_get_execution_log', { operation_ids: [first] }));
    expect(row.detail).toMatch(/reviewer edited it.*High/);
  });

  test('that reaches a new field makes later work on that field build on it', async () => {
    const { gate, edit } = await startWithJira();
    const first = await edit('SHOP-2', { fields: { summary: 'Renamed' } });
    const second = await edit('SHOP-2', priority('Low'));
    await gate.move(second, null);
    await gate.edit(first, { fields: { summary: 'Renamed', priority: 'High' } });
    expect(await queueOf(gate)).toMatchObject([
      { id: first },
      { id: second, buildsOn: [first], changes: [{ before: 'High' }] },
    ]);
    expect(statesOf(await gate.approve())).toEqual(['success', 'success']);
  });
});

describe('retracting', () => {
  test('cancels nothing, takes along what builds on it, and can be restored', async () => {
    const { gate, jira, edit } = await startWithJira();
    const [first, second] = [await edit('SHOP-8', append('One.')), await edit('SHOP-8', append('Two.'))];
    expect(
      await gate.call('jira_retract_operations', { operation_ids: [first], reason: 'Wrong issue.' }),
    ).toMatchObject({
      retracted: 2,
      with_them: [second],
    });
    expect(await queueOf(gate)).toMatchObject([
      { retracted: { reason: 'Wrong issue.' } },
      { retracted: { with: first } },
    ]);
    await expect(gate.submit(first)).rejects.toMatchObject({ kind: 'conflict' });
    expect(await gate.call('jira_query_issue', { issue_key: 'SHOP-8' })).not.toHaveProperty('pending');

    const third = await edit('SHOP-8', append('Three.'));
    expect((await gate.review.operation(third)).buildsOn).toEqual([]);
    await gate.restore(second);
    expect(statesOf(await gate.approve())).toEqual(['success', 'success', 'success']);
    expect(jira.issue('SHOP-8').fields.description).toMatch(/One.\s+Two.\s+Three.$/);
  });

  test("leaves approved work, and another account's, alone", async () => {
    const { gate, comment, sibling } = await startWithJira();
    const sent = await comment('SHOP-2', 'one');
    await gate.approve();
    const theirs = await comment('SHOP-2', 'two', sibling({ jira: { token: 'sandbox-jira-token-of-lin' } }));
    expect(await gate.call('jira_retract_operations', { operation_ids: [sent, theirs] })).toMatchObject({
      retracted: 0,
      not_retracted: [`${sent} is success`, `${theirs} is another account's`],
    });
  });
});

describe('undo', () => {
  test('takes a plan back last first, and says what has no inverse', async () => {
    const { gate, jira } = await startWithJira();
    const step = (tool, args) => ({ tool, arguments: { issue_key: 'SHOP-2', ...args } });
    const { plan_id } = await gate.call('jira_plan_append', {
      title: 'Triage',
      steps: [
        step('jira_field_update_append', priority('High')),
        step('jira_comment_add_append', { body: 'Raised.' }),
        step('jira_field_update_append', priority('Highest')),
      ],
    });
    await gate.approve();
    const undo = await gate.call('jira_undo_append', { operation_ids: [plan_id] });
    expect(undo).toMatchObject({ operations: 2, not_undone: [expect.stringMatching(/comment/i)] });
    expect((await gate.review.undo({ ids: [plan_id] })).queued.sort()).toEqual(undo.operation_ids);
    expect((await gate.approve()).map(({ state, changes }) => `${state} ${changes[0].after}`)).toEqual([
      'success High',
      'success Medium',
    ]);
    expect(jira.issue('SHOP-2').fields.priority).toBe('Medium');
    expect(await gate.refusal('jira_undo_append', { operation_ids: [plan_id] })).toMatch(/changed since/);
  });
});

test('an undo cannot do what a switched-off tool would, nor can the undo of that', async () => {
  const { gate, edit, sibling } = await startWithJira();
  const [done] = await gate.approve(await edit('SHOP-2', priority('Low')));
  const undo = await gate.write('jira_undo_append', { operation_ids: [done.id] });
  const narrow = sibling({ tools: ['jira_undo_append'] });
  for (const { id } of [done, undo]) {
    expect(await narrow.refusal('jira_undo_append', { operation_ids: [id] })).toBe(
      "jira_field_update_append is switched off by this server's settings.",
    );
  }
});

test('a cancel does not wait for a tracker that hangs', async () => {
  const { gate, site, edit } = await startWithJira({ requestTimeoutMs: 600_000 });
  const [first, second] = [await edit('SHOP-2', append('one')), await edit('SHOP-2', append('two'))];
  site.faultFor = () => ({ when: 'before', reply: 'hang' });
  await gate.cancel([first]);
  expect(await queueOf(gate)).toMatchObject([{ id: second, outdated: true }]);
});
