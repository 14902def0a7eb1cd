// Puts cards and the changes that a tracker stored into the same words.
import { isDeepStrictEqual } from 'node:util';
import type { FieldValue } from '../../lib/model/value.ts';
import type { Approval, Edit } from './ledger.ts';
import { withoutLinks } from './text.ts';
import type { Facts, Work } from './work.ts';

/** One row of a card. With `members`, `before` is what it takes out of a list and `after` what it puts in. */
export interface Shown {
  field: string;
  members: boolean;
  /** The card names a transition, since the statuses that it joins cannot be seen yet. */
  isByName?: boolean;
  before: string[];
  after: string[];
}

export const listOf = (value: FieldValue = null) => [value ?? []].flat().filter(Boolean).map(withoutLinks);
export const isSame = (a: string[], b: string[]) => isDeepStrictEqual(a.toSorted(), b.toSorted());
export const without = (all: string[], some: string[]) => all.filter((member) => !some.includes(member));

export function shownBy({ card }: Approval, work: Work): Shown[] {
  return card.changes.map(({ field, members, before, after }) => {
    const plain = (value: FieldValue) => listOf(value).map((word) => work.plain(field, word));
    if (field === 'transition')
      return { field: 'status', members: false, isByName: true, before: [], after: plain(after) };
    return { field, members: members || work.entries.includes(field), before: plain(before), after: plain(after) };
  });
}

export function holds({ field, members, before, after }: Shown, facts: Facts): boolean {
  const now = listOf(facts[field]);
  return members ? without(after, now).length === 0 && isSame(without(before, now), before) : isSame(now, after);
}

export function fieldsChangedBy({ before = {}, after }: Edit): string[] {
  return Object.keys(after).filter((field) => !isDeepStrictEqual(before[field], after[field]));
}

export function lastToChange(field: string, edits: Edit[]): Edit | undefined {
  return edits.findLast((edit) => fieldsChangedBy(edit).includes(field));
}

/** Whether the tracker set this field on its own account: by a post-function, or as a new item's default. */
export function isUnforeseen({ by, before }: Edit, field: string): boolean {
  const isOnCard = by?.approval?.card.changes.some((change) => change.field === field);
  return by !== undefined && !isOnCard && (!before || by.work.unguarded.includes(field));
}

/** Whether `other` happened after the last look for the write that made `edit`, and before that landed. */
export function isInBlindSpot(other: Edit, { by, at, item }: Edit): boolean {
  const isRival = other.item === item && other.by !== by && other.before !== undefined;
  return by !== undefined && isRival && other.at >= by.blindSince && other.at <= at;
}
