import { GateError } from '../model/errors.ts';
import { listOf } from '../model/states.ts';
import { byTurn, type Entry, touchesOf } from '../store/entry.ts';
import type { Store } from '../store/store.ts';
import { searchTextOf } from './finish.ts';
import { parentsOf } from './propose/dependencies.ts';
import { arrange } from './review/arrange.ts';

const PAGE = 500;

/** Works out, once, what schema 1 did not store: dependencies, the manual order in today's form, and search text. */
export function adoptFirstRelease(store: Store): void {
  if (store.find.unadopted(1).length === 0) return;
  store.transaction(() => {
    const queued: (Entry & { anchor?: string })[] = [];
    for (let page = store.find.unadopted(PAGE); page.length > 0; page = store.find.unadopted(PAGE)) {
      for (const entry of page) {
        store.adopt(entry, []);
        if (entry.state === 'queued') queued.push(entry);
        if (listOf(entry.state) === 'history') store.setSearchText(entry.id, searchTextOf(entry));
      }
    }
    for (const entry of queued)
      store.adopt(entry, entry.category === 'comments' ? [] : parentsAmongStored(store, entry));
    replayMoves(store, new Map(queued.flatMap(({ id, anchor }) => (anchor === undefined ? [] : [[id, anchor]]))));
  });
}

function parentsAmongStored(store: Store, entry: Entry): string[] {
  const parents = touchesOf(entry.operation).flatMap((touch) => {
    const all = store.find.touches(entry.targetKey, touch.field, Number.MAX_SAFE_INTEGER);
    // Its comments guarded the status too, and nothing builds on a comment.
    return parentsOf(touch, all.filter((other) => byTurn(other, entry) < 0 && other.how === 'set').sort(byTurn));
  });
  return [...new Set(parents.map(({ id }) => id))];
}

/** Each moved operation names the one that it follows, or '' for none, and that one is placed first. */
function replayMoves(store: Store, anchors: Map<string, string>): void {
  const replay = (id: string) => {
    const anchor = anchors.get(id);
    if (anchor === undefined) return;
    anchors.delete(id);
    replay(anchor);
    try {
      for (const moved of arrange(store.find.standings('queued'), id, anchor || null)) store.place(moved, moved);
    } catch (error) {
      // Its neighbour has left, or it stood before what it builds on.
      if (!(error instanceof GateError)) throw error;
    }
  };
  for (const id of anchors.keys()) replay(id);
}
