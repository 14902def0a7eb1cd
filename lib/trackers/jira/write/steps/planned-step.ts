import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Change, Step } from '../../../../model/operation.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import type { FieldValue } from '../../../../model/value.ts';
import { note } from '../../messages.ts';

/** A step, with what the card says of it. */
export interface PlannedStep<Expectation = unknown, Endpoint extends string = string> {
  step: Step<Expectation, Endpoint>;
  changes: Change[];
  notes?: Note[];
}

/** An issue that a step works on: one that exists, or the one that an earlier step creates. */
export interface IssueRef {
  id: string;
  key: string;
  createdBy?: string;
}

const MOST_VALUES = 200;
const NEW_ISSUE = '(new issue)';

export const newIssue = (createdBy: string): IssueRef => ({ id: NEW_ISSUE, key: NEW_ISSUE, createdBy });

/** Says where in a request the issue's key belongs, if it is not yet known. */
export function keyAt({ createdBy }: IssueRef, ...at: (string | number)[]): Step['references'] {
  return createdBy ? [{ kind: 'createdKey', step: createdBy, at }] : undefined;
}

export function addition(field: string, label: string, after: FieldValue): Change {
  return { field, label, before: null, after };
}

/** When planning again, the card shows only what is still to be sent. */
export function assemble<Planned extends PlannedStep>(
  steps: Planned[],
  { completed }: PlanContext,
  notes: Note[] = [],
): { steps: Planned['step'][]; changes: Change[]; notes: Note[] } {
  const left = steps.filter(({ step }) => !completed.includes(step.key));
  const all = [...left.flatMap((planned) => planned.notes ?? []), ...notes];
  return {
    steps: left.map((planned) => planned.step),
    changes: left.flatMap((planned) => planned.changes),
    notes: [...new Map(all.map((note) => [JSON.stringify(note), note])).values()],
  };
}

/** Fields, or the members of the one named. Each may cost a look-up, so their number is limited. */
export function withinLimit<T>(items: T[], field?: string): T[] {
  if (items.length <= MOST_VALUES) return items;
  const values = { count: items.length, limit: MOST_VALUES };
  throw new GateError(
    'input',
    field ? note('jira.tooManyMembers', { ...values, field }) : note('jira.tooManyFields', values),
  );
}

/** A value of the agent's, short enough for a message. */
export function quoted(value: unknown): string {
  return JSON.stringify(value ?? null).slice(0, 200);
}
