import type { Entry } from '../store/entry.ts';
import type { Store } from '../store/store.ts';
import { note } from './messages.ts';
import type { Outcome } from './states.ts';

/** Ends a run or applies a person's decision, and holds the staged work that should not go on without them. */
export function settle(store: Store, entry: Entry, { state, holds, ...explanation }: Outcome): void {
  store.transaction(() => {
    store.move(entry, state, explanation);
    if (!holds) return;
    const target = entry.operation.target.key;
    const onTarget = store.find.slotsOn(entry.targetKey, ['staged']).filter((slot) => slot.position > entry.position);
    const behind = state === 'indeterminate' ? note('queue.behindUnknown', { target }) : undefined;
    for (const slot of onTarget) {
      store.move(slot, 'held', { reason: behind ?? note('queue.behindTarget', { target }), heldBehind: entry.id });
    }
    if (holds !== 'connection') return;
    for (const slot of store.find.slots('staged').filter((slot) => slot.connectionKey === entry.connectionKey)) {
      store.move(slot, 'held', { reason: behind ?? explanation.reason, heldBehind: entry.id });
    }
  });
}

/** The operation of unknown outcome that bars sending to a connection or a target. */
export function doubtBefore(store: Store, { connectionKey, targetKey }: Entry): Entry | undefined {
  const slot = store.find
    .slots('indeterminate')
    .find((s) => s.connectionKey === connectionKey || s.targetKey === targetKey);
  return slot && store.find.entry(slot.id);
}
