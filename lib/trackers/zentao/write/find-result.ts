import { decodeXML } from 'entities/decode';
import type { components } from '../../../../generated/zentao/api.ts';
import { digestOf } from '../../../model/digest.ts';
import { timeNote } from '../../../model/notes.ts';
import type { Guard } from '../../../model/operation.ts';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import { plainValue, type Value, type Values } from '../../../model/value.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { momentOfSiteTime } from '../client/site-time.ts';
import { isSet } from '../lookup/values.ts';
import { labelOf, note } from '../messages.ts';
import type { Baseline } from './baseline.ts';
import { compareText, textReadBack } from './compare.ts';
import { stepsAsText } from './work/kinds.ts';

type Schemas = components['schemas'];

export interface Result {
  kind: 'result';
  run: number;
  case: number;
  outcome: string;
  steps: { result: string; real: string }[];
}

export type ResultEndpoint = 'getRun' | 'getCase' | 'listResults' | 'getMe';
type ResultReader = Reader<ResultEndpoint>;

const MOST_CASES = 10_000;

export const resultCheck: Check<Result, Baseline, ResultReader> = { prepare, inspect };

/** A case as one run has it: at the version that was linked, and without the headings of its groups. */
export async function loadCaseInRun(reader: ResultReader, runId: number, id: number) {
  const what = note('zentao.caseNumber', { id });
  const testCase = await reader.json('getCase', { params: { id } }, what);
  reader.scope.assert(Number(testCase.product), what);
  const runName = note('zentao.runNumber', { id: runId });
  const run = await reader.json('getRun', { params: { id: runId }, query: { limit: MOST_CASES } }, runName);
  reader.scope.assert(Number(run.product), runName);
  const row = run.testcases?.find((linked) => Number(linked.case) === id);
  const obstacles = [
    isSet(testCase.deleted) && note('zentao.deleted', { item: what }),
    isSet(run.deleted) && note('zentao.deleted', { item: runName }),
    !row && note('zentao.notInRun', { id, run: runId }),
    run.status === 'done' && note('zentao.runClosed', { run: runId }),
    Number(row?.version) < Number(testCase.version) && note('zentao.caseChanged', { id, run: runId }),
  ];
  const steps = (testCase.steps ?? []).filter(isStep);
  return { run, row, testCase, steps, obstacle: obstacles.find((obstacle) => obstacle !== false) };
}

function stepsValue(steps: Schemas['CaseStep'][]): Value {
  return plainValue(decodeXML(stepsAsText(steps)));
}

/** Results go by position, so they hold only for the steps that the tester saw. */
export function stepsGuard(steps: Schemas['CaseStep'][]): Guard {
  const { raw, words } = stepsValue(steps);
  return { field: 'caseSteps', label: labelOf('caseSteps'), digest: digestOf(raw), shown: words, exact: true };
}

export async function stepsNow({ case: id }: Result, reader: Reader<'getCase'>): Promise<Values> {
  const { steps = [] } = await reader.json('getCase', { params: { id } }, note('zentao.caseNumber', { id }));
  return { caseSteps: stepsValue(steps.filter(isStep)) };
}

async function resultsOf(reader: ResultReader, id: number) {
  const listing = reader.json('listResults', { params: { id } }, note('zentao.caseNumber', { id }));
  return (await listing.catch(unlessHidden))?.results;
}

async function prepare(
  { step: { expect } }: StepRun<Result, Baseline>,
  reader: ResultReader,
): Promise<Preparation<Baseline>> {
  const { steps, obstacle } = await loadCaseInRun(reader, expect.run, expect.case);
  const results = await resultsOf(reader, expect.case);
  return {
    values: { caseSteps: stepsValue(steps) },
    baseline: { newestId: results && Math.max(0, ...results.map(({ id }) => Number(id))) },
    blocked: obstacle,
  };
}

/** The reply is empty whatever happened. A result has taken when the case has a new one like it, by this account. */
async function inspect(
  { step: { expect }, record }: StepInspection<Result, Baseline>,
  reader: ResultReader,
): Promise<Inspection> {
  const results = await resultsOf(reader, expect.case);
  const newestId = record.baseline?.newestId;
  if (!results || newestId === undefined) return { finding: 'unknown', notes: [note('zentao.resultsHidden')] };
  const { account } = await reader.me();
  const ours = results.filter(
    ({ id, lastRunner, run, task = expect.run }) =>
      Number(id) > newestId && lastRunner === account && Number(run) > 0 && Number(task) === expect.run,
  );
  const actuals = ({ stepResults = [] }: Schemas['CaseResult']) =>
    decodeXML(
      stepResults
        .filter(isStep)
        .map(({ real }) => real)
        .join('\n'),
    );
  const sent = expect.steps.map(({ real }) => real).join('\n');
  const alike = ours.filter((result) => hasOurVerdicts(result, expect));
  const wasAccepted = record.receipt && !record.receipt.message;
  const found =
    alike.find((result) => compareText(sent, actuals(result)) !== 'different') ?? (wasAccepted ? alike[0] : undefined);
  if (!found) {
    if (ours.length > 0) return { finding: 'unknown', hasSigns: true, notes: [note('zentao.otherResult')] };
    return {
      finding: results.length > 0 || newestId === 0 ? 'not_applied' : 'unknown',
      notes: [note('zentao.noResult')],
    };
  }
  const text = textReadBack('stepResults', sent, actuals(found));
  const time = timeNote(momentOfSiteTime(found.date ?? '', await reader.timeZone()));
  return {
    finding: text.took ? 'applied' : 'partial',
    isAltered: text.notes.length > 0,
    notes: [note('zentao.resultSeen', { time }), ...text.notes],
  };
}

const isStep = ({ type }: Schemas['CaseStep']) => type !== 'group';

function hasOurVerdicts({ caseResult, stepResults = [] }: Schemas['CaseResult'], { outcome, steps }: Result): boolean {
  const stored = stepResults.filter(isStep);
  return caseResult === outcome && stored.every(({ result }, index) => result === steps[index]?.result);
}
