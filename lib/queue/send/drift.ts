import { digestOf } from '../../model/digest.ts';
import type { Change, Drift, Guard } from '../../model/operation.ts';
import { EMPTY, type Values } from '../../model/value.ts';
import type { OwnWrite } from '../../store/store.ts';

/** In place of a digest: the value of a field whose item does not exist yet. */
export const UNBORN = 'unborn';

/** The first release's guards are on words, so our writes are remembered in words too, under this name. */
const onWords = (field: string) => `${field} in words`;

/** The guarded fields that someone else has changed. `ownWrites` are ours since planning, oldest first. */
export function findDrift(guards: Guard[], now: Values, ownWrites: OwnWrite[], changes: Change[]): Drift[] {
  return guards.flatMap((guard) => {
    const { field, label, shown, isOnWords } = guard;
    const { raw, words } = now[field] ?? EMPTY;
    const expected = expectedBy(
      guard,
      ownWrites.filter((write) => write.field === field || (isOnWords && write.field === onWords(field))),
    );
    if (expected.includes(digestOf(isOnWords ? words : raw))) return [];
    return [
      { field, label, was: shown, now: words, proposed: changes.find((change) => change.field === field)?.after },
    ];
  });
}

/** What the card showed, or what our own writes made of it: a tracker may store a value in a form of its own. */
function expectedBy({ digest, origin, exact }: Guard, writes: OwnWrite[]): string[] {
  if (exact) return [digest];
  // Followed link by link: an edit of ours made on top of a colleague's does not make theirs ours.
  const follow = (start: string) =>
    writes.reduce<string | undefined>(
      (reached, { before, after }) =>
        before === (reached ?? start) || (before === start && start === UNBORN) ? after : reached,
      undefined,
    );
  // The origin itself counts only where our own writes have led back to it.
  return [digest, follow(digest), origin && follow(origin)].filter((value) => value !== undefined);
}

/** Without `before`, the values are those of an item that we have just made. */
export function ownWritesOf(before: Values | undefined, after: Values): OwnWrite[] {
  return Object.entries(after).flatMap(([field, { raw, words }]) => {
    if (!before) return { field, before: UNBORN, after: digestOf(raw) };
    const old = before[field] ?? EMPTY;
    const byRaw = { field, before: digestOf(old.raw), after: digestOf(raw) };
    const byWords = { field: onWords(field), before: digestOf(old.words), after: digestOf(words) };
    return [byRaw, byWords];
  });
}
