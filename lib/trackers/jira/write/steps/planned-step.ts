import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Change, Step } from '../../../../model/operation.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import type { FieldValue } from '../../../../model/value.ts';
import { note } from '../../messages.ts';
import { withReferences } from './references.ts';

/** A step, with what the card says of it. */
export interface PlannedStep<Expectation = unknown, Endpoint extends string = string> {
  step: Step<Expectation, Endpoint>;
  changes: Change[];
  notes?: Note[];
}

const MOST_VALUES = 200;

export function addition(field: string, label: string, after: FieldValue): Change {
  return { field, label, before: null, after };
}

export const isSent = ({ completed }: PlanContext, key: string) => completed.some((step) => step.key === key);

/** When planning again, the card shows only what is still to be sent. */
export function assemble<Planned extends PlannedStep>(
  steps: Planned[],
  context: PlanContext,
  notes: Note[] = [],
): { steps: Planned['step'][]; changes: Change[]; notes: Note[] } {
  const left = steps.filter(({ step }) => !isSent(context, step.key));
  const all = [...left.flatMap((planned) => planned.notes ?? []), ...notes];
  return {
    steps: left.map((planned) => withReferences(planned.step)),
    changes: left.flatMap((planned) => planned.changes),
    notes: [...new Map(all.map((note) => [JSON.stringify(note), note])).values()],
  };
}

/** The first step takes the later ones' guards too, so that drift stops the operation before any of it is sent. */
export function guardedFromTheStart<Planned extends PlannedStep>(steps: Planned[]): Planned[] {
  const guards = steps.flatMap(({ step }) => step.guards ?? []);
  return steps.map((planned, index) => (index > 0 ? planned : { ...planned, step: { ...planned.step, guards } }));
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
