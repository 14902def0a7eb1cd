import { describe, expect, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { recordsOf } from '../support/gateway.ts';
import { EVERY_WRITE, fileHolding, resolving, revoke, useZentao, VERSIONS } from './support.ts';

const start = useZentao();
test('what cannot work is refused before queuing, with the cause', async () => {
  const { refusal, review, zentao } = start('18.10');
  revoke(zentao, 'bug-activate');
  for (const [[tool, args], cause] of [
    [resolving(106), /is resolved/],
    [resolving(108), /is closed/],
    [resolving(109), /deleted/],
    [resolving(999), /did not find/],
    [resolving(101, { assignedTo: 'marko' }), /Marco Bell \(marco\)/],
    [resolving(101, { resolvedBuild: 'pay-5.1' }), /no build.*v2\.4\.0/],
    [resolving(101, { resolution: 'duplicate' }), /needs duplicateBug/],
    [resolving(101, { resolution: 'duplicate', duplicateBug: 109 }), /#109 is deleted/],
    [['activateBug', { bugId: 106 }], /lacks.*bug-activate/],
    [['closeBug', { bugId: 101 }], /is active/],
    [['assignBug', { bugId: 101, assignedTo: 'me' }], /addComment/],
    [['addComment', { bugId: 101, taskId: 41, comment: 'x' }], /exactly one/],
    [['addComment', { bugId: 101, comment: '长'.repeat(30_000) }], /64 KB/],
    [['addComment', { bugId: 101, comment: '\u001b[31mFAIL' }], /control character U\+001B/],
    [['createBug', { productId: 999, title: 'x' }], /no product 999/],
    [['createBug', { productId: 1, title: 'x', screenshots: fileHolding('text') }], /not a PNG/],
    [['updateTask', { taskId: 42, action: 'log', hours: 6 }], /finishes the task/],
    [['updateTask', { taskId: 41, action: 'start', left: 0 }], /finishes the task/],
    [['updateTask', { taskId: 42, action: 'log', hours: 1, date: '2999-01-01' }], /up to today/],
  ]) {
    expect(await refusal(tool, args)).toMatch(cause);
  }
  expect((await review.state()).queue).toEqual([]);
});

describe.each(VERSIONS)('on %s', (version) => {
  test('assigning keeps the copy list, and reopening the affected build', async () => {
    const { write, zentao } = start(version);
    await write('assignBug', { bugId: 101, assignedTo: 'luhang' });
    await write('activateBug', { bugId: 106 });
    expect(zentao.bugs.get(101)).toMatchObject({ assignedTo: 'luhang', mailto: ['marco', 'tangning'] });
    expect(zentao.bugs.get(106)).toMatchObject({ status: 'active', openedBuild: ['11'], assignedTo: 'marco' });
  });

  test.each([
    ['before', 'not_applied'],
    ['after', 'applied'],
  ])('a reply lost %s any write gives the evidence %s', async (when, suggested) => {
    const { write, evidence, verdict, site } = start(version);
    for (const [tool, args] of EVERY_WRITE) {
      site.failNextWrite({ when, reply: { status: 502 } });
      const { id, state } = await write(tool, args);
      const found = await evidence(id);
      expect([tool, state, found.suggested]).toEqual([tool, 'indeterminate', suggested]);
      expect(found.notes.map((note) => word(note, 'zh')).join('')).toMatch(/^[^{]+。$/);
      await verdict(id, when === 'after' ? 'applied' : 'abandon', found.createdKey);
    }
    expect(site.writes).toHaveLength(EVERY_WRITE.length);
  });

  test.each(['PATH_INFO', 'GET'])('an unknown version with %s addresses is asked how it comments', async (urlStyle) => {
    const { write, zentao } = start(version);
    Object.assign(zentao, { versionName: 'biz9.1', urlStyle });
    expect((await write('addComment', { bugId: 101, comment: 'hello' })).state).toBe('success');
    expect(zentao.bugs.get(101).history.at(-1)).toMatchObject({ action: 'commented', comment: 'hello' });
  });
});

test('an empty 200 that did nothing is a failure, for every write', async () => {
  const { write, site } = start();
  site.failNextWrite({ when: 'before', reply: { status: 200 } }, EVERY_WRITE.length);
  for (const [tool, args] of EVERY_WRITE) expect([tool, (await write(tool, args)).state]).toEqual([tool, 'failed']);
});

test('a sign-in page in place of the reply is never a success', async () => {
  const { write, site } = start();
  site.failNextWrite({ when: 'after', reply: 'signInPage' });
  expect((await write(...resolving(101))).state).toBe('indeterminate');
});

test("a colleague's edit holds the write, and planning again keeps it", async () => {
  const { call, approve, resolveHeld, zentao, site } = start();
  await call('assignBug', { bugId: 102, assignedTo: 'marco' });
  zentao.bugs.get(102).mailto.push('tangning');
  const [held] = await approve();
  expect(held).toMatchObject({
    state: 'held',
    drift: [{ field: 'mailto', was: ['陆航 (luhang)'], now: ['陆航 (luhang)', '唐宁 (tangning)'] }],
  });
  expect(held.changes).toMatchObject([{ before: '陈曦 (chenxi)', after: 'Marco Bell (marco)' }]);
  expect(site.writes).toEqual([]);
  await resolveHeld('requeue', held.id);
  await approve();
  expect(zentao.bugs.get(102)).toMatchObject({ assignedTo: 'marco', mailto: ['luhang', 'tangning'] });
});

test('the agent is told of a lost emoji, before and after', async () => {
  const { call, approve } = start('18.10');
  expect((await call('addComment', { bugId: 101, comment: '好 👍' })).notes.join()).toMatch(/emoji/);
  await approve();
  expect(JSON.stringify(await call('getExecutionLog'))).toMatch(/lost 👍/);
});

test('a screenshot whose reply was lost still reaches the bug, and only the new bug passes as created', async () => {
  const { write, evidence, verdict, resolveHeld, approve, zentao, site } = start();
  site.failNextWrite({ when: 'after', reply: { status: 502 } }, 2);
  const { id } = await write('createBug', { productId: 1, title: 'shot', screenshots: [fileHolding()] });
  expect((await evidence(id)).suggested).toBe('unknown');
  await verdict(id, 'applied');
  await resolveHeld('requeue', id);
  await approve();
  await expect(verdict(id, 'applied', '101')).rejects.toThrow(/not what this step created/);
  const bug = [...zentao.bugs.values()].at(-1);
  await verdict(id, 'applied', `Bug #${bug.id}`);
  expect(bug).toMatchObject({ title: 'shot', files: [expect.any(Number)] });
});

test('starting a paused task resumes it, with its hours and assignee', async () => {
  const { write, zentao } = start();
  Object.assign(zentao.tasks.get(42), { status: 'pause', assignedTo: 'marco' });
  expect((await write('updateTask', { taskId: 42, action: 'start' })).state).toBe('success');
  expect(zentao.tasks.get(42)).toMatchObject({ status: 'doing', consumed: 2, left: 6, assignedTo: 'marco' });
});

test("a colleague's edit during a write is reported as a side effect", async () => {
  const { write, zentao, site } = start();
  site.faultFor = ({ isWrite }) => void (isWrite && Object.assign(zentao.bugs.get(107), { severity: 1 }));
  const { state, steps } = await write('closeBug', { bugId: 107 });
  expect([state, steps[0].sideEffects]).toMatchObject(['success', [{ field: 'severity', before: '3', after: '1' }]]);
});

test('the log tells apart a bug, a task, a story and a product', async () => {
  const { call } = start();
  for (const item of [{ bugId: 101 }, { taskId: 41 }, { storyId: 31 }])
    await call('addComment', { ...item, comment: 'x' });
  await call('createBug', { productId: 1, title: 'x' });
  const targets = recordsOf(await call('getExecutionLog')).map(({ target }) => target);
  expect(targets.sort()).toEqual(['Bug #101', 'Product #1', 'Story #31', 'Task #41']);
});

test.each([
  ['title', 'failed'],
  ['assignedTo', 'success'],
])("a field that reads wrong after a colleague's edit of %s gives %s", async (field, state) => {
  const { write, zentao, site } = start();
  const bug = zentao.bugs.get(102);
  site.faultFor = () => {
    if (bug.history.at(-1).action !== 'assigned') return;
    bug.assignedTo = 'tangning';
    zentao.record(bug, { actor: 'luhang', action: 'edited', history: [{ field }] });
  };
  expect((await write('assignBug', { bugId: 102, assignedTo: 'marco' })).state).toBe(state);
});

test("a child task's card says that its parent follows, and team and parent tasks are refused", async () => {
  const { call, refusal, zentao } = start();
  Object.assign(zentao.tasks.get(42), { parent: 41 });
  Object.assign(zentao.tasks.get(41), { parent: -1, children: [{ id: 42 }] });
  zentao.tasks.get(44).mode = 'multi';
  expect((await call('getWorkDetail', { taskId: 42 })).parent).toBe(41);
  expect((await call('getWorkDetail', { taskId: 41 })).parent).toBeUndefined();
  expect((await call('updateTask', { taskId: 42, action: 'finish' })).notes.join()).toMatch(/parent task #41/);
  expect(await refusal('updateTask', { taskId: 41, action: 'start' })).toMatch(/a parent task/);
  expect(await refusal('updateTask', { taskId: 44, action: 'start' })).toMatch(/a team task/);
});

test('a card shows the hours that it adds, whatever is queued before it', async () => {
  const { call, review } = start();
  await call('updateTask', { taskId: 42, action: 'log', hours: 1 });
  const { operation_id } = await call('updateTask', { taskId: 42, action: 'finish', hours: 2 });
  const { changes } = await review.operation(operation_id);
  expect(changes).toContainEqual(expect.objectContaining({ field: 'hoursAdded', after: '2' }));
});

test.each([
  ['22.4', undefined, true],
  ['22.4', 'Open the cart', false],
  ['18.10', undefined, false],
])('on %s, whether the card of a bug with the steps %j names the template', async (version, steps, isNamed) => {
  const { call, review } = start(version);
  const { operation_id } = await call('createBug', { productId: 1, title: 'No way to pay', steps });
  const { notes } = await review.operation(operation_id);
  expect(notes.some((note) => word(note).includes('empty template'))).toBe(isNamed);
});
