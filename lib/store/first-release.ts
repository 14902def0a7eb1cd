// What schema 1 stored is never rewritten, since its digest is what a person approved. It is read as today's shapes.
import { digestOf } from '../model/digest.ts';
import type { Change, Guard, Operation, Step, StepRecords } from '../model/operation.ts';
import type { Effect, FieldValue, Value } from '../model/value.ts';

/** `before` is a raw value where there is a `shown`, and otherwise words. */
interface FirstGuard extends Pick<Guard, 'field' | 'label' | 'exact'> {
  before: FieldValue;
  shown?: FieldValue;
}

type FirstStep = Omit<Step, 'guards'> & { guards?: FirstGuard[] };
type FirstOperation = Omit<Operation, 'buildsOn' | 'steps'> & { steps: FirstStep[] };

export function upgradedOperation(stored: Operation | FirstOperation): Operation {
  if ('buildsOn' in stored) return stored;
  const steps = stored.steps.map(({ guards = [], ...step }) => ({
    ...step,
    guards: guards.map(upgradedGuard),
    effects: effectsOf(guards, stored.changes),
  }));
  return { ...stored, steps, buildsOn: [], isFromFirstRelease: true };
}

/** Changes `records` in place. */
export function upgradedRecords(records: StepRecords): StepRecords {
  for (const { before = {} } of Object.values(records)) {
    for (const [field, value] of Object.entries<Value | FieldValue>(before)) {
      if (value === null || typeof value === 'string' || Array.isArray(value)) before[field] = fromWords(value);
    }
  }
  return records;
}

function upgradedGuard({ before, shown, ...guard }: FirstGuard): Guard {
  // Raw lists were kept in the tracker's order.
  const value = shown !== undefined && Array.isArray(before) ? before.toSorted() : before;
  return { ...guard, digest: digestOf(value), shown: shown ?? before, isOnWords: shown === undefined };
}

function effectsOf(guards: FirstGuard[], changes: Change[]): Effect[] {
  return changes
    .filter((change) => guards.some(({ field }) => field === change.field))
    .map(({ field, after }) => ({ field, value: fromWords(after) }));
}

function fromWords(words: FieldValue): Value {
  return { raw: words, words, isWords: true };
}
