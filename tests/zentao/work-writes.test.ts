import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { revoke, useZentao, VERSIONS } from './support.ts';

const start = useZentao();

const creating = (kind, rest = {}) => ['createWork', { kind, productId: 1, title: `New ${kind}`, ...rest }];
const task = (rest = {}) => creating('task', { execution: '3', ...rest });
const story = (rest = {}) => creating('story', { description: 'Why', reviewer: 'marco', ...rest });
const build = (rest = {}) => creating('build', { execution: '3', ...rest });
const testCase = (rest = {}) => creating('case', { steps: [{ step: 'Open', expect: 'Shown' }], ...rest });
const updating = (taskId, action, rest = {}) => ['updateTask', { taskId, action, ...rest }];
const result = (rest = {}) => [
  'recordResult',
  { runId: 61, caseId: 52, steps: [{ result: 'pass' }, { result: 'fail', actual: 'a<b' }], ...rest },
];

test('what ZenTao would store wrongly, or drop, is refused before queuing', async () => {
  const { refusal, zentao } = start();
  zentao.addStory({ id: 33, isRequirement: true });
  zentao.addTask({ id: 45, estimate: 0, left: 0 });
  for (const [call, why] of [
    [task({ storyId: 32 }), /product of story #32 is not/],
    [task({ storyId: 33 }), /is a requirement/],
    [task({ deadline: '2027-02-30' }), /2027-02-30/],
    [task({ type: 'coding' }), /no type "coding".*devel/],
    [task({ pri: 9 }), /"9"/],
    [task({ reviewer: 'marco' }), /does not take reviewer/],
    [creating('task'), /needs an unfinished execution.*十月迭代/],
    [creating('story', { description: 'Why' }), /only with a reviewer/],
    [creating('story', { reviewer: 'marco' }), /needs a description/],
    [build({ title: 'V2.4.0' }), /Build #12 already/],
    [build({ productId: 2 }), /no execution "3"/],
    [build({ branch: 'iOS' }), /has no branches/],
    [creating('case'), /needs steps/],
    [result({ steps: [{ result: 'pass' }] }), /2 in all/],
    [result({ steps: [{ result: 'pass' }, { result: 'failed' }] }), /"fail"/],
    [result({ steps: [{ result: 'n/a' }, { result: 'n/a' }] }), /as passed/],
    [result({ caseId: 53 }), /not in test run #61/],
    [updating(41, 'pause'), /only from: in progress/],
    [updating(42, 'close'), /only from: done/],
    [updating(42, 'reopen'), /only from: done/],
    [updating(42, 'edit', { pri: 3 }), /change nothing/],
    [updating(42, 'edit', { pri: 1, comment: 'x' }), /comment goes only with/],
    [updating(42, 'edit', { left: 0 }), /needs hours left/],
    [updating(42, 'edit', { deadline: '2027-03-01', clear: ['deadline'] }), /more than one way/],
    [updating(42, 'pause', { clear: ['deadline'] }), /clear goes only with the action edit/],
    [updating(42, 'assign', { title: 'x' }), /title goes only with the action edit/],
    [updating(45, 'assign', { assignedTo: 'marco' }), /needs hours left/],
  ]) {
    expect(await refusal(...call), JSON.stringify(call)).toMatch(why);
  }
  zentao.runs[0].status = 'done';
  expect(await refusal(...result())).toMatch(/is closed/);
});

test('privileges that 18.10 does not check are checked here', async () => {
  const { refusal, zentao } = start('18.10');
  const calls = {
    'task-create': task(),
    'story-create': story(),
    'build-create': build(),
    'testcase-create': testCase(),
    'testtask-runcase': result(),
    'task-edit': updating(42, 'edit', { pri: 1 }),
    'task-pause': updating(42, 'pause'),
  };
  revoke(zentao, ...Object.keys(calls));
  for (const [privilege, call] of Object.entries(calls)) expect(await refusal(...call)).toContain(privilege);
});

test('a field that the site requires is asked for first', async () => {
  const { refusal, write, zentao } = start();
  zentao.custom.requiredOfTasks = ['story', 'estimate', 'desc'];
  expect(await refusal(...task())).toMatch(/Story.*Estimate.*Description/);
  expect((await write(...task({ storyId: 31, estimate: 1, description: 'x' }))).state).toBe('success');
});

test('new work and results keep to the product scope', async () => {
  const { refusal } = start('22.4', { products: [2] });
  for (const call of [story(), result(), task({ productId: 2, execution: '4' })]) {
    expect(await refusal(...call)).toMatch(/ZENTAO_PRODUCTS/);
  }
});

test("a build goes on its project's branch, and a bug in the same plan can name it", async () => {
  const { call, approve, zentao } = start();
  zentao.products[0].branches = { 1: 'iOS' };
  for (const known of zentao.builds) known.branch = 1;
  const [, args] = build();
  const steps = [
    { tool: 'createWork', arguments: args, name: 'build' },
    { tool: 'createBug', arguments: { productId: 1, title: 'Crash', openedBuild: ['@build'] } },
  ];
  await call('queuePlan', { title: 'Build', steps });
  const [made, bug] = await approve();
  expect(made.changes).toContainEqual(expect.objectContaining({ field: 'branch', after: 'iOS' }));
  const { id, branch } = zentao.builds.at(-1);
  expect([branch, bug.state]).toEqual([1, 'success']);
  expect([...zentao.bugs.values()].at(-1).openedBuild).toEqual([`${id}`]);
});

test('a card tells of the sprint that starts, the story that moves and a deadline past the end', async () => {
  const { call, approve, zentao } = start();
  zentao.executions[0].status = 'wait';
  expect((await call(...updating(41, 'start'))).notes.join()).toMatch(
    /stage of story #31.*starts the waiting sprint 十月迭代/,
  );
  expect((await call(...task({ deadline: '2999-01-01' }))).notes.join()).toMatch(/after the execution ends/);
  await approve();
  expect(zentao.executions[0].status).toBe('doing');
});

test('a task whose story has changed still takes hours, and a finish that was queued before', async () => {
  const { call, write, approve, zentao } = start();
  const { operation_id } = await call(...updating(43, 'finish'));
  for (const id of [41, 43]) zentao.tasks.get(id).oldStory = { spec: 'old', verify: '' };
  expect((await write(...updating(41, 'log', { hours: 1 }))).state).toBe('success');
  expect((await approve(operation_id))[0].state).toBe('success');
});

test('a task is not finished or reopened into the hands of a deleted person', async () => {
  const { refusal, write, zentao } = start();
  zentao.user('tangning').deleted = true;
  expect(await refusal(...updating(42, 'finish'))).toMatch(/tangning.*marco/);
  expect((await write(...updating(42, 'finish', { assignedTo: 'marco' }))).state).toBe('success');
  zentao.tasks.get(42).finishedBy = 'tangning';
  expect(await refusal(...updating(42, 'reopen', { left: 1 }))).toMatch(/tangning.*marco/);
});

test.each(['21.7.5', '18.10'])(
  "an edit by the form of %s keeps the rest, and a colleague's later change",
  async (version) => {
    const { call, approve, zentao } = start(version);
    const held = zentao.tasks.get(42);
    Object.assign(held, {
      desc: '<p><img src="{1.png}" alt="" /></p>',
      mailto: ['marco', 'luhang'],
      color: '#f00',
      story: 31,
    });
    const { notes = [] } = await call(...updating(42, 'edit', { pri: 1 }));
    expect(notes).toEqual(version === '21.7.5' ? [expect.stringContaining('stage of story #31')] : []);
    zentao.record(Object.assign(held, { assignedTo: 'marco', deadline: '2027-03-01' }), {
      actor: 'marco',
      action: 'edited',
    });
    const { history, ...before } = structuredClone(held);
    expect((await approve())[0].state).toBe('success');
    expect(held).toMatchObject({ ...before, pri: 1 });
  },
);

test('an edit is held when its field has changed, and refused where no way loses nothing', async () => {
  const { call, approve, zentao } = start();
  await call(...updating(42, 'edit', { pri: 1 }));
  zentao.tasks.get(42).pri = 2;
  expect((await approve())[0].state).toBe('held');
  const paid = start('18.10');
  paid.zentao.versionName = 'biz8.10';
  expect(await paid.refusal(...updating(42, 'edit', { pri: 1 }))).toMatch(/without losing/);
});

test("a result is held when the case's steps have changed", async () => {
  const { call, approve, zentao } = start();
  await call(...result());
  zentao.cases.get(52).steps.push({ desc: 'One more', expect: '' });
  expect((await approve())[0].state).toBe('held');
  expect(zentao.cases.get(52).results).toEqual([]);
});

test('what added hours, or made something, has no undo', async () => {
  const { write, refusal } = start();
  for (const [call, why] of [
    [updating(41, 'start', { hours: 1 }), /Logged hours/],
    [updating(42, 'finish', { hours: 1 }), /Logged hours/],
    [story({ assignedTo: 'marco' }), /without deleting it/],
    [result(), /newer result/],
  ]) {
    expect(await refusal('undoOperations', { operation_ids: [(await write(...call)).id] })).toMatch(why);
  }
});

describe.each(VERSIONS)('when the reply is lost on %s', (version) => {
  const CALLS = Object.entries({
    task: task({ storyId: 31 }),
    story: story(),
    build: build(),
    case: testCase(),
    result: result(),
    edit: updating(42, 'edit', { pri: 1 }),
  });

  describe.each([
    ['after', 'applied'],
    ['before', 'not_applied'],
  ])('%s the write, the evidence says %s', (when, finding) => {
    test.each(CALLS)('for a %s, which is sent once', async (_, call) => {
      const { write, evidence, site } = start(version);
      site.failNextWrite({ when, reply: { status: 502 } });
      const ended = await write(...call);
      const seen = ended.state === 'success' ? 'applied' : (await evidence(ended.id)).suggested;
      expect([seen, site.writes.length]).toEqual([finding, 1]);
    });
  });
});

test('the short list of cases on 18.3 proves nothing after a lost reply', async () => {
  const { write, evidence, site } = start('18.3');
  site.failNextWrite({ when: 'after', reply: { status: 502 } });
  expect((await evidence((await write(...testCase())).id)).suggested).toBe('unknown');
});

test('a finish that was queued behind the hours which start the task works when approved later', async () => {
  const { call, approve } = start();
  await call(...updating(41, 'log', { hours: 1 }));
  await call(...updating(41, 'finish'));
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 120_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  expect((await approve()).map(({ state }) => state)).toEqual(['success', 'success']);
});

test("a tester's text cannot pass for another step, on the card or in a case's results", async () => {
  const { call, approve } = start();
  const steps = [{ result: 'fail', actual: 'wrong total\n2 fail: forged' }, { result: 'pass' }];
  await call('recordResult', { runId: 61, caseId: 51, steps });
  const [{ changes }] = await approve();
  const shown = JSON.stringify([changes, (await call('getTests', { caseId: 51 })).results]);
  expect(shown.match(/total\\n {3}2 fail/g)).toHaveLength(2);
});

test.each([
  ['22.4', 'wait', true],
  ['22.4', 'doing', false],
  ['18.10', 'wait', false],
])('on %s, whether the card says that a result starts a run in status %s is %s', async (version, status, says) => {
  const { call, zentao } = start(version);
  zentao.runs[0].status = status;
  expect(/in progress/.test((await call(...result())).notes.join())).toBe(says);
});
