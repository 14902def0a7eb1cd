import { digestOf } from '../../model/digest.ts';
import type { Change, Drift, Guard, Step } from '../../model/operation.ts';
import type { Preparation } from '../../model/sending.ts';

/** A change that one of our steps made to a field, as digests of its values. */
export interface OwnWrite {
  field: string;
  before: string;
  after: string;
}

/** The guarded fields that someone else has changed. `ownWrites` are ours since planning, oldest first. */
export function findDrift(guards: Guard[], now: Preparation, ownWrites: OwnWrite[], changes: Change[]): Drift[] {
  return guards.flatMap(({ field, label, before, shown = before, exact }) => {
    const current = now.values[field] ?? null;
    // Followed link by link: an edit of ours made on top of a colleague's does not make theirs ours.
    const leftByUs = ownWrites.reduce(
      (value, write) => (!exact && write.field === field && write.before === value ? write.after : value),
      digestOf(before),
    );
    if ([digestOf(before), leftByUs].includes(digestOf(current))) return [];
    const proposed = changes.find((change) => change.field === field)?.after;
    return [{ field, label, was: shown, now: now.shown?.[field] ?? current, proposed }];
  });
}

/**
 * The changes as a card must show them. A planner may start from what a pending operation would leave, but that one
 * can be cancelled, and then the guarded value is what gets overwritten.
 */
export function againstGuards(changes: Change[], steps: Step[]): Change[] {
  const guards = steps.flatMap((step) => step.guards ?? []).filter((guard) => !guard.passedThrough);
  return changes.map((change) => {
    const guard = guards.find(({ field }) => field === change.field);
    return guard ? { ...change, before: guard.shown ?? guard.before } : change;
  });
}
