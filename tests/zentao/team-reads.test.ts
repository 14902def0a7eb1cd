import { describe, expect, test } from 'vitest';
import { zoneOfClock } from '../../lib/trackers/zentao/client/site-time.ts';
import { recordsOf } from '../support/gateway.ts';
import { revoke, useZentao, VERSIONS } from './support.ts';

const start = useZentao();
const idsOf = (list) => list.rows.map(([id]) => id);

describe.each(VERSIONS)('on %s', (version) => {
  test('a task whose story changed shows the new text, says so, and keeps its true status', async () => {
    const { call, zentao } = start(version);
    Object.assign(zentao.tasks.get(41), { status: 'pause', oldStory: { spec: 'outdated', verify: 'outdated' } });
    const detail = await call('getWorkDetail', { taskId: 41 });
    expect(detail).toMatchObject({ status: 'pause', storyChanged: expect.stringContaining('version 1 to 2') });
    expect(detail.storyDescription).toContain('多张优惠券');
    expect(JSON.stringify([detail, await call('getFile', { taskId: 41 })])).not.toContain('outdated');
    for (const { tasks } of [await call('getMyWork'), await call('getSprint', { execution: 3 })]) {
      expect(recordsOf(tasks).find(({ id }) => id === 41)).toMatchObject({ status: 'pause', storyChanged: true });
    }
  });

  test('a sprint gives progress, people, overdue work and activity', async () => {
    const { call, zentao } = start(version);
    const late = zentao.addTask({ assignedTo: 'marco', deadline: '2026-09-02', left: 4, estimate: 4 });
    zentao.addTask({ assignedTo: 'marco', deadline: '2026-09-02', status: 'done', consumed: 4, left: 0, estimate: 4 });
    zentao.bugs.get(101).deadline = '2026-09-01';
    zentao.record(late, { actor: 'marco', action: 'commented' });
    const sprint = await call('getSprint', { execution: '十月迭代' });
    expect(sprint).toMatchObject({
      progress: '25%',
      hours: { estimate: 24, consumed: 6, left: 18 },
      taskCounts: { wait: 2, doing: 1, done: 1 },
      bugCounts: { active: 1 },
    });
    expect(recordsOf(sprint.people)).toEqual([
      { account: 'chenxi', name: '陈曦', wait: 1, doing: 1, done: 0, hoursLeft: 14 },
      { account: 'marco', name: 'Marco Bell', wait: 1, doing: 0, done: 1, hoursLeft: 4 },
    ]);
    expect(recordsOf(sprint.overdue)).toMatchObject([
      { kind: 'bug', id: 101 },
      { kind: 'task', id: late.id },
    ]);
    expect(recordsOf(sprint.activity)[0]).toMatchObject({
      account: 'marco',
      action: 'commented',
      on: `task ${late.id}`,
    });
  });

  test("another person's work has only theirs", async () => {
    const { call, zentao } = start(version);
    const theirs = { assignedTo: 'luhang' };
    const [task, story] = [zentao.addTask(theirs), zentao.addStory({ ...theirs, product: 7 })];
    const requirement = zentao.addStory({ ...theirs, isRequirement: true });
    const work = await call('getMyWork', { account: '陆航' });
    expect([work.bugs.active, idsOf(work.stories)]).toEqual([58, [story.id]]);
    expect(recordsOf(work.tasks)).toMatchObject([{ id: task.id, execution: '十月迭代' }]);
    expect(idsOf((await call('getMyWork', { account: 'luhang', kind: 'requirement' })).requirements)).toEqual([
      requirement.id,
    ]);
  });

  test('my hours are mine, of those days, also on a task that is now a colleague’s', async () => {
    const { call, zentao } = start(version);
    const task = Object.assign(zentao.tasks.get(42), { assignedTo: 'marco' });
    zentao.record(task, { actor: 'marco', action: 'recordworkhour', at: Date.parse('2026-09-09T00:00:00Z') });
    const effort = (account, day, consumed) => ({ account, date: `2026-09-0${day}`, consumed, work: 'a < b' });
    task.efforts = [
      effort('chenxi', 1, 1),
      effort('chenxi', 2, 0.1),
      effort('marco', 3, 4),
      effort('chenxi', 8, 0.2),
      effort('chenxi', 9, 8),
    ];
    const { hours } = await call('getMyWork', { until: '2026-09-08' });
    expect(hours).toMatchObject({ since: '2026-09-02', sum: 0.3, total: 2 });
    expect(hours.rows[0]).toEqual(['2026-09-08', 42, task.title, 0.2, 'a < b']);
  });

  test('a case shows what failed, and a run counts its results', async () => {
    const { call } = start(version);
    const { results, steps } = await call('getTests', { caseId: 51 });
    expect(results.rows).toEqual([['2026-09-01 09:00', 'shenyue', 'fail', 61, '2 fail: 应付金额 < 0']]);
    expect(steps.rows[1]).toEqual([2, '使用 10 元券结算', '应付金额 >= 0']);
    expect((await call('getTests', { runId: 61 })).results).toEqual({ fail: 1, notRun: 1 });
    expect(idsOf((await call('getTests', { productId: 1, keyword: '过期券' })).cases)).toEqual([53]);
    expect((await call('getWorkDetail', { storyId: 31 })).cases).toEqual([51, 52, 53]);
  });
});

test("without the privilege for work logs, hours come from the task's history, and the reply says so", async () => {
  const { call, zentao } = start();
  revoke(zentao, 'task-recordworkhour');
  const history = [{ field: 'consumed', old: '0.50', new: '2' }];
  for (const actor of ['chenxi', 'marco']) zentao.record(zentao.tasks.get(42), { actor, action: 'finished', history });
  expect((await call('getMyWork', { kind: 'hours' })).hours).toMatchObject({
    sum: 1.5,
    caveat: expect.stringContaining('histories'),
  });
});

