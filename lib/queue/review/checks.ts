import { isDeepStrictEqual } from 'node:util';
import { GateError } from '../../model/errors.ts';
import type { State } from '../../model/operation.ts';
import type { Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';

export function stale(): GateError {
  return new GateError('conflict', note('review.stale'));
}

export function assertRevision(store: Store, list: 'queue' | 'execution', revision: number): void {
  if (store.find.revisions()[list] !== revision) throw stale();
}

/** The named operations, each once, provided that every one is in `state`. */
export function entriesIn(store: Store, state: State, ids: string[]): Entry[] {
  return [...new Set(ids)].map((id) => {
    const entry = store.find.entry(id);
    if (entry?.state !== state) throw stale();
    return entry;
  });
}

/** The same, as the person saw them. */
export function chosenAt(store: Store, revision: number, state: State, ids: string[]): Entry[] {
  return store.find.together(() => {
    assertRevision(store, state === 'queued' ? 'queue' : 'execution', revision);
    return entriesIn(store, state, ids);
  });
}

/** Other work may run while we ask the tracker, so the second check is of these operations, not of the revision. */
export function assertUnchanged(store: Store, entries: Entry[]): void {
  const essence = (entry?: Entry) =>
    entry && [entry.state, entry.digest, entry.position, entry.records, entry.explanation.drift, entry.outdated];
  if (!entries.every((entry) => isDeepStrictEqual(essence(store.find.entry(entry.id)), essence(entry)))) throw stale();
}
