import { englishOnly, type GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Change, FieldValue, Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/tracker.ts';
import type { Expectation } from '../expectation.ts';

export type JiraPlan = Plan<Expectation>;

/** A step, with what the card says of it. */
export interface Part {
  step: Step<Expectation>;
  changes: Change[];
  notes?: Note[];
}

/** An issue that a step works on: one that exists, or the one that an earlier step creates. */
export interface Handle {
  id: string;
  key: string;
  createdBy?: string;
}

const MOST_VALUES = 200;
const NEW_ISSUE = '(new issue)';

export const newIssue = (createdBy: string): Handle => ({ id: NEW_ISSUE, key: NEW_ISSUE, createdBy });

/** Says where in a request the issue's key belongs, if it is not yet known. */
export function keyAt({ createdBy }: Handle, ...at: (string | number)[]): Step['references'] {
  return createdBy ? [{ kind: 'createdKey', step: createdBy, at }] : undefined;
}

export function addition(field: string, label: string, after: FieldValue): Change {
  return { field, label, before: null, after };
}

/** When planning again, the card shows only what is still to be sent. */
export function assemble(
  parts: Part[],
  { completed }: PlanContext,
  notes: Note[] = [],
): Pick<JiraPlan, 'steps' | 'changes' | 'notes'> {
  const left = parts.filter(({ step }) => !completed.includes(step.key));
  const all = [...left.flatMap((part) => part.notes ?? []), ...notes];
  return {
    steps: left.map((part) => part.step),
    changes: left.flatMap((part) => part.changes),
    notes: [...new Map(all.map((note) => [JSON.stringify(note), note])).values()],
  };
}

export function refusal(message: string): GateError {
  return englishOnly('input', message);
}

/** Each may cost a look-up, so their number is limited. */
export function few<T>(items: T[], what: string): T[] {
  if (items.length <= MOST_VALUES) return items;
  throw refusal(`${items.length} ${what} are given, and one call takes at most ${MOST_VALUES}.`);
}

/** A value of the agent's, short enough for a message. */
export function quoted(value: unknown): string {
  return JSON.stringify(value ?? null).slice(0, 200);
}
