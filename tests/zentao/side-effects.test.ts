// What comparing a real site's database before and after each write showed: it is avoided, or it is on the card.
import { describe, expect, test } from 'vitest';
import { fileHolding, useZentao } from './support.ts';

const start = useZentao();

const editingTask = ['updateTask', { taskId: 42, action: 'edit', pri: 1 }];
const editingBug = (fields, bugId = 101) => ['editBug', { bugId, fields }];
const creating = (kind, rest = {}) => ['createWork', { kind, productId: 1, title: `New ${kind}`, ...rest }];
const story = (rest = {}) => creating('story', { description: 'Why', reviewer: 'marco', ...rest });
const testCase = (rest = {}) => creating('case', { steps: [{ step: 'Open' }], ...rest });
const undoing = ({ id }) => ['undoOperations', { operation_ids: [id] }];
const codesOf = ({ notes }) => notes.map(({ code }) => code.replace('zentao.', ''));
const changeOf = ({ changes }, name) => changes.find(({ field }) => field === name);
const sideEffectsOf = ({ steps }) => steps.flatMap(({ sideEffects = [] }) => sideEffects);

describe('an edit on 22.4', () => {
  test("keeps a task's story, even one that was linked after queuing, and so does an undo", async () => {
    const { call, approve, write, zentao } = start();
    const task = Object.assign(zentao.tasks.get(42), { story: 0 });
    await call(...editingTask);
    task.story = 31;
    expect([(await approve())[0].state, task.story]).toEqual(['success', 31]);
    const undone = await write(...undoing(await write('updateTask', { taskId: 42, action: 'finish' })));
    expect([undone.state, task.status, task.story]).toEqual(['success', 'doing', 31]);
  });

  test("keeps a bug's task, case, plan and test run", async () => {
    const { write, zentao } = start();
    zentao.plans.set(7, { id: 7 });
    const links = { task: 42, case: 51, plan: 7, testtask: 61 };
    const bug = Object.assign(zentao.bugs.get(101), links);
    expect(codesOf(await write(...editingBug({ pri: 2 })))).toEqual([]);
    expect(bug).toMatchObject({ pri: 2, ...links });
  });

  test('works where what is linked has been deleted, and warns of the link', async () => {
    const { call, approve, zentao } = start();
    Object.assign(zentao.bugs.get(101), { task: 41, case: 51, plan: 7, testtask: 61 });
    zentao.plans.set(7, { id: 7, deleted: true });
    zentao.runs.find(({ id }) => id === 61).deleted = true;
    zentao.tasks.get(42).story = 31;
    for (const gone of [zentao.stories.get(31), zentao.tasks.get(41), zentao.cases.get(51)]) gone.deleted = true;
    expect((await call(...editingTask)).notes.join()).toMatch(/drop the link to story #31/);
    expect((await call(...editingBug({ pri: 2 }))).notes.join()).toMatch(
      /task #41.*test case #51.*plan #7.*test run #61/,
    );
    expect(await approve()).toMatchObject([{ state: 'success' }, { state: 'success' }]);
  });

  test('keeps the link that a pending edit puts in place of a deleted one', async () => {
    const { call, approve, zentao } = start();
    const bug = Object.assign(zentao.bugs.get(101), { task: 41 });
    zentao.tasks.get(41).deleted = true;
    await call(...editingBug({ task: 42 }));
    await call(...editingBug({ pri: 2 }));
    const [, second] = await approve();
    expect([second.state, codesOf(second), bug.task]).toEqual(['success', [], 42]);
  });

  test('is not sent if a colleague has put another link in place of a deleted one', async () => {
    const { call, approve, zentao } = start();
    const bug = Object.assign(zentao.bugs.get(101), { task: 41 });
    const task = Object.assign(zentao.tasks.get(42), { story: 31 });
    for (const gone of [zentao.stories.get(31), zentao.tasks.get(41)]) gone.deleted = true;
    await call(...editingBug({ pri: 2 }));
    await call(...editingTask);
    [bug.task, task.story] = [43, 32];
    const unsent = { state: 'failed', reason: { values: { cause: { code: 'zentao.relinked' } } } };
    expect(await approve()).toMatchObject([unsent, unsent]);
    expect([bug.task, task.story]).toEqual([43, 32]);
  });

  test('can be followed by another, though it has dropped a deleted link', async () => {
    const { call, approve, zentao } = start();
    zentao.bugs.get(101).task = 41;
    zentao.tasks.get(41).deleted = true;
    await call(...editingBug({ pri: 2 }));
    await call(...editingBug({ severity: 4 }));
    expect(await approve()).toMatchObject([{ state: 'success' }, { state: 'success' }]);
  });

  test('keeps a link to what the site fails to show', async () => {
    const { write, zentao, site } = start();
    const bug = Object.assign(zentao.bugs.get(101), { task: 42 });
    site.faultFor = ({ url }) =>
      url.pathname.endsWith('/tasks/42') ? { when: 'before', reply: { status: 500 } } : undefined;
    expect([codesOf(await write(...editingBug({ pri: 2 }))), bug.task]).toEqual([[], 42]);
  });

  test("keeps a task's link to a user requirement", async () => {
    const { write, zentao } = start();
    zentao.stories.get(31).isRequirement = true;
    const task = Object.assign(zentao.tasks.get(42), { story: 31 });
    expect([codesOf(await write(...editingTask)), task.story]).toEqual([['storyStage'], 31]);
  });
});

test.each([
  ['22.4', ['parentFollows', 'storyStage', 'confirmsDesign']],
  ['21.7.5', ['parentFollows', 'storyStage', 'confirmsDesign']],
  ['18.10', ['parentFollowsAll']],
  ['18.3', ['parentFollowsAll', 'blanksParentStart']],
])("on %s, the card of a child task's edit says %j", async (version, codes) => {
  const { write, zentao } = start(version);
  Object.assign(zentao.tasks.get(42), { story: 31, parent: 41, design: 1 });
  expect(codesOf(await write(...editingTask))).toEqual(codes);
});

test.each([
  ['21.7.5', 'start', 'storyStage'],
  ['18.10', 'start', 'stageStays'],
  ['18.10', 'reopen', 'storyStage'],
])("on %s, undoing a task's %s says %s", async (version, action, code) => {
  const { write, zentao } = start(version);
  const closed = { status: 'closed', assignedTo: 'closed', closedBy: 'marco', closedDate: Date.now() - 60_000 };
  Object.assign(zentao.tasks.get(41), { story: 31 }, action === 'reopen' && closed);
  const undone = await write(...undoing(await write('updateTask', { taskId: 41, action })));
  expect(codesOf(undone).filter((each) => /stage/i.test(each))).toEqual([code]);
});

test.each([
  ['22.4', undefined],
  ['18.10', 'done'],
])('on %s, a done task whose story has changed is closed with the reason %s', async (version, reason) => {
  const { write, zentao } = start(version);
  const task = Object.assign(zentao.tasks.get(42), { status: 'done', left: 0, oldStory: { spec: 'old', verify: '' } });
  const closed = await write('updateTask', { taskId: 42, action: 'close' });
  expect([changeOf(closed, 'closedReason')?.after, task.closedReason]).toEqual([reason, reason]);
});

test.each([
  ['22.4', 'an edit', true],
  ['22.4', 'a file', false],
  ['18.10', 'a file', true],
])('on %s, whether %s confirms a resolved bug, and says so, is %s', async (version, what, confirms) => {
  const { write, zentao } = start(version);
  const bug = Object.assign(zentao.bugs.get(106), { confirmed: 0 });
  const change = what === 'a file' ? { files: [fileHolding()] } : { fields: { keywords: 'new' } };
  const ended = await write('editBug', { bugId: 106, ...change });
  expect([codesOf(ended).includes('alsoConfirms'), bug.confirmed === 1]).toEqual([confirms, confirms]);
  expect(sideEffectsOf(ended)).toEqual([]);
});

test('resolving in a build says what that links, and so does an undo that resolves again', async () => {
  const { write } = start();
  const resolve = (bugId, resolvedBuild) =>
    write('resolveBug', { bugId, resolution: { resolution: 'fixed', resolvedBuild } });
  expect(codesOf(await resolve(102, 'trunk'))).not.toContain('joinsBuild');
  expect(codesOf(await resolve(101, 'v2.4.0'))).toContain('joinsBuild');
  expect(codesOf(await write(...undoing(await write('activateBug', { bugId: 101 }))))).toContain('joinsBuild');
});

test("putting a bug's story back shows its plain title, and says that the latest version is linked", async () => {
  const { write, zentao } = start();
  zentao.stories.get(31).title = 'R&D <b>';
  zentao.bugs.get(101).story = 31;
  const cleared = await write('editBug', { bugId: 101, clear: ['story'] });
  expect(changeOf(cleared, 'story').before).toBe('#31 R&D <b>');
  expect(codesOf(await write(...undoing(cleared)))).toEqual(['linksLatest']);
});

test("a card and its choices call systems and modules by the site's names", async () => {
  const { call, approve, write, review, zentao } = start();
  zentao.modules.push({ id: 9, product: 1, path: '/R&D' });
  const bug = Object.assign(zentao.bugs.get(101), { os: 'linux' });
  const { operation_id } = await call(...editingBug({ os: 'Windows 11, linux', module: 'R&D' }));
  const { editable } = await review.operation(operation_id);
  const [edited] = await approve();
  expect(changeOf(edited, 'os')).toMatchObject({ before: 'Linux', after: 'Windows 11, Linux' });
  expect(editable.find(({ path }) => path.at(-1) === 'os').choices).toContain('Windows 11');
  expect(bug).toMatchObject({ os: 'win11,linux', module: 9 });
  expect(changeOf(await write(...undoing(edited)), 'os')).toMatchObject({ after: 'Linux' });
  expect(changeOf(await write(...story({ module: 'R&D' })), 'module').after).toBe('/R&D');
  expect(changeOf(await write('createBug', { productId: 1, title: 'x', os: 'win11' }), 'os').after).toBe('Windows 11');
});

test("a story goes on its module's branch, and a case says that it cannot", async () => {
  const { write, zentao } = start();
  zentao.products[0].branches = { 1: 'iOS' };
  zentao.modules.push({ id: 9, product: 1, path: '/Push', branch: 1 });
  const made = await write(...story({ module: 'Push' }));
  const { id, branch } = [...zentao.stories.values()].at(-1);
  expect([made.state, changeOf(made, 'branch').after, branch]).toEqual(['success', '#1', 1]);
  expect(codesOf(await write(...testCase({ storyId: id, module: '购物车' })))).toContain('caseOnMainBranch');
  expect(codesOf(await write(...testCase({ module: 'Push' })))).toEqual(['caseOnMainBranch']);
  expect(codesOf(await write(...testCase({ module: '购物车' })))).toEqual([]);
});

test.each([
  ['22.4', []],
  ['18.10', ['outsideProject']],
])("on %s, a shadow product's story says that its project lacks it, and a case says %j", async (version, codes) => {
  const { write, zentao } = start(version);
  zentao.products[0].shadow = true;
  expect(codesOf(await write(...story()))).toEqual(['outsideProject']);
  expect(codesOf(await write(...testCase()))).toEqual(codes);
});

test("a task for another sprint's story also tells of the story's stage", async () => {
  const ended = await start().write(...creating('task', { execution: '3', storyId: 31 }));
  expect(codesOf(ended).slice(0, 2)).toEqual(['storyOutsideSprint', 'storyStage']);
});

test('on 16.5, a new bug keeps its screenshot', async () => {
  const { write, zentao } = start('17.8');
  zentao.versionName = '16.5';
  expect((await write('createBug', { productId: 1, title: 'x', screenshots: [fileHolding()] })).state).toBe('success');
  expect([...zentao.bugs.values()].at(-1).files).toHaveLength(1);
});

describe('on 17.0', () => {
  const startOld = () => {
    const gate = start('17.8');
    gate.zentao.versionName = '17.0';
    return gate;
  };

  test('a new bug keeps its system, and its case in the latest version', async () => {
    const { write, zentao } = startOld();
    zentao.cases.get(51).version = 3;
    await write('createBug', { productId: 1, title: 'one', case: 51 });
    await write('createBug', { productId: 1, title: 'two', os: 'linux' });
    expect([...zentao.bugs.values()].slice(-2)).toMatchObject([{ case: 51, caseVersion: 3 }, { os: 'linux' }]);
  });

  test('a story in review is a draft, and the site decides on one without a reviewer', async () => {
    const { write } = startOld();
    expect(changeOf(await write(...story()), 'status').after).toBe('draft');
    const unreviewed = await write(...story({ title: 'Another story', reviewer: undefined }));
    expect([changeOf(unreviewed, 'status'), codesOf(unreviewed)]).toEqual([undefined, ['storyMayBeActive']]);
  });
});
