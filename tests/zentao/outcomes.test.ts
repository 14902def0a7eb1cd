// Sites that rewrite, lag and share names: never twice, and never "failed" when it landed.
import { describe, expect, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { findDrift } from '../../lib/queue/send/drift.ts';
import { zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { upgradedOperation } from '../../lib/store/first-release.ts';
import { Names } from '../../lib/trackers/zentao/write/names.ts';
import { startGateway } from '../support/gateway.ts';
import { EVERY_WRITE, fileHolding, resolving, useZentao, VERSIONS } from './support.ts';

const start = useZentao();
const ME = zentaoAccount.account;
const LOST = { when: 'after', reply: { status: 502 } };
const DROPPED = { when: 'before', reply: { status: 502 } };
const COMMENT = ['addComment', { bugId: 101, comment: 'Fixed by SHOP-12' }];
const said = ({ steps }) => steps.flatMap(({ notes = [] }) => notes.map((note) => word(note))).join(' ');

describe.each(VERSIONS)('on %s', (version) => {
  test.each(['RD:刘洋', '新名字'])('every write is seen after my name became %s', async (name) => {
    const { call, approve, write, evidence, zentao, site } = start(version);
    for (const [tool, args] of EVERY_WRITE) await call(tool, args);
    zentao.rename(ME, name);
    expect((await approve()).map(({ state }) => state)).toEqual(EVERY_WRITE.map(() => 'success'));
    zentao.rename(ME, `QA:${name}`);
    site.failNextWrite(LOST);
    expect((await evidence((await write(...COMMENT)).id)).suggested).toBe('applied');
  });

  test.each([
    ['comment', 'Marco Bell', 'not_applied'],
    ['comment', '陈曦', 'unknown'],
    ['comment', 'QA:陈曦', 'unknown'],
    ['assignment', 'Marco Bell', 'not_applied'],
    ['assignment', '陈曦', 'not_applied'],
  ])('the same %s by a colleague called %s gives %s', async (what, name, suggested) => {
    const { write, evidence, zentao, site } = start(version);
    const bug = zentao.bugs.get(101);
    zentao.rename('marco', name);
    site.faultFor = ({ isWrite }) => {
      if (!isWrite) return undefined;
      if (what === 'comment') zentao.record(bug, { actor: 'marco', action: 'commented', comment: COMMENT[1].comment });
      else zentao.record(Object.assign(bug, { assignedTo: 'luhang' }), { actor: 'marco', action: 'assigned' });
      return DROPPED;
    };
    const { id } = await write(...(what === 'comment' ? COMMENT : ['assignBug', { bugId: 101, assignedTo: 'luhang' }]));
    expect((await evidence(id)).suggested).toBe(suggested);
  });

  test('a namesake does not put an accepted write in doubt', async () => {
    const { call, approve, zentao } = start(version);
    zentao.rename('marco', '陈曦');
    for (const [tool, args] of EVERY_WRITE) await call(tool, args);
    expect((await approve()).map(({ state }) => state)).toEqual(EVERY_WRITE.map(() => 'success'));
  });

  test('a text that a plug-in rewrote is applied once, and the result says what was stored', async () => {
    const { write, call, zentao, site } = start(version);
    zentao.rewrite = (text) => text.replace('SHOP-12', 'ticket 12 in the shop');
    const comment = 'See SHOP-12';
    const writes = [
      COMMENT,
      resolving(101, { comment }),
      ['updateTask', { taskId: 42, action: 'log', hours: 1, comment }],
      ['createBug', { productId: 1, title: 'Like SHOP-12' }],
      ['createBug', { productId: 1, title: 'Steps', steps: `${'long '.repeat(200)}SHOP-12` }],
    ];
    for (const [tool, args] of writes) {
      const ended = await write(tool, args);
      expect([ended.state, said(ended)]).toEqual(['success', expect.stringContaining('ticket 12 in the shop')]);
    }
    expect(site.writes).toHaveLength(writes.length);
    expect(JSON.stringify(await call('getExecutionLog')).match(/stored differently/g)).toHaveLength(writes.length);
  });

  test('a rewritten text whose reply was lost is never said to be absent', async () => {
    const { write, evidence, verdict, zentao, site, baseUrl, review } = start(version);
    zentao.rewrite = (text) => `[Shop] ${text}`;
    site.failNextWrite(LOST, 3);
    for (const [call, expected] of [
      [resolving(102, { comment: 'Done' }), { suggested: 'applied' }],
      [COMMENT, { suggested: 'unknown', hasSigns: true }],
    ]) {
      const { id } = await write(...call);
      expect(await evidence(id)).toMatchObject(expected);
      await verdict(id, 'applied');
    }
    const { id } = await write('createBug', { productId: 1, title: 'Totals are off' });
    expect(await evidence(id)).toMatchObject({ suggested: 'unknown', hasSigns: true });

    const bug = [...zentao.bugs.keys()].at(-1);
    await expect(verdict(id, 'applied', `https://other.test/bug-view-${bug}.html`)).rejects.toThrow(/not what/);
    await verdict(id, 'applied', `${baseUrl}/bug-view-${bug}.html`);
    expect((await review.operation(id)).steps[0].created).toMatchObject({ key: `${bug}`, name: `Bug #${bug}` });
  });

  test.each([
    ['createBug', { productId: 1, title: 'Late' }, (zentao) => zentao.bugs.size, 1],
    ['updateTask', { taskId: 42, action: 'log', hours: 3 }, (zentao) => zentao.tasks.get(42).consumed, 3],
    [...COMMENT, (zentao) => zentao.bugs.get(101).history.length, 1],
  ])('%s that lands after the verdict "not applied" is not sent again', async (tool, args, measure, growth) => {
    const gate = start(version);
    const before = measure(gate.zentao);
    let land: () => void;
    gate.site.failNextWrite({ ...DROPPED, landsAfter: new Promise((resolve) => (land = resolve)) });
    const { id } = await gate.write(tool, args);
    expect((await gate.evidence(id)).suggested).toBe('not_applied');
    await gate.verdict(id, 'not_applied');
    land();
    await gate.site.lateWritesLanded();
    expect(await gate.approve()).toMatchObject([{ state: 'success' }]);
    expect([measure(gate.zentao) - before, gate.site.writes.length]).toEqual([growth, 1]);
  });

  test('screenshots go up again after a restart', async () => {
    const { write, evidence, verdict, close, dataDir, baseUrl, zentao, site } = start(version);
    site.faultFor = ({ isWrite, url }) => (isWrite && url.pathname.endsWith('/bugs') ? DROPPED : undefined);
    const { id } = await write('createBug', { productId: 1, title: 'shot', screenshots: [fileHolding()] });
    await evidence(id);
    await verdict(id, 'not_applied');
    await close();
    site.faultFor = () => undefined;
    const restarted = startGateway({ zentao: { baseUrl, ...zentaoAccount }, dataDir });
    expect(await restarted.approve()).toMatchObject([{ state: 'success' }]);
    expect([...zentao.bugs.values()].filter(({ title }) => title === 'shot')).toMatchObject([{ files: [4] }]);
  });
});

test('screenshots go up again when their sign-in ends', async () => {
  const { write, zentao, site } = start();
  site.faultFor = ({ isWrite }) => void (!isWrite && zentao.signIns.delete(site.writes[0]?.headers.token));
  const { state } = await write('createBug', { productId: 1, title: 'shot', screenshots: [fileHolding()] });
  expect([state, [...zentao.bugs.values()].at(-1).files.length]).toEqual(['success', 1]);
});

test('only a comment that was not stored at all makes a write partial', async () => {
  const { write, zentao } = start();
  zentao.rewrite = () => '';
  const ended = await write(...resolving(101, { comment: 'Done' }));
  expect([ended.state, word(ended.reason), said(ended)]).toEqual([
    'failed',
    expect.stringMatching(/part/i),
    expect.stringMatching(/Now as proposed: Status.*Comment was not stored/),
  ]);
});

test("a colleague's hours beside ours do not make ours partial", async () => {
  const { write, zentao, site } = start();
  const task = zentao.tasks.get(42);
  site.faultFor = ({ isWrite }) => {
    if (isWrite) zentao.record(Object.assign(task, { consumed: 4 }), { actor: 'marco', action: 'recordworkhour' });
  };
  expect((await write('updateTask', { taskId: 42, action: 'log', hours: 1 })).state).toBe('success');
  expect(task.consumed).toBe(5);
});

test("18.10's answer with an earlier bug is a failure that names it, and never our new bug", async () => {
  const { write, zentao } = start('18.10');
  const twin = zentao.addBug({ title: 'Twin', openedBy: ME });
  const ended = await write('createBug', { productId: 1, title: 'Twin', steps: 'Other steps' });
  expect([ended.state, ended.steps[0].created]).toEqual(['failed', undefined]);
  expect(said(ended)).toContain(`made no new bug. It answered with bug #${twin.id}`);
});

test('a bug that ZenTao named but does not show is in doubt', async () => {
  const { write, evidence, site } = start();
  site.faultFor = ({ url }) =>
    /bugs\/\d+$/.test(url.pathname) ? { when: 'before', reply: { status: 404 } } : undefined;
  const { id, state } = await write('createBug', { productId: 1, title: 'Hidden' });
  expect([state, (await evidence(id)).suggested]).toEqual(['indeterminate', 'unknown']);
});

test('every write that reads show late is a success', async () => {
  const { write, site } = start();
  site.readLag = { reads: 2 };
  for (const [tool, args] of EVERY_WRITE) expect([tool, (await write(tool, args)).state]).toEqual([tool, 'success']);
  expect(site.writes).toHaveLength(EVERY_WRITE.length);
});

test("a copy list that the first release guarded in ZenTao's order has not drifted", () => {
  const mailto = ['tangning', 'marco'];
  const guards = [{ field: 'mailto', label: 'Copy to', before: mailto, shown: mailto, exact: true }];
  const [step] = upgradedOperation({ steps: [{ guards }], changes: [] }).steps;
  expect(findDrift(step.guards, new Names().values({ mailto }), [], [])).toEqual([]);
});

test.each([408, 429, 400])('a gateway that answers %i after ZenTao applied it causes no repeat', async (status) => {
  const { write, site } = start();
  site.failNextWrite({ when: 'after', reply: { status } }, EVERY_WRITE.length);
  for (const [tool, args] of EVERY_WRITE) expect([tool, (await write(tool, args)).state]).toEqual([tool, 'success']);
  expect(site.writes).toHaveLength(EVERY_WRITE.length);
});
