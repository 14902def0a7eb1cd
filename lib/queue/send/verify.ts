import { madeBy, type Step, targetKey } from '../../model/operation.ts';
import { type Outcome, outcomes } from '../../model/states.ts';
import { EMPTY } from '../../model/value.ts';
import type { Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';
import { ownWritesOf } from './drift.ts';
import { isThere, type Lookout, type Sighting } from './lookout.ts';

/** Reads back a step that was acknowledged. Without an outcome, the run goes on. */
export async function verify(lookout: Lookout, step: Step): Promise<Outcome | undefined> {
  const { services, entry } = lookout;
  const { receipt, judgedOn } = entry.records[step.key] ?? {};
  const seen = await lookout.lookPatiently(step);
  if (isThere(seen)) {
    const complaint = receipt?.message && note('queue.answered', { message: receipt.message });
    const notes = complaint ? [note('queue.landedAnyway', { cause: complaint }), ...seen.notes] : seen.notes;
    return concludeFound(lookout, step, { ...seen, notes });
  }
  if (seen.finding === 'unknown') {
    const cause = receipt?.message ? [note('queue.answered', { message: receipt.message }), ...seen.notes] : seen.notes;
    return outcomes.indeterminate(note('queue.unverified', { cause }));
  }
  // The tracker named what it made, so only a person can say that it is not there.
  if (receipt?.id && !judgedOn && !seen.disownsReceipt)
    return outcomes.indeterminate(note('queue.unseen', { cause: seen.notes }));
  conclude(services.store, entry, step, 'failed', seen);
  return outcomes.failed(
    receipt?.message ? note('queue.turnedDown', { message: receipt.message }) : note('queue.didNotTake'),
  );
}

export function concludeFound({ services, entry }: Lookout, step: Step, seen: Sighting): Outcome | undefined {
  const isWhole = seen.finding === 'applied';
  conclude(services.store, entry, step, isWhole ? 'applied' : 'failed', seen);
  return isWhole ? undefined : outcomes.failed(note('queue.tookPartly'));
}

/** Closes a step's record with what was seen, and remembers the fields that it changed as our own doing. */
export function conclude(store: Store, entry: Entry, step: Step, status: 'applied' | 'failed', seen: Sighting): void {
  const { operation, records, position } = entry;
  const { finding, isAltered, wrote = {}, made, created, notes, sideEffects } = seen;
  const { sentAt, before: all = {}, baseline, receipt } = seen.attempt ?? records[step.key] ?? {};
  const before = Object.fromEntries(Object.keys(wrote).map((field) => [field, all[field] ?? EMPTY]));
  const isPartial = finding === 'partial' || undefined;
  records[step.key] = {
    status,
    isPartial,
    isAltered,
    sentAt,
    baseline,
    receipt,
    before,
    after: wrote,
    created,
    notes,
    sideEffects,
  };
  const item = madeBy(operation, records);
  store.transaction(() => {
    store.saveRecords(entry, records);
    store.rememberOwnWrites(entry, ownWritesOf(before, wrote));
    if (!item || !made || !operation.makes) return;
    const key = targetKey(operation.connection, { kind: operation.makes.kind, id: item.id });
    store.rememberOwnWrites({ targetKey: key, position }, ownWritesOf(undefined, made));
  });
}
