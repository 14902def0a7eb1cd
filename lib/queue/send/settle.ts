import type { Note } from '../../model/notes.ts';
import type { Operation } from '../../model/operation.ts';
import { type Explanation, listOf, type Outcome } from '../../model/states.ts';
import type { Entry, Standing } from '../../store/entry.ts';
import type { Finder } from '../../store/finder.ts';
import type { Store } from '../../store/store.ts';
import { finish } from '../finish.ts';
import { note } from '../messages.ts';
import { itemNameOf } from './references.ts';

/** Ends a run or applies a person's decision, and holds the staged work that should not go on without them. */
export function settle(store: Store, entry: Entry, { state, holds, ...explanation }: Outcome): void {
  store.transaction(() => {
    const heldBehind = explanation.heldFor === 'site' ? outageLead(store.find, entry) : undefined;
    if (listOf(state) === 'history') finish(store, entry, state, explanation);
    else store.move(entry, state, { ...explanation, heldBehind });
    if (!holds) return;
    const settled = store.find.entry(entry.id) as Entry;
    const isBehind = ({ position }: Standing) => state === 'indeterminate' || position > entry.position;
    holdBehind(store, settled, store.find.standingsOn(settled.targetKey, ['staged']).filter(isBehind), 'target');
    if (holds === 'connection') holdSite(store, settled);
  });
}

/** Holds an operation that never started, unless another server or an earlier hold has dealt with it. */
export function holdStaged(store: Store, id: string, outcomeFor: (operation: Operation) => Outcome): void {
  store.transaction(() => {
    const entry = store.find.entry(id);
    if (entry?.state === 'staged') settle(store, entry, outcomeFor(entry.operation));
  });
}

/** What bars sending an approved operation: one of unknown outcome, or one before it that has not gone through. */
export function obstacleTo(find: Finder, entry: Standing): { ahead: Entry; heldFor: 'target' | 'site' } | undefined {
  const doubts = find.standings('indeterminate');
  const parents = entry.buildsOn.flatMap((id) => find.standing(id) ?? []);
  const onTarget =
    doubts.find(({ targetKey }) => targetKey === entry.targetKey) ??
    parents.find(({ state }) => !['success', 'staged', 'executing'].includes(state)) ??
    find.standingsOn(entry.targetKey, ['held'], 1).find(({ position }) => position < entry.position);
  const ahead = onTarget ?? doubts.find(({ connectionKey }) => connectionKey === entry.connectionKey);
  return ahead && { ahead: find.entry(ahead.id) as Entry, heldFor: onTarget ? 'target' : 'site' };
}

/** They join the decision that `ahead` is part of, so that one outage or failure is one decision. */
export function holdBehind(store: Store, ahead: Entry, staged: Standing[], heldFor: 'target' | 'site'): void {
  const isOutage = heldFor === 'site' && ahead.state === 'held';
  const explanation: Explanation = {
    reason: isOutage ? ahead.explanation.reason : reasonBehind(store.find, ahead, heldFor),
    heldBehind: (ahead.state === 'held' && ahead.explanation.heldBehind) || ahead.id,
    waitsFor: isOutage ? undefined : ahead.id,
    heldFor,
  };
  for (const standing of staged) store.move(standing, 'held', explanation);
}

/** Worded afresh whenever it is shown, so that it stays true after the operation ahead has been settled. */
export function reasonBehind(
  find: Pick<Finder, 'entry'>,
  { state, operation }: Entry,
  heldFor: Explanation['heldFor'],
): Note {
  const values = { target: itemNameOf(operation, find), change: operation.summary };
  if (state === 'indeterminate') return note('queue.behindUnknown', values);
  if (heldFor === 'site') return note('queue.behindDecided', values);
  if (state === 'success') return note('queue.behindApplied', values);
  return note(state === 'held' || listOf(state) === 'history' ? 'queue.behindTarget' : 'queue.behindPending', values);
}

function holdSite(store: Store, ahead: Entry): void {
  const staged = store.find.standings('staged').filter(({ connectionKey }) => connectionKey === ahead.connectionKey);
  holdBehind(store, ahead, staged, 'site');
}

/** The operation that an outage on this connection held first, if that is still undecided. */
function outageLead(find: Finder, { connectionKey }: Standing): string | undefined {
  for (const held of find.standings('held')) {
    const explanation = held.connectionKey === connectionKey ? find.entry(held.id)?.explanation : undefined;
    if (explanation?.heldFor === 'site' && !explanation.waitsFor) return explanation.heldBehind ?? held.id;
  }
  return undefined;
}
