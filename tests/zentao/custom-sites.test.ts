import { describe, expect, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { fileHolding, resolving, useZentao, VERSIONS } from './support.ts';

const start = useZentao();
const FILING = { productId: 1, title: 'Totals are off' };
const changeOf = ({ changes }, field) => changes.find((change) => change.field === field);
const newest = (zentao) => [...zentao.bugs.values()].at(-1);

function addBranches(zentao) {
  zentao.products[0].branches = { 1: 'iOS', 2: 'Android' };
  zentao.builds.push(
    { id: 31, product: 1, name: 'ios-1', branch: 1 },
    { id: 32, product: 1, name: 'android-1', branch: 2 },
  );
  zentao.modules.push({ id: 9, product: 1, path: '/Push', branch: 2 });
}

describe.each(VERSIONS)('on %s', (version) => {
  test('nothing is handed to a deleted person, by default or by undo', async () => {
    const { call, refusal, approve, zentao } = start(version);
    for (const account of ['shenyue', 'marco']) zentao.user(account).deleted = true;
    expect(await refusal(...resolving(101))).toMatch(/沈悦 \(shenyue\), whose account is deleted.*luhang/);
    expect(await refusal('activateBug', { bugId: 106 })).toMatch(/marco.*deleted/);
    zentao.bugs.get(101).assignedTo = 'marco';
    await call(...resolving(101, { assignedTo: 'luhang' }));
    const [{ id, state }] = await approve();
    expect(state).toBe('success');
    expect(await refusal('undoOperations', { operation_ids: [id] })).toMatch(/"marco" is deleted/);
  });

  test("a bug takes its build's branch, and no other branch's build or module", async () => {
    const { call, refusal, approve, zentao } = start(version);
    addBranches(zentao);
    expect((await call('getOptions', { kind: 'builds', productId: 1 })).rows).toContainEqual(['31', 'ios-1', 'iOS']);
    expect(await refusal('createBug', { ...FILING, openedBuild: ['ios-1'], module: 'Push' })).toMatch(/one branch/);
    const { operation_id: bugId } = await call('createBug', { ...FILING, openedBuild: ['ios-1', 'v2.3.0'] });
    expect(await refusal(...resolving(bugId, { resolvedBuild: 'android-1' }))).toMatch(/\(Android\) is on another/);
    expect(await refusal('editBug', { bugId, fields: { module: 'Push' } })).toMatch(/another branch/);
    await call(...resolving(bugId, { resolvedBuild: 'ios-1' }));
    const [created, resolved] = await approve();
    expect([created.state, resolved.state, changeOf(created, 'branch').after]).toEqual(['success', 'success', 'iOS']);
    expect(newest(zentao).branch).toBe(1);
  });

  test('a bug in a shadow product joins its project', async () => {
    const { call, approve, zentao } = start(version);
    zentao.products[0].shadow = true;
    await call('createBug', FILING);
    const [created] = await approve();
    expect([created.state, changeOf(created, 'project').after, newest(zentao).project]).toEqual([
      'success',
      '秋季大促',
      2,
    ]);
  });

  test("the site's lists decide", async () => {
    const { call, refusal, approve, zentao } = start(version);
    zentao.custom.lists = {
      resolutionList: { fixed: '已解决', configfix: '配置修复' },
      severityList: { 3: '3', 5: '5' },
      priList: { 3: '3', 6: '6' },
    };
    expect(await refusal(...resolving(101, { resolution: 'external' }))).toMatch(/no resolution "external".*configfix/);
    expect(await refusal('createBug', { ...FILING, severity: 1 })).toMatch(/no severity "1"/);
    expect(await refusal('confirmBug', { bugId: 103, pri: 1 })).toMatch(/no priority "1"/);
    await call(...resolving(101, { resolution: '配置修复' }));
    await call('editBug', { bugId: 102, fields: { severity: 5, pri: 6 } });
    expect(await approve()).toMatchObject([{ state: 'success' }, { state: 'success' }]);
    expect([zentao.bugs.get(101).resolution, zentao.bugs.get(102).severity]).toEqual(['configfix', 5]);
  });

  test('a closed product or sprint is refused where the site keeps it read-only, even once approved', async () => {
    const { call, refusal, approve, zentao } = start(version);
    zentao.custom.locksClosed = true;
    await call('addComment', { bugId: 101, comment: 'x' });
    zentao.products[0].status = 'closed';
    zentao.executions[1].status = 'closed';
    for (const write of [resolving(102), ['createBug', FILING], ['addComment', { storyId: 31, comment: 'x' }]]) {
      expect(await refusal(...write)).toMatch(/keeps product 1 read-only/);
    }
    expect(await refusal('addComment', { taskId: 43, comment: 'x' })).toMatch(/keeps execution 4 read-only/);
    const [{ state, reason }] = await approve();
    expect([state, word(reason)]).toEqual(['failed', expect.stringContaining('read-only')]);
  });

  test('the card of a reopening shows the story that the bug forgets', async () => {
    const { call, approve, zentao } = start(version);
    zentao.bugs.get(106).toStory = 31;
    await call('activateBug', { bugId: 106 });
    const [reopened] = await approve();
    expect(changeOf(reopened, 'toStory')).toMatchObject({ before: '31', after: null });
    expect(reopened).toMatchObject({ state: 'success' });
    expect(reopened.steps[0].sideEffects ?? []).toEqual([]);
  });
});

test('a required field is asked for first where the site tells, and named as the likely cause elsewhere', async () => {
  const telling = start('22.4');
  telling.zentao.custom.required = ['module', 'deadline'];
  expect(await telling.refusal('createBug', { ...FILING, module: '结算' })).toMatch(/requires: Deadline/);
  const { call, approve, zentao } = start('21.7.5');
  zentao.custom.required = ['deadline'];
  await call('createBug', FILING);
  const [{ state, steps }] = await approve();
  expect([state, steps[0].notes.map((note) => word(note)).join()]).toEqual([
    'failed',
    expect.stringContaining('Most likely'),
  ]);
});

test.each(['18.3', '17.8'])('%s takes a comment, though its form has no page', async (version) => {
  const { call, approve, zentao } = start(version);
  await call('addComment', { bugId: 101, comment: 'x' });
  expect(await approve()).toMatchObject([{ state: 'success' }]);
  expect(
    zentao.bugs
      .get(101)
      .history.map(({ comment }) => comment)
      .slice(2),
  ).toEqual(['x']);
});

test('17.8 is refused a form until the account has saved its preferences', async () => {
  const { refusal, zentao } = start('17.8');
  zentao.user('chenxi').lacksPreferences = true;
  expect(await refusal('addComment', { bugId: 101, comment: 'x' })).toMatch(/preferences/);
  expect(await refusal('editBug', { bugId: 101, fields: { pri: 2 } })).toMatch(/preferences/);
});

test('what 16.5 cannot do is refused first, and the health check lists it', async () => {
  const { call, refusal, zentao } = start('17.8');
  zentao.versionName = '16.5';
  expect(await refusal(...resolving(101))).toMatch(/from 17\.0 on/);
  expect(await refusal('updateTask', { taskId: 44, action: 'reopen', left: 1 })).toMatch(/from 17\.0 on/);
  expect(await refusal('addComment', { bugId: 101, comment: 'x', files: [fileHolding()] })).toMatch(/attach/);
  expect((await call('healthCheck')).cannot).toEqual([
    'resolve, reopen, assign, confirm or close a bug',
    'reopen a task',
    'edit a bug or a task',
    'attach files to a bug or a task or a story',
  ]);
});

test('17.0 takes a comment through its form', async () => {
  const { write, zentao } = start('17.8');
  zentao.versionName = '17.0';
  expect(await write('addComment', { bugId: 101, comment: 'x' })).toMatchObject({ state: 'success' });
});

test.each([
  ['18.10', true],
  ['22.4', false],
])('on %s, a warning for a second case of one title is %s', async (version, isWarned) => {
  const { call } = start(version);
  const warns = async (step) => {
    const reply = await call('createWork', { kind: 'case', productId: 1, title: '正常流程', steps: [{ step }] });
    return /30 seconds/.test(JSON.stringify(reply));
  };
  expect([await warns('one'), await warns('two')]).toEqual([false, isWarned]);
});

test('18.10 warns of a title that it would take for a double click', async () => {
  const { call, approve } = start('18.10');
  const filing = (steps) => call('createBug', { productId: 1, title: '金额错误', steps });
  expect(JSON.stringify(await filing('one'))).not.toMatch(/30 seconds/);
  expect(JSON.stringify(await filing('two'))).toMatch(/30 seconds/);
  expect(await approve()).toMatchObject([{ state: 'success' }, { state: 'failed' }]);
  expect(JSON.stringify(await filing('three'))).toMatch(/30 seconds/);
});
