import type { Attempt, Change, StepRecords, Target } from '../../../../model/operation.ts';
import type { Inspection, Preparation, StepRun } from '../../../../model/sending.ts';
import { EMPTY, sameValue, type Values } from '../../../../model/value.ts';
import type { Check } from '../../../shared/handlers.ts';
import type { Reader } from '../../client/reader.ts';
import type { Issue } from '../../client/types.ts';
import { BOOKKEEPING, isInternal } from '../../lookup/fields.ts';
import { valuesOf } from '../../lookup/raw-values.ts';
import { note } from '../../messages.ts';
import { ALL_FIELDS } from '../steps/subject.ts';
import type { Baseline } from './baseline.ts';

export interface OnIssue {
  /** The step that creates the issue. Without it, the issue is the operation's target. */
  createdBy?: string;
}

/** The issue that a step works on, and who works on it. */
export interface StepIssue {
  issueId: string;
  issue: Promise<Issue>;
  records: StepRecords<Baseline>;
  account: string;
}

export interface Findings extends Inspection {
  /** The fields that the step meant to change. Any other change is a side effect. */
  intended?: string[];
}

/** What is particular to one kind of step on an issue. */
interface IssueCheck<Expected, Endpoint extends string> {
  needsHistory?: boolean;
  prepare?(run: StepIssue & { expected: Expected }, reader: Reader<Endpoint>): Promise<Partial<Preparation<Baseline>>>;
  inspect(
    run: StepIssue & { expected: Expected; record: Attempt<Baseline> },
    reader: Reader<Endpoint>,
  ): Promise<Findings>;
}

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

/** Adds what all steps on an issue share: its guarded values before, and its side effects after. */
export function checkOnIssue<Expected extends OnIssue, Endpoint extends string = never>(
  check: IssueCheck<Expected, Endpoint>,
): Check<Expected, Baseline, Reader<Endpoint | 'getIssue'>> {
  /** Reading the issue also checks that it is still in scope. The check's own reads run beside it. */
  const startReading = ({ operation, records, step }: StepRun<Expected, Baseline>, reader: Reader<'getIssue'>) => {
    const { createdBy } = step.expect;
    const { id: issueId = '', key = '' } = (createdBy ? records[createdBy]?.created : operation.target) ?? {};
    const issue = reader.issue({ id: issueId, key }, ALL_FIELDS, check.needsHistory ? 'names,changelog' : 'names');
    return { expected: step.expect, issueId, issue, records, account: operation.connection.account };
  };
  return {
    async prepare(run, reader) {
      const on = startReading(run, reader);
      const [issue, preparation] = await Promise.all([on.issue, check.prepare?.(on, reader)]);
      return { values: watchedValues(issue), baseline: {}, ...preparation };
    },

    async inspect(run, reader) {
      const on = startReading(run, reader);
      const [issue, findings] = await Promise.all([on.issue, check.inspect({ ...on, record: run.record }, reader)]);
      const { intended = [], ...seen } = findings;
      const { createdBy } = on.expected;
      if (createdBy)
        return { ...seen, wrote: undefined, made: createdBy === run.operation.makes?.step ? seen.wrote : undefined };
      return {
        ...seen,
        sideEffects: changesSince(run.record.before, issue).filter(({ field }) => !intended.includes(field)),
      };
    },
  };
}

/** Only an operation's target is ever guarded. */
export async function readTarget(target: Target, reader: Reader<'getIssue'>): Promise<Values> {
  return watchedValues(await reader.issue(target, ALL_FIELDS));
}

export function watchedValues(issue: Issue): Values {
  return Object.fromEntries(Object.entries(valuesOf(issue)).filter(([field]) => !UNREMARKABLE.includes(field)));
}

function changesSince(before: Values | undefined, issue: Issue): Change[] {
  return Object.entries(before ? watchedValues(issue) : {})
    .filter(([field, after]) => !sameValue(before?.[field], after) && !isInternal(after.words))
    .map(([field, after]) => ({
      field,
      label: issue.names?.[field] ?? field,
      before: (before?.[field] ?? EMPTY).words,
      after: after.words,
    }));
}

/** A field configuration can hide a list from the issue, and Jira still adds to it. */
export function hiddenList(field: 'attachment' | 'issuelinks' | 'worklog'): Findings {
  return { finding: 'unknown', notes: [note('jira.fieldHidden', { field: note(`jira.field.${field}`) })] };
}
