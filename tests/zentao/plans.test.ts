import { describe, expect, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { resolving, useZentao, VERSIONS } from './support.ts';

const start = useZentao();
const FILING = ['createBug', { productId: 1, title: 'Totals are off', assignedTo: 'marco' }];
const changeOf = ({ changes }, field) => changes.find((change) => change.field === field);
const statesOf = (ended) => ended.map(({ state }) => state);

test('a card starts from what the pending changes leave, and from the tracker once they are cancelled', async () => {
  const { call, cancel, review } = start();
  const assign = await call('assignBug', { bugId: 101, assignedTo: 'luhang' });
  const { operation_id } = await call(...resolving(101));
  const assignee = async () => changeOf(await review.operation(operation_id), 'assignedTo');
  expect(await assignee()).toMatchObject({ before: '陆航 (luhang)', after: '沈悦 (shenyue)' });
  await cancel([assign.operation_id]);
  expect(await assignee()).toMatchObject({ before: '陈曦 (chenxi)', after: '沈悦 (shenyue)' });
});

test('a comment builds on nothing, and no edit holds it', async () => {
  const { call, approve, zentao } = start();
  await call(...resolving(101));
  const { operation_id } = await call('addComment', { bugId: 101, comment: 'x' });
  zentao.bugs.get(101).status = 'closed';
  expect(await approve(operation_id)).toMatchObject([{ state: 'success', buildsOn: [] }]);
});

test.each([
  ['22.4', 'PATH_INFO'],
  ['18.10', 'PATH_INFO'],
  ['18.10', 'GET'],
])('every bug write takes a pending create, on %s with %s addresses', async (version, urlStyle) => {
  const { call, approve, review, zentao } = start(version);
  zentao.urlStyle = urlStyle;
  const { operation_id: bugId } = await call(...FILING);
  const assign = await call('assignBug', { bugId, assignedTo: 'luhang' });
  expect(assign.notes.join()).toMatch(/checked when it runs/);
  const card = await review.operation(assign.operation_id);
  expect(word(card.summary)).toBe('Assign the new bug "Totals are off" to 陆航 (luhang)');
  expect([card.buildsOn, changeOf(card, 'assignedTo').before]).toEqual([[bugId], 'Marco Bell (marco)']);
  await call('confirmBug', { bugId });
  await call('addComment', { bugId, comment: 'Seen twice' });
  await call(...resolving(103, { resolution: 'duplicate', duplicateBug: bugId }));
  await call('activateBug', { bugId: 103 });
  await call(...resolving(bugId));
  await call('closeBug', { bugId });
  await call('activateBug', { bugId });
  expect(statesOf(await approve())).toEqual(Array(9).fill('success'));
  const { id, history } = [...zentao.bugs.values()].at(-1);
  expect(history).toHaveLength(7);

  await call('addComment', { bugId, comment: 'Now it exists' });
  expect(await approve()).toMatchObject([{ state: 'success', target: { key: `Bug #${id}` } }]);
});

test('a pending create is checked like any other bug', async () => {
  const { call, refusal } = start();
  const { operation_id: bugId } = await call(...FILING);
  expect(await refusal('addComment', { taskId: bugId, comment: 'x' })).toMatch(/does not create a task/);
  expect(await refusal('closeBug', { bugId })).toMatch(/the new bug "Totals are off" is active/);
  expect(await refusal(...resolving(bugId, { resolution: 'duplicate', duplicateBug: bugId }))).toMatch(/another bug/);
  expect(await refusal(...resolving(bugId, { resolvedBuild: 'pay-5.1' }))).toMatch(/no build/);
});

test('changes to one task follow each other without being held', async () => {
  const { call, approve, zentao } = start();
  const steps = [{ action: 'log', hours: 1 }, { action: 'log', hours: 2 }, { action: 'finish' }];
  await call('queuePlan', {
    title: 'A day',
    steps: steps.map((args) => ({ tool: 'updateTask', arguments: args, each: ['41', '42'] })),
  });
  expect(statesOf(await approve())).toEqual(Array(6).fill('success'));
  expect([41, 42].map((id) => zentao.tasks.get(id).consumed)).toEqual([3, 5]);
});

test('a person can change texts and choices, but not the bug', async () => {
  const { call, edit, approve, zentao } = start();
  const { operation_id: id } = await call(...resolving(101, { comment: 'Fxied' }));
  await expect(edit(id, { bugId: 102 })).rejects.toThrow(/bugId/);
  await edit(id, { resolution: { comment: 'Fixed', resolvedBuild: 'v2.4.0' } });
  await approve();
  const { resolvedBuild, history } = zentao.bugs.get(101);
  expect([resolvedBuild, history.at(-1).comment]).toEqual(['12', 'Fixed']);
});

test('reading an item mentions its pending changes', async () => {
  const { call } = start();
  const { operation_id } = await call(...resolving(101));
  expect(JSON.stringify(await call('getBugDetail', { bugId: 101 }))).toContain(operation_id);
});

describe.each(VERSIONS)('undo on %s', (version) => {
  const fieldsOf = ({ history, confirmed, resolvedBy, closedBy, ...fields }) => structuredClone(fields);

  test('takes a whole plan back, last first, and can itself be undone', async () => {
    const { call, approve, zentao } = start(version);
    zentao.bugs.get(106).assignedTo = '';
    const bugs = () => [101, 106, 108].map((id) => fieldsOf(zentao.bugs.get(id)));
    const before = bugs();
    const steps = [
      { tool: 'assignBug', arguments: { bugId: 101, assignedTo: 'luhang' } },
      { tool: 'resolveBug', arguments: { bugId: 101, resolution: 'duplicate', duplicateBug: 103 } },
      { tool: 'closeBug', arguments: { bugId: 101 } },
      { tool: 'activateBug', each: ['101', '106', '108'] },
    ];
    let { plan_id } = await call('queuePlan', { title: 'Round trip', steps });
    await approve();
    const after = bugs();
    for (const expected of [before, after]) {
      ({ plan_id } = await call('undoOperations', { operation_ids: [plan_id] }));
      expect(statesOf(await approve())).toEqual(Array(6).fill('success'));
      expect(bugs()).toEqual(expected);
    }
  });

  test("is refused over a colleague's change, and held by one that comes later", async () => {
    const { write, call, refusal, approve, zentao } = start(version);
    const bug = zentao.bugs.get(102);
    const operation_ids = [(await write('assignBug', { bugId: 102, assignedTo: 'marco' })).id];
    Object.assign(bug, { assignedTo: 'tangning', mailto: ['shenyue'] });
    expect(await refusal('undoOperations', { operation_ids })).toMatch(/Assignee.*changed/);
    bug.assignedTo = 'marco';
    await call('undoOperations', { operation_ids });
    bug.assignedTo = 'tangning';
    expect(await approve()).toMatchObject([{ state: 'held', drift: [{ field: 'assignedTo' }] }]);
  });
});

test('the card of an undo says what cannot be put back', async () => {
  const { write, call, review } = start();
  const { id } = await write('closeBug', { bugId: 107, comment: 'Verified' });
  await call('undoOperations', { operation_ids: [id] });
  const card = await review.operation((await review.state()).queue[0].id);
  expect(card.changes.map(({ field, before, after }) => [field, before, after])).toEqual([
    ['status', 'closed', 'resolved'],
    ['assignedTo', null, '陈曦 (chenxi)'],
    ['resolvedBy', 'Marco Bell (marco)', '陈曦 (chenxi)'],
  ]);
  expect(card.notes.map((note) => word(note)).join(' ')).toMatch(/resolved by you.*several actions.*comment stays/);
});

test('what has no way back is refused with the nearest thing that can be done', async () => {
  const { write, refusal, zentao } = start();
  zentao.bugs.get(107).toStory = 31;
  for (const [call, nearest] of [
    [FILING, /resolved and closed/],
    [['addComment', { bugId: 101, comment: 'x' }], /Another comment/],
    [['confirmBug', { bugId: 102 }], /assigned back/],
    [['updateTask', { taskId: 42, action: 'log', hours: 1 }], /corrected on the task's page/],
    [['updateTask', { taskId: 41, action: 'start', hours: 1 }], /corrected on the task's page/],
    [['closeBug', { bugId: 107 }], /drop its link/],
  ]) {
    expect(await refusal('undoOperations', { operation_ids: [(await write(...call)).id] })).toMatch(nearest);
  }
});
