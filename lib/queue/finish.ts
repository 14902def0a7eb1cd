import type { Note } from '../model/notes.ts';
import { madeBy, type State, targetKey } from '../model/operation.ts';
import { cameToNothing, type Explanation } from '../model/states.ts';
import type { Entry } from '../store/entry.ts';
import type { Store } from '../store/store.ts';
import { describe } from './describe.ts';
import { note } from './messages.ts';

const SEARCHED_LETTERS = 40_000;

/** Moves an operation into the history, and deals with whatever builds on it. */
export function finish(store: Store, entry: Entry, state: State, given: Explanation): void {
  const { id, operation, records } = entry;
  const explanation = cameToNothing(state) ? withWhatLanded(entry, given) : given;
  const made = madeBy(operation, records);
  store.transaction(() => {
    store.move(entry, state, explanation);
    store.setSearchText(id, searchTextOf({ ...entry, explanation }));
    if (made && operation.makes)
      store.retarget(id, targetKey(operation.connection, { kind: operation.makes.kind, id: made.id }));
    for (const child of cameToNothing(state) ? store.find.childrenOf(id) : []) {
      store.markOutdated(child, state === 'cancelled' ? 'reviewer' : 'events');
    }
  });
}

/** An ending without success never hides something that is in the tracker. */
function withWhatLanded({ operation, records }: Entry, explanation: Explanation): Explanation {
  const landed = operation.steps.flatMap(({ key, label, isPreparatory }): (Note | string)[] => {
    const { status, isPartial, created } = records[key] ?? {};
    if (isPreparatory || (status !== 'applied' && !isPartial)) return [];
    return [created ? (created.name ?? created.key) : isPartial ? note('queue.partOf', { step: label }) : label];
  });
  if (landed.length === 0) return explanation;
  return {
    ...explanation,
    partly: true,
    reason: note('queue.partlyApplied', { landed, cause: explanation.reason ?? '' }),
  };
}

export function searchTextOf({ id, operation, records, explanation }: Entry): string {
  const { tool, target, plan, changes } = operation;
  const results = Object.values(records);
  const notes = [explanation.reason ?? [], ...results.map((record) => record.notes ?? [])].flat();
  return [
    [id, tool, target.key, target.title, plan?.id, plan?.title],
    results.flatMap(({ created }) => [created?.key, created?.name]),
    notes.flatMap((one) => [describe(one), describe(one, 'zh')]),
    changes.flatMap(({ after }) => after),
  ]
    .flat()
    .filter(Boolean)
    .join('\n')
    .slice(0, SEARCHED_LETTERS);
}
