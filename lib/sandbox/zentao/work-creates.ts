// New tasks, stories, builds and test cases, and results. Like ZenTao, these check little of what they are sent.
import { type Exchange, error, type Handler, json, page, stored, storedHtml } from './exchange.ts';
import { runOfRow } from './test-reads.ts';
import { storyDetail, taskDetail } from './views.ts';

type Rows = Record<string, string>[];

const RESULTS = ['fail', 'blocked'];

const text = (value: unknown = '') => String(value);
const number = (value: unknown = 0) => Number(value);
const nothing = (status: number) => new Response('', { status });
const nextId = (ids: number[]) => Math.max(0, ...ids) + 1;

/** Before 20, the API checks no privilege. */
function privileged(privilege: string, handler: Handler): Handler {
  return (exchange) =>
    exchange.state.isOld || exchange.user.privileges.includes(privilege)
      ? handler(exchange)
      : error('Access not allowed', 403);
}

function createTask(exchange: Exchange): Response {
  const { state, body, user, id } = exchange;
  if (!body.name || !body.type || !body.estStarted || !body.deadline) return error('不能为空。');
  if (text(body.deadline) < text(body.estStarted)) return error({ deadline: ['『截止日期』应当不小于『预计开始』。'] });
  if (state.isOld && body.assignedTo === '') return nothing(201);
  const hours = number(body.estimate);
  const task = state.addTask({
    ...{ execution: id, title: stored(state, body.name), openedBy: user.account, type: text(body.type) },
    assignedTo: Array.isArray(body.assignedTo) && !state.isOld ? 'Array' : text(body.assignedTo),
    ...{ estimate: hours, left: hours, estStarted: text(body.estStarted), deadline: text(body.deadline) },
    ...{ story: number(body.story), module: number(body.module), desc: storedHtml(state, body.desc, 'steps') },
    pri: number(body.pri ?? (state.isOld ? 0 : 3)),
  });
  return json(taskDetail(exchange, task), 201);
}

function createStory(exchange: Exchange): Response {
  const { state, body, user, query, id } = exchange;
  if (!body.title || !body.spec || !body.pri || !body.category) return error('不能为空。');
  if (!body.reviewer && !state.isBefore('22')) return nothing(500);
  const isDraft = (state.isBefore('22') ? (query.get('status') ?? 'draft') : body.status) === 'draft';
  const story = state.addStory({
    ...{ product: id, title: stored(state, body.title), openedBy: user.account, pri: number(body.pri) },
    ...{ spec: storedHtml(state, body.spec, 'steps'), verify: storedHtml(state, body.verify, 'steps') },
    ...{ category: text(body.category), estimate: number(body.estimate), module: number(body.module) },
    branch: number(body.branch),
    status: isDraft ? 'draft' : 'reviewing',
    assignedTo: state.version === '18.10' ? text(body.assignedTo) : '',
  });
  return json(storyDetail(exchange, story));
}

function assignStory(exchange: Exchange): Response {
  const { state, body, user, id } = exchange;
  const story = state.stories.get(id);
  if (!story) return error('error');
  story.assignedTo = text(body.assignedTo);
  state.record(story, { actor: user.account, action: 'assigned', extra: story.assignedTo });
  return json(storyDetail(exchange, story));
}

export function createBuild({ state, body }: Exchange): Response {
  const [name, product] = [stored(state, body.name), number(body.product)];
  const branch = body.branch === undefined ? undefined : number([body.branch].flat()[0]);
  if (
    state.builds.some(
      (build) => build.product === product && build.name === name && (build.branch ?? 0) === (branch ?? 0),
    )
  ) {
    return state.isOld ? error({ name: ['『名称编号』已经有这条记录了。'] }) : nothing(201);
  }
  const id = nextId(state.builds.map((build) => build.id));
  const made = { execution: number(body.execution), builder: text(body.builder), date: text(body.date) };
  state.builds.push({ id, product, name, branch, ...made, desc: storedHtml(state, body.desc, 'steps') });
  return json({ id }, 201);
}

function createCase({ state, body, user, id: product }: Exchange): Response {
  if (!body.title || !body.type || !body.pri || !body.steps) return error('不能为空。');
  const id = nextId([...state.cases.keys()]);
  const steps = (body.steps as Rows)
    .filter(({ desc }) => desc)
    .map(({ desc, expect }) => ({ desc: stored(state, desc, 'steps'), expect: stored(state, expect, 'steps') }));
  state.cases.set(id, {
    ...{ id, product, title: stored(state, body.title), type: text(body.type), pri: number(body.pri), steps },
    ...{ story: number(body.story), module: number(body.module), openedBy: user.account, results: [] },
    precondition: stored(state, body.precondition, 'steps'),
  });
  return json({ id });
}

/** A step that is left out, or whose result is no known word, passes. */
function addResult({ state, user }: Exchange, run: number, id: number, given: Rows): Response {
  const testCase = state.cases.get(id);
  if (!testCase || !state.runs.some((row) => row.id === run && row.cases.includes(id))) return nothing(500);
  const steps = given.map(({ result = '', real }) => ({ result, real: stored(state, real, 'comment') }));
  testCase.results.push({
    id: nextId([...state.cases.values()].flatMap(({ results }) => results.map((result) => result.id))),
    ...{ run, account: user.account, at: Date.now(), steps },
    result: RESULTS.find((bad) => steps.some(({ result }) => result === bad)) ?? 'pass',
  });
  return page('');
}

function recordResult(exchange: Exchange): Response {
  const { state, query, body, id } = exchange;
  if (state.version === '18.3') return nothing(500);
  // 17.8 stores results that belong to no step.
  const steps = state.version === '17.8' ? [] : ((body.steps ?? []) as Rows);
  return addResult(exchange, number(query.get('testtask')), id, steps);
}

export function recordByForm(exchange: Exchange, row: number): Response {
  const { steps = [], reals = [], case: id } = exchange.body as { steps?: string[]; reals?: string[]; case?: string };
  const given = steps.map((result, index) => ({ result, real: reals[index] ?? '' }));
  return addResult(exchange, runOfRow(row), number(id), given);
}

export const workCreates: Record<string, Handler> = {
  '/executions/:id/tasks': privileged('task-create', createTask),
  '/products/:id/stories': privileged('story-create', createStory),
  '/stories/:id/assign': privileged('story-assignto', assignStory),
  '/projects/:id/builds': privileged('build-create', (exchange) =>
    exchange.state.version === '18.3' ? error({ execution: '迭代不能为空。' }) : createBuild(exchange),
  ),
  '/products/:id/testcases': privileged('testcase-create', createCase),
  '/testcases/:id/results': privileged('testtask-runcase', recordResult),
};
