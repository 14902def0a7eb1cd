import {
  fieldsChangedBy,
  isInBlindSpot,
  isSame,
  isUnforeseen,
  lastToChange,
  listOf,
  shownBy,
  without,
} from './edits.ts';
import type { Report } from './findings.ts';
import type { Edit } from './ledger.ts';

/** Each field that a write changed held what its card showed as "before". `earlier` is the item's past. */
export function auditBefore(edit: Edit, earlier: Edit[], report: Report): void {
  const { by, before, after } = edit;
  if (!by?.approval || !before) return;
  const { work, approval } = by;
  const shown = shownBy(approval, work);
  const whenApproved = earlier.findLast(({ at }) => at <= approval.at)?.after;

  for (const field of fieldsChangedBy(edit)) {
    const [was, now] = [listOf(before[field]), listOf(after[field])];
    const [gone, added] = [without(was, now), without(now, was)];
    const row = shown.find((candidate) => candidate.field === field);
    const previous = lastToChange(field, earlier) as Edit;
    const isColleagues = !previous.by && previous.before !== undefined;
    // A colleague may have changed it and changed it back, which loses nothing.
    const ours = lastToChange(
      field,
      earlier.filter((other) => other.by),
    );
    const isAsWeLeftIt = ours !== undefined && isSame(was, listOf(ours.after[field]));
    const isUntouched = !isColleagues || isAsWeLeftIt || isSame(was, listOf(whenApproved?.[field]));

    const isAsShown = (): boolean => {
      if (row?.members) return without(gone, row.before).length + without(added, row.after).length === 0;
      if (previous.by?.approval?.card.id === approval.card.id) return true;
      if (row?.isByName) return isUntouched;
      if (row) return isSame(was, row.before) || (isAsWeLeftIt && isUnforeseen(ours, field));
      if (work.unguarded.includes(field)) return true;
      // A first step may pass through a value that the next takes back.
      const mayChange = work.reactions.includes(field) || approval.card.steps.length > 1;
      return mayChange && isUntouched;
    };
    if (isSame(was, now) || isAsShown()) continue;

    const detail = { field, was, now, row };
    // A field that is not on the card may have changed because the item was in another state by then.
    const isRaced = (row ? [previous] : earlier).some((other) => isInBlindSpot(other, edit));
    const isLost = isColleagues && without(gone, row?.before ?? []).length > 0;
    report(isRaced ? 'editAfterLastLook' : isLost ? 'overwritten' : 'unlikeCard', detail);
  }
}
