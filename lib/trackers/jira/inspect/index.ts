import type { Change, FieldValues } from '../../../model/operation.ts';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/tracker.ts';
import type { Baseline, Expectation, Expectations } from '../expectation.ts';
import { BOOKKEEPING, isInternal } from '../fields.ts';
import type { Reader } from '../reader.ts';
import type { Issue } from '../types.ts';
import { valuesOf } from '../values.ts';
import { attachmentCheck, linkCheck, worklogCheck } from './additions.ts';
import type { Check } from './check.ts';
import { commentCheck } from './comment.ts';
import { inspectCreate, prepareCreate } from './create.ts';
import { fieldsCheck, sameValue } from './fields.ts';
import { transitionCheck } from './transition.ts';

type Kind = Exclude<keyof Expectations, 'create'>;
type Run = StepRun<Expectation, Baseline>;

const checks: { [K in Kind]: Check<Expectations[K]> } = {
  fields: fieldsCheck,
  transition: transitionCheck,
  comment: commentCheck,
  worklog: worklogCheck,
  attachment: attachmentCheck,
  link: linkCheck,
};

/** What changes with every write, repeats another field, or is a list of records with a check of its own. */
const UNREMARKABLE = [
  ...BOOKKEEPING,
  'updated',
  'resolutiondate',
  'timetracking',
  'attachment',
  'issuelinks',
  'subtasks',
  'comment',
  'worklog',
];

export async function prepare(run: Run, reader: Reader): Promise<Preparation<Baseline>> {
  const { expect } = run.step;
  if (expect.kind === 'create') return prepareCreate(expect, reader);
  const scene = sceneOf(run, expect, reader);
  const [issue, preparation] = await Promise.all([scene.issue, checkOf(expect).prepare(expect, scene)]);
  const guarded = Object.fromEntries((run.step.guards ?? []).map(({ field }) => [field, null]));
  return { values: expect.createdBy ? {} : { ...guarded, ...watchedValues(issue) }, baseline: {}, ...preparation };
}

export async function inspect(run: StepInspection<Expectation, Baseline>, reader: Reader): Promise<Inspection> {
  const { expect } = run.step;
  if (expect.kind === 'create') return inspectCreate(expect, run, reader);
  const scene = sceneOf(run, expect, reader);
  const [issue, inspection] = await Promise.all([scene.issue, checkOf(expect).inspect(expect, scene, run.record)]);
  if (expect.createdBy) return { ...inspection, wrote: undefined };
  const { intended = [], ...seen } = inspection;
  return {
    ...seen,
    sideEffects: changesSince(run.record.before, issue).filter(({ field }) => !intended.includes(field)),
  };
}

function checkOf<K extends Kind>({ kind }: { kind: K }): Check<Expectations[K]> {
  return checks[kind];
}

/** Starts reading the issue, which also checks that it is still in scope. A check's own reads run beside it. */
function sceneOf({ operation, records }: Run, { kind, createdBy }: { kind: Kind; createdBy?: string }, reader: Reader) {
  const issueId = (createdBy ? records[createdBy]?.created?.id : operation.target.id) ?? '';
  const issue = reader.issue(
    issueId,
    ['*all', '-comment', '-worklog'],
    kind === 'transition' ? 'names,changelog' : 'names',
  );
  return { reader, issueId, issue, records, account: operation.connection.account };
}

function watchedValues(issue: Issue): FieldValues {
  return Object.fromEntries(Object.entries(valuesOf(issue)).filter(([field]) => !UNREMARKABLE.includes(field)));
}

function changesSince(before: FieldValues | undefined, issue: Issue): Change[] {
  return Object.entries(before ? watchedValues(issue) : {})
    .map(([field, after]) => ({ field, label: issue.names?.[field] ?? field, before: before?.[field] ?? null, after }))
    .filter(({ before, after }) => !sameValue(before, after) && !isInternal(after));
}
