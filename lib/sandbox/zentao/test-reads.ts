import { error, guarded, type Handler, json, list, newestFirst, paged, productShownFor } from './exchange.ts';
import { localTime, type ZentaoState } from './state.ts';
import { buildName, escaped, executionName, person, plain, utc } from './views.ts';

export interface TestResult {
  id: number;
  /** The test run, or 0. */
  run: number;
  account: string;
  at: number;
  result: string;
  steps: { result: string; real: string }[];
}

export interface TestCase {
  id: number;
  product: number;
  story: number;
  title: string;
  type: string;
  pri: number;
  precondition: string;
  module?: number;
  openedBy?: string;
  version?: number;
  steps: { desc: string; expect: string }[];
  /** Oldest first. */
  results: TestResult[];
  deleted?: boolean;
}

export interface TestRun {
  id: number;
  product: number;
  execution: number;
  name: string;
  build: string;
  owner: string;
  status: 'wait' | 'doing' | 'done';
  cases: number[];
  deleted?: boolean;
}

const RUN_STATUSES = { wait: '未开始', doing: '进行中', done: '已关闭' };
/** A case in a run is a row with an id of its own. */
export const runOfRow = (row: number) => Math.floor(row / 1000);
const rowIdOf = (run: number, testCase: number) => run * 1000 + testCase;

function caseRow(state: ZentaoState, { results, steps, ...row }: TestCase, run?: number) {
  const last = results.findLast((result) => !run || result.run === run);
  const lastRun = { lastRunResult: last?.result ?? '', lastRunner: last?.account ?? '', lastRunDate: utc(last?.at) };
  return {
    ...row,
    ...lastRun,
    title: plain(state, row.title),
    precondition: escaped(row.precondition),
    status: 'normal',
    version: row.version ?? 1,
  };
}

function stepsOf({ steps }: TestCase) {
  return steps.map(({ desc, expect }, index) => ({
    id: index + 1,
    type: 'step',
    desc: escaped(desc),
    expect: escaped(expect),
  }));
}

function runRow(state: ZentaoState, { cases, ...run }: TestRun) {
  const names = { buildName: buildName(state, run.build), executionName: executionName(state, run.execution) };
  return { ...run, ...names, name: plain(state, run.name), owner: person(state, run.owner) };
}

export const testReads: Record<string, Handler> = {
  '/products/:id/testcases'(exchange) {
    const { state, query, id } = exchange;
    // 18.x lists only automated cases here, unless it is asked for a search.
    const isListed = !state.versionName.startsWith('18.') || query.get('status') === 'bysearch';
    const cases = newestFirst(state.cases).filter((row) => isListed && row.product === productShownFor(state, id));
    const data = list(exchange, 'testcases', cases, (row) => ({ ...caseRow(state, row), id: `case_${row.id}` }));
    // 18.3 counts them all, and gives one.
    return json(
      state.versionName === '18.3' ? { ...data, testcases: cases.slice(-1).map((row) => caseRow(state, row)) } : data,
    );
  },
  '/executions/:id/testcases'(exchange) {
    const { state, query, id } = exchange;
    const isInSprint = ({ story }: TestCase) =>
      newestFirst(state.tasks).some((task) => story && task.story === story && task.execution === id);
    const cases = newestFirst(state.cases).filter(
      (row) => isInSprint(row) && row.product === Number(query.get('product')),
    );
    return json(list(exchange, 'cases', cases, (row) => caseRow(state, row)));
  },
  '/testcases/:id'(exchange) {
    const found = exchange.state.cases.get(exchange.id);
    if (!found) return error('404 Not found', 404);
    return guarded(exchange, found.product, { ...caseRow(exchange.state, found), steps: stepsOf(found) });
  },
  '/testcases/:id/results'({ state, id }) {
    const found = state.cases.get(id);
    const results = found?.results.toReversed().map((result) => ({
      id: result.id,
      run: result.run && rowIdOf(result.run, id),
      task: result.run,
      version: 1,
      caseResult: result.result,
      lastRunner: result.account,
      date: localTime(result.at),
      stepResults: stepsOf(found).map((step, index) => ({
        ...step,
        result: result.steps[index]?.result ?? '',
        real: escaped(result.steps[index]?.real ?? ''),
      })),
    }));
    return json({ results: results ?? [] });
  },
  '/testtasks'(exchange) {
    const { state, query } = exchange;
    const runs = state.runs.filter(({ product }) => product === productShownFor(state, Number(query.get('product'))));
    const translated = ({ status }: TestRun) => !state.isOld && { status: RUN_STATUSES[status], rawStatus: status };
    return json(
      list(exchange, 'testtasks', runs.toReversed(), (run) => ({ ...runRow(state, run), ...translated(run) })),
    );
  },
  '/testtasks/:id'(exchange) {
    const { state, id } = exchange;
    const run = state.runs.find((row) => row.id === id);
    if (!run) return error('请检查测试单的产品是否与迭代相关联');
    const testcases = paged(
      exchange,
      newestFirst(state.cases).filter((row) => run.cases.includes(row.id)),
    ).rows.map((row) => ({ ...caseRow(state, row, id), id: rowIdOf(id, row.id), case: row.id }));
    return guarded(exchange, run.product, { ...runRow(state, run), testcases });
  },
};
