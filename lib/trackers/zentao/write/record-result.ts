import { decodeXML } from 'entities/decode';
import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Plan } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import { type FormEndpoint, requireForms } from '../client/web-forms.ts';
import { routesOf } from '../client/work-routes.ts';
import { targetOf } from '../lookup/links.ts';
import { hanging, numberOf } from '../lookup/values.ts';
import { note, valueNote } from '../messages.ts';
import { loadCaseInRun, type Result, type ResultEndpoint, stepsGuard } from './find-result.ts';
import { Names } from './names.ts';
import { requirePrivilege } from './privilege.ts';
import { requireOpen } from './read-only.ts';
import { emojiWarning, filterWarning, plainText } from './text.ts';
import { noInverse } from './undoing.ts';

type Endpoint = 'recordResult' | 'recordResultByPath' | 'postByQuery';

export async function planRecordResult(
  { runId, caseId: id, steps: given }: Inputs['recordResult'],
  reader: Reader<ResultEndpoint | FormEndpoint | 'getProduct' | 'getExecution'>,
): Promise<Plan<Result, Endpoint>> {
  const { run, row, testCase, steps, obstacle } = await loadCaseInRun(reader, runId, id);
  if (obstacle || !row) throw new GateError('input', obstacle ?? note('zentao.notInRun', { id, run: runId }));
  const product = Number(testCase.product);
  await requireOpen(reader, { product, execution: numberOf(run.execution) });
  const warnings = await requirePrivilege(reader, 'testtask', ['runcase']);
  // ZenTao passes a case whose steps are left out.
  const count = Math.max(1, steps.length);
  if (given.length !== count) {
    throw new GateError('input', note('zentao.everyStep', { id, count }), 'Read its steps with getTests.');
  }
  const results = given.map(({ result, actual }) => ({ result, real: plainText(actual) }));
  const outcome = (['fail', 'blocked'] as const).find((bad) => given.some(({ result }) => result === bad)) ?? 'pass';
  if (given.every(({ result }) => result === 'n/a')) throw new GateError('input', note('zentao.nothingRun'));

  const version = Number(row.version ?? testCase.version);
  const stepIds = steps.length > 0 ? steps.map((step) => String(step.id)) : ['0'];
  const summary = note('zentao.recordResult', { id, run: run.name ?? runId, result: valueNote('result', outcome) });
  const byResult: Record<string, string> = {};
  for (const [index, { result, real }] of results.entries()) {
    const line = `${index + 1}. ${hanging(decodeXML(steps[index]?.desc ?? ''))}${real ? `\n→ ${hanging(real)}` : ''}`;
    const field = `steps.${result}`;
    byResult[field] = byResult[field] ? `${byResult[field]}\n${line}` : line;
  }
  const startsRun = run.status !== 'doing' && (await routesOf(reader)).resultStartsRun;
  const expect: Result = { kind: 'result', run: runId, case: id, outcome, steps: results };
  const sent = await requestFor(reader, expect, { rowId: Number(row.id), version, stepIds });
  return {
    target: { ...(await targetOf(reader, 'case', id, testCase.title ?? '')), scope: String(product) },
    summary,
    // A result is added to the earlier ones, which stay.
    changes: new Names().changes({}, { run: `${run.name} (#${runId})`, result: outcome, ...byResult }),
    steps: [
      {
        key: 'result',
        label: summary,
        request: sent,
        guards: [stepsGuard(steps)],
        expect,
      },
    ],
    notes: [
      note('zentao.becomesLatest'),
      ...(startsRun ? [note('zentao.startsRun', { name: run.name ?? runId })] : []),
      ...warnings,
      ...filterWarning(sent),
      ...(await emojiWarning(reader, ...Object.values(byResult))),
    ],
  };
}

export const undoRecordResult = noInverse(note('zentao.noUndo.result'), 'Use recordResult.');

async function requestFor(
  reader: Reader<FormEndpoint>,
  { run, case: id, steps }: Result,
  { rowId, version, stepIds }: { rowId: number; version: number; stepIds: string[] },
) {
  if (!(await routesOf(reader)).recordsResultsByForm) {
    return request('recordResult', { params: { id }, query: { testtask: run, version }, body: { steps } });
  }
  const answers = steps.flatMap(({ result, real }, index) => [
    [`steps[${stepIds[index]}]`, result],
    [`reals[${stepIds[index]}]`, real],
  ]);
  const form = { case: `${id}`, version: `${version}`, ...Object.fromEntries(answers) };
  return (await requireForms(reader)) === 'query'
    ? request('postByQuery', {
        query: { m: 'testtask', f: 'runCase', t: 'json', runID: rowId, caseID: id, version },
        form,
      })
    : request('recordResultByPath', { params: { row: rowId, id, version }, form });
}
