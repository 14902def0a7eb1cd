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
