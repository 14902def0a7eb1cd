import type { components } from '../../../../generated/zentao/api.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { allRows } from '../../shared/paging.ts';
import { jsonBytes, REPLY_BUDGET, table } from '../../shared/reply.ts';
import type { Paging, Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { requireProduct } from '../lookup/products.ts';
import { listSprints, type SprintEndpoint } from '../lookup/sprints.ts';
import { accountOf, isSet, numberOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { pageOf } from './lists.ts';
import { ranked } from './search/keyword.ts';
import { tally } from './tally.ts';
import { caseDetail, caseIdOf, caseRow } from './test-case.ts';

type Run = components['schemas']['Run'];
type Case = components['schemas']['Case'];
type TestsReader = Reader<
  'getCase' | 'listResults' | 'getRun' | 'listRuns' | 'listProductCases' | 'listExecutionCases' | SprintEndpoint
>;

const CASES_A_PAGE = 1000;
const MOST_RUNS = 20;

export async function getTests(args: Inputs['getTests'], reader: TestsReader): Promise<ToolOutput> {
  const { productId, runId, caseId, keyword, offset } = args;
  if (caseId) return { data: await caseDetail(reader, caseId, offset) };
  const loading = runId ? ofRun(reader, runId) : productId && ofProduct(reader, productId);
  if (!loading) throw new GateError('input', note('zentao.oneItem', { names: ['productId', 'runId', 'caseId'] }));
  const { cases, ...head } = await loading;
  const wanted = keyword?.trim()
    ? ranked(
        cases.map((row) => ({ ...row, steps: undefined })),
        keyword,
      ).found
    : cases;
  const timeZone = await reader.timeZone();
  const page = pageOf(
    wanted.map((row) => caseRow(row, timeZone)),
    offset,
    REPLY_BUDGET - jsonBytes(head),
  );
  return { data: { ...head, results: tally(wanted.map((row) => row.lastRunResult || 'notRun')), cases: page } };
}

function runRow({ id, name, status, rawStatus, buildName, executionName, owner, begin, end }: Run) {
  const where = { build: buildName, execution: executionName };
  return { id: Number(id), name, status: rawStatus ?? status, ...where, owner: accountOf(owner), begin, end };
}

async function ofRun(reader: Reader<'getRun'>, id: number) {
  const what = note('zentao.runNumber', { id });
  const ask = (page: number) => reader.json('getRun', { params: { id }, query: { limit: CASES_A_PAGE, page } }, what);
  const run = await ask(1).catch((error) => {
    // Before 21, one that is missing gives an error page with status 400.
    const isMissing =
      error instanceof GateError && error.note.code === 'zentao.notJson' && error.note.values?.status === 400;
    throw isMissing ? new GateError('not_found', note('zentao.notFound', { what })) : error;
  });
  reader.scope.assert(run.product, what);
  const fetchPage = async ({ page }: { page: number }) => {
    const rows = (page === 1 ? run : await ask(page)).testcases ?? [];
    return { rows, isLast: rows.length < CASES_A_PAGE };
  };
  const cases = await allRows(fetchPage, (row) => row.id);
  return { ...runRow(run), deleted: isSet(run.deleted) || undefined, product: numberOf(run.product), cases };
}

async function ofProduct(reader: TestsReader, id: number) {
  await requireProduct(reader, id);
  const query = { product: id, branch: 'all', limit: MOST_RUNS } as const;
  const listed = await reader.json('listRuns', { query }, note('zentao.the.tests', { id })).catch(unlessHidden);
  const { next, ...runs } = table(listed?.testtasks.filter((run) => Number(run.product) === id).map(runRow) ?? [], {
    total: Number(listed?.total),
    budget: REPLY_BUDGET / 3,
  });
  const { cases, leftOut } = await casesOf(reader, id);
  return {
    runs: listed ? { ...runs, leftOut: next && `The oldest ${runs.total - next}` } : 'This account may not see them',
    leftOut,
    cases: cases.filter((row) => Number(row.product) === id),
  };
}

async function casesOf(reader: TestsReader, product: number): Promise<{ cases: Case[]; leftOut?: string }> {
  const what = note('zentao.the.tests', { id: product });
  const listed = async (status?: 'bysearch') => {
    let isWhole = true;
    const fetchPage = async (paging: Paging) => {
      const call = { params: { id: product }, query: { status, branch: 'all', ...paging } } as const;
      const { total = 0, testcases } = await reader.json('listProductCases', call, what);
      if (paging.page === 1) isWhole = testcases.length >= Math.min(Number(total), paging.limit);
      return { total, rows: testcases };
    };
    return { cases: await reader.all(fetchPage, caseIdOf), isWhole };
  };
  const usual = (await listed()).cases;
  // On 18 that list has only the automated cases. Paid editions number their versions differently.
  const major = Number.parseInt((await reader.site()).version ?? '', 10);
  if (major !== 18 && (major > 0 || usual.length > 0)) return { cases: usual };
  const { cases, isWhole } = await listed('bysearch');
  if (isWhole && cases.length >= usual.length) return { cases };

  const lists = (await listSprints(reader, 'all', product)).map(({ id }) => {
    const fetchPage = async (paging: Paging) => {
      const call = { params: { id: Number(id) }, query: { product, ...paging } };
      const { total, cases } = await reader.json('listExecutionCases', call, what);
      return { total, rows: cases };
    };
    return reader.all(fetchPage, caseIdOf).catch(unlessHidden);
  });
  const all = [...usual, ...(await Promise.all(lists)).flatMap((rows) => rows ?? [])];
  return {
    cases: [...new Map(all.map((row) => [caseIdOf(row), row])).values()].sort((a, b) => caseIdOf(b) - caseIdOf(a)),
    leftOut: 'Cases that are in no sprint, which this version cannot list',
  };
}
