// Who must be planned again when an operation changes or goes.
import type { Operation } from '../../model/operation.ts';
import { byTurn, type Entry, type Standing, targetKeyOf, touchesOf } from '../../store/entry.ts';
import type { Finder } from '../../store/finder.ts';
import type { Touch } from '../../store/schema.ts';
import { commute } from './dependencies.ts';

/** Its children if it now leaves something else, and later work on the fields that it did not touch before. */
export function followersOf(find: Finder, entry: Entry, next: Operation): Standing[] {
  const resultOf = ({ steps, makes }: Operation) =>
    JSON.stringify([steps.flatMap((step) => step.effects ?? []), makes]);
  const known = new Set(touchesOf(entry.operation).map((touch) => JSON.stringify(touch)));
  const added = touchesOf(next).filter((touch) => !known.has(JSON.stringify(touch)));
  const children = resultOf(entry.operation) === resultOf(next) ? [] : find.childrenOf(entry.id);
  return [...children, ...laterClashes(find, { ...entry, targetKey: targetKeyOf(next) }, added)];
}

/** The unfinished operations after this one that do not commute with these touches of its. */
export function laterClashes(find: Finder, standing: Standing, touches: Touch[]): Standing[] {
  const ids = touches.flatMap((touch) =>
    find
      .touches(standing.targetKey, touch.field, Number.MAX_SAFE_INTEGER)
      .filter((other) => byTurn(other, standing) > 0 && !commute(touch, other))
      .map(({ id }) => id),
  );
  return [...new Set(ids)].flatMap((id) => find.standing(id) ?? []);
}
