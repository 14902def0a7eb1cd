import type { Operation } from '../../model/operation.ts';
import type { Outcome } from '../../model/states.ts';
import type { Entry, Slot } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';

/** Ends a run or applies a person's decision, and holds the staged work that should not go on without them. */
export function settle(store: Store, entry: Entry, outcome: Outcome): void {
  const { state, holds, ...explanation } = outcome;
  store.transaction(() => {
    store.move(entry, state, explanation);
    if (holds) holdBehind(store, entry, outcome);
  });
}

export function holdBehind(store: Store, entry: Entry, { state, holds, reason }: Outcome): void {
  const target = entry.operation.target.key;
  const hold = (slots: Slot[], ownReason: Outcome['reason']) => {
    const why = state === 'indeterminate' ? note('queue.behindUnknown', { target }) : ownReason;
    for (const slot of slots) store.move(slot, 'held', { reason: why, heldBehind: entry.id });
  };
  const isBehind = (slot: Slot) => state === 'indeterminate' || slot.position > entry.position;
  hold(store.find.slotsOn(entry.targetKey, ['staged']).filter(isBehind), note('queue.behindTarget', { target }));
  if (holds === 'connection')
    hold(
      store.find.slots('staged').filter((slot) => slot.connectionKey === entry.connectionKey),
      reason,
    );
}

/** Holds an operation that never started, unless another server or an earlier hold has dealt with it. */
export function holdStaged(store: Store, id: string, outcomeFor: (operation: Operation) => Outcome): void {
  store.transaction(() => {
    const entry = store.find.entry(id);
    if (entry?.state === 'staged') settle(store, entry, outcomeFor(entry.operation));
  });
}

/** The operation of unknown outcome that bars sending to a connection or a target. */
export function doubtBefore(store: Store, { connectionKey, targetKey }: Entry): Entry | undefined {
  const slot = store.find
    .slots('indeterminate')
    .find((s) => s.connectionKey === connectionKey || s.targetKey === targetKey);
  return slot && store.find.entry(slot.id);
}
