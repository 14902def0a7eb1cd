// Tasks, stories, builds, cases and results, on a real ZenTao (`npm run test:live`) and on the stand-in (`npm test`).
import { decodeXML } from 'entities/decode';
import { expect, test } from 'vitest';
import { recordsOf, startGateway } from '../support/gateway.ts';

const AWKWARD = 'a < b && c > "d" &amp; 中文\n\n  indented\nlast';
const unique = (text) => `${text} ${Math.random().toString(36).slice(2)}`;
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** What a task keeps in its own row, less the stamps that any change moves. */
const TASK_COLUMNS = [
  ...[
    'name',
    'desc',
    'type',
    'pri',
    'color',
    'keywords',
    'mailto',
    'project',
    'execution',
    'module',
    'story',
    'parent',
  ],
  ...['status', 'assignedTo', 'estimate', 'consumed', 'left', 'estStarted', 'deadline', 'realStarted', 'mode'],
  ...['finishedBy', 'finishedDate', 'canceledBy', 'canceledDate', 'closedBy', 'closedDate', 'closedReason'],
];

/** `site()` gives `{ baseUrl, account, password, productId }`, for an account that may create all four kinds. */
export function zentaoWork(site) {
  async function connect() {
    const { baseUrl, account: me, password, productId } = site();
    const gateway = startGateway({ zentao: { baseUrl, account: me, password, products: [productId] } });
    const { call, approve } = gateway;
    const ask = async (path, init?) => (await fetch(`${baseUrl}/api.php/v1${path}`, init)).json();
    const { token } = await ask('/tokens', { method: 'POST', body: JSON.stringify({ account: me, password }) });
    const raw = (path) => ask(path, { headers: { Token: token } });
    const options = async (kind) => recordsOf(await call('getOptions', { kind, productId }));
    /** Queues the calls, approves them in one review, and expects each to take with no surprise. */
    const carryOut = async (...calls) => {
      for (const [tool, args] of calls) await call(tool, args);
      const ended = await approve();
      const seen = JSON.stringify(ended.map(({ tool, reason, drift, steps }) => ({ tool, reason, drift, steps })));
      expect(new Set(ended.map(({ state }) => state)), seen).toEqual(new Set(['success']));
      expect(ended.flatMap(({ steps }) => steps.flatMap((step) => step.sideEffects ?? []))).toEqual([]);
      expect(seen).not.toMatch(/textDiffers|fieldDiffers/);
      return ended;
    };
    const [execution] = (await options('executions')).sort((a, b) => a.id - b.id);
    const place = { productId, execution: `${execution.id}` };
    return {
      ...gateway,
      ...{ me, productId, place, raw, options, carryOut },
      colleague: (await options('people')).findLast(({ account }) => account !== me).account,
      async newTask(args = {}) {
        const task = { kind: 'task', ...place, title: unique('a<b &amp; "c"'), estimate: 8, assignedTo: me, ...args };
        return createdBy(await carryOut(['createWork', task]))[0];
      },
      async row(id) {
        const task = await raw(`/tasks/${id}`);
        const held = (value) => (/^0000-|^(0|0\.00)$/.test(value) ? null : (value?.account ?? value) || null);
        return Object.fromEntries(
          TASK_COLUMNS.map((column) => [column, [task[column] ?? []].flat().map(held).find(Boolean) ?? null]),
        );
      },
    };
  }
  const createdBy = (ended) => ended.map(({ steps }) => Number(steps[0].created?.key));
  const changedIn = (before, after) =>
    TASK_COLUMNS.filter((column) => JSON.stringify(before[column]) !== JSON.stringify(after[column]));

  test('creates a story, its tasks and a case, and works on a task, as one plan', async () => {
    const { call, carryOut, options, raw, row, me, colleague, productId, place } = await connect();
    const module = (await options('modules')).at(-1);
    const story = {
      kind: 'story',
      productId,
      title: unique('As <a> & "b"'),
      description: AWKWARD,
      acceptance: 'x < 1',
    };
    const task = { kind: 'task', ...place, storyId: '@story' };
    const steps = [{ step: AWKWARD, expect: 'a<b' }, { step: 'second' }];
    const creating = (args, name?) => ({ tool: 'createWork', arguments: args, name });
    const updating = (args) => ({ tool: 'updateTask', arguments: { taskId: '@task', ...args } });
    const plan = [
      creating(
        { ...story, reviewer: me, assignedTo: colleague, module: `#${module.id}`, pri: 1, estimate: 5 },
        'story',
      ),
      creating({ ...task, title: unique('API'), estimate: 3, description: '**bold**', format: 'markdown' }, 'task'),
      creating({ ...task, title: unique('Tests'), type: 'test', assignedTo: colleague, deadline: inDays(3) }),
      creating({ kind: 'case', productId, storyId: '@story', title: unique('a<b'), description: 'p & q', steps }),
      updating({ action: 'assign', assignedTo: colleague }),
      updating({ action: 'start' }),
      updating({ action: 'edit', pri: 1 }),
      updating({ action: 'log', hours: 1 }),
      updating({ action: 'pause' }),
    ];
    const [storyId, first, second, caseId] = createdBy(await carryOut(['queuePlan', { title: 'Split', steps: plan }]));

    const made = await call('getWorkDetail', { storyId });
    expect(made).toMatchObject({ title: story.title, status: 'reviewing', assignedTo: colleague, pri: 1 });
    const inherited = { story: storyId, module: Number(module.id), execution: Number(place.execution) };
    expect(await row(first)).toMatchObject({ ...inherited, status: 'pause', pri: 1, assignedTo: colleague });
    expect((await row(first)).desc).toMatch(/<strong>bold/);
    expect(await row(second)).toMatchObject({ ...inherited, type: 'test', pri: 3, deadline: inDays(3) });
    const testCase = await raw(`/testcases/${caseId}`);
    expect(testCase).toMatchObject({ story: storyId, module: Number(module.id), type: 'feature' });
    expect(testCase.steps.map(({ desc }) => decodeXML(desc))).toEqual([AWKWARD, 'second']);
  });

  test('creates a build that a bug can name, and refuses its name afterwards', async () => {
    const { carryOut, options, refusal, place } = await connect();
    const build = { kind: 'build', ...place, title: unique('v1 <rc> &'), description: AWKWARD };
    const [id] = createdBy(await carryOut(['createWork', build]));
    expect((await options('builds')).find((listed) => Number(listed.id) === id).name).toContain(build.title);
    expect(await refusal('createWork', build)).toContain(`Build #${id} already has the name`);
  });

  test('a bug names a new story, task, case and build, and keeps them through the rest of the plan', async () => {
    const { call, carryOut, options, me, productId, place } = await connect();
    const creating = (kind, args) => ({
      tool: 'createWork',
      name: kind,
      arguments: { kind, title: unique(kind), ...args },
    });
    const links = { story: '@story', task: '@task', case: '@case', openedBuild: ['@build'] };
    const filing = (name, args) => ({ tool: 'createBug', name, arguments: { ...usual, title: unique(name), ...args } });
    const usual = {
      productId,
      module: (await options('modules'))[0].id,
      deadline: '2099-01-01',
      os: 'linux',
      steps: 'x',
    };
    const steps = [
      creating('build', place),
      creating('story', { productId, description: 'x', reviewer: me }),
      creating('task', { ...place, storyId: '@story' }),
      creating('case', { productId, storyId: '@story', steps: [{ step: 'x' }] }),
      filing('linked', links),
      filing('bare'),
      { tool: 'editBug', arguments: { bugId: '@bare', fields: links } },
      ...['@linked', '@bare'].flatMap((bugId) => [
        { tool: 'editBug', arguments: { bugId, fields: { pri: 1 } } },
        { tool: 'resolveBug', arguments: { bugId, resolution: 'fixed', resolvedBuild: '@build' } },
        { tool: 'activateBug', arguments: { bugId } },
      ]),
    ];
    const [, story, task, testCase, ...bugs] = createdBy(await carryOut(['queuePlan', { title: 'Linked', steps }]));
    for (const bugId of bugs.slice(0, 2)) {
      const openedBuild = [steps[0].arguments.title];
      expect(await call('getBugDetail', { bugId })).toMatchObject({ story, task, case: testCase, openedBuild, pri: 1 });
    }
  });

  test('changes only what the card shows at each turn of a task, and takes each turn back', async () => {
    const { carryOut, newTask, options, row, colleague, me, productId } = await connect();
    const story = { kind: 'story', productId, title: unique('Story'), description: 'x', reviewer: me };
    const [storyId] = createdBy(await carryOut(['createWork', story]));
    // In a module without stories, the edit form of 22.4 offers none.
    const module = `#${(await options('modules')).at(-1).id}`;
    const taskId = await newTask({ description: AWKWARD, storyId, module });
    const edit = { title: unique('b<c &amp; d'), description: 'new & <odd>', pri: 1, deadline: inDays(9) };
    const ending = ['finishedBy', 'finishedDate'];
    const closing = ['closedBy', 'closedDate', 'closedReason'];
    const turns = [
      [{ action: 'edit', estimate: 6 }, ['estimate', 'left']],
      [{ action: 'assign', assignedTo: colleague, comment: AWKWARD }, ['assignedTo']],
      [{ action: 'start', left: 5 }, ['status', 'left', 'realStarted']],
      [{ action: 'edit', ...edit }, ['name', 'desc', 'pri', 'deadline']],
      [{ action: 'edit', clear: ['description', 'deadline'] }, ['desc', 'deadline']],
      [{ action: 'pause', comment: AWKWARD }, ['status']],
      [{ action: 'start' }, ['status']],
      [{ action: 'log', hours: 1 }],
      [{ action: 'finish' }, ['status', 'assignedTo', 'left', ...ending]],
      [{ action: 'close', comment: AWKWARD }, ['status', 'assignedTo', ...closing]],
      [{ action: 'reopen', left: 2, comment: AWKWARD }, ['status', 'assignedTo', 'left', ...ending, ...closing]],
    ];
    for (const [args, columns] of turns) {
      const turn = ['updateTask', { taskId, ...args }];
      if (columns) {
        const before = await row(taskId);
        const [{ id }] = await carryOut(turn);
        // From 21 on, finishing cuts the seconds off the start.
        const changed = changedIn(before, await row(taskId)).filter(
          (column) => args.action !== 'finish' || column !== 'realStarted',
        );
        expect(changed, args.action).toEqual(columns);
        await carryOut(['undoOperations', { operation_ids: [id] }]);
        expect(await row(taskId), `undoing ${args.action}`).toEqual(before);
      }
      await carryOut(turn);
    }
    expect(await row(taskId)).toMatchObject({ status: 'doing', assignedTo: me, finishedBy: null });
  }, 300_000);

  test('takes a whole plan of turns back', async () => {
    const { carryOut, newTask, row, colleague } = await connect();
    const taskId = await newTask();
    await carryOut(['updateTask', { taskId, action: 'log', hours: 1 }]);
    const before = await row(taskId);
    const steps = [
      { action: 'assign', assignedTo: colleague },
      { action: 'edit', pri: 2 },
      { action: 'finish' },
      { action: 'close' },
      { action: 'reopen', left: 1 },
      { action: 'pause' },
    ].map((args) => ({ tool: 'updateTask', arguments: { taskId, ...args } }));
    const ended = await carryOut(['queuePlan', { title: 'Round', steps }]);
    const undone = await carryOut(['undoOperations', { operation_ids: ended.map(({ id }) => id) }]);
    expect(undone).toHaveLength(steps.length);
    expect(await row(taskId)).toEqual(before);
  }, 300_000);

  test("records a run's result only with every step", async () => {
    const { carryOut, refusal, raw, productId, me } = await connect();
    const runId = (await raw(`/testtasks?product=${productId}`)).testtasks.at(-1).id;
    const caseId = (await raw(`/testtasks/${runId}`)).testcases[0].case;
    const passes = (await raw(`/testcases/${caseId}`)).steps.map(() => ({ result: 'pass' }));
    expect(await refusal('recordResult', { runId, caseId, steps: passes.slice(1) })).toMatch(
      /one result for each step/,
    );

    const actual = unique(AWKWARD);
    const steps = [...passes.slice(1), { result: 'fail', actual }];
    await carryOut(['recordResult', { runId, caseId, steps: passes }], ['recordResult', { runId, caseId, steps }]);
    const [newest, earlier] = (await raw(`/testcases/${caseId}/results`)).results;
    expect([newest.caseResult, earlier.caseResult, newest.lastRunner]).toEqual(['fail', 'pass', me]);
    expect(newest.stepResults.at(-1).desc).toBeTruthy();
    expect(decodeXML(newest.stepResults.at(-1).real)).toBe(actual);
    const { testcases } = await raw(`/testtasks/${runId}`);
    expect(testcases.find((linked) => linked.case === caseId).lastRunResult).toBe('fail');
  });
}