test('requirements are read product by product where the web page is out of reach', async () => {
  const { call, zentao } = start('18.10');
  zentao.urlStyle = 'GET';
  const { id } = zentao.addStory({ product: 9, isRequirement: true, assignedTo: 'chenxi' });
  expect(idsOf((await call('getMyWork')).requirements)).toEqual([id]);
});

test('on 18.3, cases come from the sprints, and the reply says what that misses', async () => {
  const { call, zentao } = start('18.10');
  zentao.versionName = '18.3';
  const { cases, leftOut } = await call('getTests', { productId: 1 });
  expect([idsOf(cases), leftOut]).toEqual([[53, 52, 51], expect.stringContaining('in no sprint')]);
});

test('the sprints of 25 projects, one tied to a branch, are all there; only running ones are called so', async () => {
  const { call, zentao } = start();
  for (let id = 100; id < 125; id++) {
    zentao.projects.push({ id, name: `P${id}`, branch: id === 100 ? 1 : 0 });
    zentao.executions.push({
      id: id + 100,
      name: 'Sprint',
      products: [3],
      project: id,
      status: id < 124 ? 'wait' : 'doing',
    });
  }
  expect((await call('getOptions', { kind: 'executions', productId: 3 })).total).toBe(25);
  expect(idsOf(await call('getSprint'))).toEqual([3, 4, 224]);
});

test('the product scope binds sprints, tests and the work of others', async () => {
  const { call, refusal, zentao } = start('22.4', { products: [2] });
  zentao.addBug({ product: 1, execution: 4, title: 'secret', deadline: '2026-09-01' });
  Object.assign(zentao.tasks.get(44), { title: 'secret', assignedTo: 'marco' });
  expect(idsOf(await call('getSprint'))).toEqual([4]);
  const sprint = await call('getSprint', { execution: 4 });
  expect([idsOf(sprint.tasks), sprint.hours.left, sprint.leftOut]).toEqual([
    [43],
    6,
    expect.stringContaining('ZENTAO_PRODUCTS'),
  ]);
  expect(JSON.stringify([sprint, await call('getMyWork', { account: 'marco' })])).not.toContain('secret');
  expect(await refusal('getSprint', { execution: 3 })).toMatch(/outside ZENTAO_PRODUCTS/);
  for (const args of [{ productId: 1 }, { runId: 61 }, { caseId: 51 }]) {
    expect(await refusal('getTests', args)).toMatch(/outside ZENTAO_PRODUCTS/);
  }
});

test('a long sprint is read in pages that hold every task once', async () => {
  const { call, zentao } = start();
  for (let n = 0; n < 1100; n++) zentao.addTask({ deadline: '2026-09-02' });
  const first = await call('getSprint', { execution: 3 });
  expect(first.overdue).toMatchObject({ total: 1100, leftOut: expect.any(String) });
  const ids = idsOf(first.tasks);
  for (let { next } = first.tasks; next; ) {
    const { tasks } = await call('getSprint', { execution: 3, offset: next });
    ids.push(...idsOf(tasks));
    next = tasks.next;
  }
  expect([ids.length, new Set(ids).size]).toEqual([1102, 1102]);
});

test("a bug's detail keeps what an edit changed, and its links", async () => {
  const { call, zentao } = start();
  const bug = Object.assign(zentao.bugs.get(103), { case: 51, toStory: 31, toTask: 41, activatedCount: 2 });
  const history = [
    { field: 'severity', old: '3', new: '2' },
    { field: 'deadline', old: '0000-00-00', new: '2026-10-01' },
    { field: 'steps', old: '<p>same</p><p>a</p>', new: '<p>same</p><p>b</p>' },
  ];
  zentao.record(bug, { actor: 'marco', action: 'edited', history });
  const detail = await call('getBugDetail', { bugId: 103 });
  expect(detail).toMatchObject({ case: 51, toStory: 31, toTask: 41, reopened: 2 });
  expect(recordsOf(detail.history).at(-1).changes).toBe(
    'severity: 3 → 2\ndeadline: (empty) → 2026-10-01\nsteps:\nremoved: a\nadded: b',
  );
});

test.each([
  ['2027-01-04 08:00:00', 'America/New_York', 'America/New_York'],
  ['2027-01-04 21:00:00', 'America/New_York', 'Asia/Shanghai'],
  ['2027-01-04 21:00:02', 'No/Such', 'Asia/Shanghai'],
  ['2027-01-04 09:30:00', 'Asia/Shanghai', 'GMT-03:30'],
  ['2027-01-04 21:07:00', 'Europe/Berlin', 'Europe/Berlin'],
  [undefined, 'Europe/Berlin', 'Europe/Berlin'],
])('a clock that reads %s at 13:00 UTC, and is said to be in %s, is in %s', (local, stated, zone) => {
  expect(zoneOfClock(local, '2027-01-04T13:00:00Z', stated)).toBe(zone);
});

test("builds show their branch, and a branch's bugs count in their sprint", async () => {
  const { call, zentao } = start();
  zentao.products[0].branches = { 0: '主干', 1: 'iOS' };
  zentao.builds.push({ id: 14, product: 1, name: 'ios-2.4', branch: 1 });
  zentao.addBug({ execution: 3, branch: 1 });
  expect((await call('getOptions', { kind: 'builds', productId: 1 })).rows[1]).toEqual(['14', 'ios-2.4', 'iOS']);
  expect((await call('getSprint', { execution: 3 })).bugCounts).toEqual({ active: 2 });
});
