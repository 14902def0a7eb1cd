import type { Change, FieldValues, StepRecord, StepRecords } from '../../../../model/operation.ts';
import type { Inspection, Preparation, StepRun } from '../../../../model/sending.ts';
import type { Check } from '../../../shared/handlers.ts';
import type { Reader } from '../../client/reader.ts';
import type { Issue } from '../../client/types.ts';
import { BOOKKEEPING, isInternal } from '../../lookup/fields.ts';
import { valuesOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { sameValue } from '../fields/compare.ts';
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
    run: StepIssue & { expected: Expected; record: StepRecord<Baseline> },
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
    const issueId = (createdBy ? records[createdBy]?.created?.id : operation.target.id) ?? '';
    const issue = reader.issue(issueId, ALL_FIELDS, check.needsHistory ? 'names,changelog' : 'names');
    return { expected: step.expect, issueId, issue, records, account: operation.connection.account };
  };
  return {
    async prepare(run, reader) {
      const on = startReading(run, reader);
      const [issue, preparation] = await Promise.all([on.issue, check.prepare?.(on, reader)]);
      const guarded = Object.fromEntries((run.step.guards ?? []).map(({ field }) => [field, null]));
      return {
        values: on.expected.createdBy ? {} : { ...guarded, ...watchedValues(issue) },
        baseline: {},
        ...preparation,
      };
    },

    async inspect(run, reader) {
      const on = startReading(run, reader);
      const [issue, findings] = await Promise.all([on.issue, check.inspect({ ...on, record: run.record }, reader)]);
      if (on.expected.createdBy) return { ...findings, wrote: undefined };
      const { intended = [], ...seen } = findings;
      return {
        ...seen,
        sideEffects: changesSince(run.record.before, issue).filter(({ field }) => !intended.includes(field)),
      };
    },
  };
}

function watchedValues(issue: Issue): FieldValues {
  return Object.fromEntries(Object.entries(valuesOf(issue)).filter(([field]) => !UNREMARKABLE.includes(field)));
}

function changesSince(before: FieldValues | undefined, issue: Issue): Change[] {
  return Object.entries(before ? watchedValues(issue) : {})
    .map(([field, after]) => ({ field, label: issue.names?.[field] ?? field, before: before?.[field] ?? null, after }))
    .filter(({ before, after }) => !sameValue(before, after) && !isInternal(after));
}

/** A field configuration can hide a list from the issue, and Jira still adds to it. */
export function hiddenList(field: 'attachment' | 'issuelinks'): Findings {
  return { finding: 'unknown', notes: [note('jira.fieldHidden', { field: note(`jira.field.${field}`) })] };
}
