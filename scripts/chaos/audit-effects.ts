// Holds what one operation did in the tracker against the cards that were approved for it.
import type { Card } from '../../lib/index.ts';
import { auditBefore } from './audit-before.ts';
import {
  fieldsChangedBy,
  holds,
  isInBlindSpot,
  isSame,
  lastToChange,
  listOf,
  type Shown,
  shownBy,
  without,
} from './edits.ts';
import type { Report } from './findings.ts';
import { type Approval, type Edit, itemOf, type Ledger, momentOf, type Write } from './ledger.ts';
import type { Work } from './work.ts';

/** The least time for which an acknowledged write must be looked for. */
const PATIENCE_MS = 3000;
const LAST_LOOK_MS = 1000;

export function auditEffects(ledger: Ledger, work: Work, card: Card, report: Report): void {
  const writes = ledger.writesOf(card.id);
  const approval = writes.at(-1)?.approval ?? ledger.approvalOf(card.id);
  if (card.state === 'success' && !approval) report('unapproved');
  if (!approval) return;

  const edits = ledger.editsOf(card.id);
  const item = subjectOf(card, edits);
  const past = ledger.edits.filter((edit) => edit.item === item);
  const own = edits.filter((edit) => edit.item === item);
  const landed = writes.filter(({ landedAt }) => landedAt !== undefined);
  if (isMisdirected(approval, edits, past)) report('orphan', 'it changed another item');
  for (const edit of own) auditBefore(edit, past.slice(0, past.indexOf(edit)), report);
  auditIntent(ledger, work, approval, report);
  // Two steps can leave the same entry, as a transition and its comment do. One step that landed twice is told elsewhere.
  if (new Set(landed.map(({ step }) => step)).size === landed.length) auditEntries(work, own, report);

  const shown = shownBy(approval, work).filter(({ field }) => !past[0] || field in past[0].after);
  const missing = shown.filter((row) => !cameTrue(row, own, past, ledger.firstApprovalOf(card.id) ?? approval));
  const last = landed.at(-1);
  if (card.state === 'failed' && last && own.length > 0 && missing.length === 0)
    auditFailure(ledger, card, last, report);
  if (card.state !== 'success') return;

  if (shown.length === 0 && !last) report('falseSuccess');
  const wasRaced = own.some((edit) => past.some((other) => isInBlindSpot(other, edit)));
  const hasAllLanded = card.steps.every((_, index) => landed.some(({ step }) => step === index));
  for (const row of missing) {
    const edit = lastToChange(row.field, own);
    const detail = { row, stored: edit?.after[row.field] };
    if (wasRaced) report('editAfterLastLook', detail);
    else if (work.placing.includes(row.field)) report('orphan', detail);
    else report(edit || hasAllLanded ? 'unlikeCard' : 'falseSuccess', detail);
  }
}

/** The item whose fields a card shows: the one that it creates, or else its target. */
function subjectOf(card: Card, edits: Edit[]): string | undefined {
  const creation = card.steps.find(({ creates }) => creates);
  if (!creation) return itemOf(card);
  const made = edits.filter(({ before }) => !before).map(({ item }) => item);
  return made.find((item) => item.endsWith(` ${creation.created?.id}`)) ?? made[0];
}

/** Only a link has two ends. A reference must lead to what the named operation made. */
function isMisdirected({ card: { target } }: Approval, edits: Edit[], [birth]: Edit[]): boolean {
  const strays = edits.filter(({ item, before }) => before && item !== birth?.item);
  if (strays.flatMap(fieldsChangedBy).some((field) => field !== 'issuelinks')) return true;
  return Boolean(target.createdBy) && edits.length > 0 && birth?.by?.approval?.card.id !== target.createdBy;
}

/** A field that the operation left alone must have held the value anyway, at some time since it was approved. */
function cameTrue(row: Shown, own: Edit[], past: Edit[], approval: Approval): boolean {
  const edit = lastToChange(row.field, own);
  const approvedOn = past.findLastIndex(({ at }) => at < approval.at);
  return (edit ? [edit] : past.slice(Math.max(0, approvedOn))).some(({ after }) => holds(row, after));
}

function auditEntries(work: Work, own: Edit[], report: Report): void {
  for (const field of work.entries) {
    const added = own.flatMap(({ before = {}, after }) => listOf(after[field]).slice(listOf(before[field]).length));
    if (new Set(added).size < added.length) report('duplicate', added);
  }
}

/** A card can be true and still not be what was asked for: an append keeps the text, and an undo puts back what was there. */
function auditIntent(ledger: Ledger, work: Work, approval: Approval, report: Report): void {
  const { undoes, arguments: args } = approval.card;
  const undone = undoes ? ledger.editsOf(undoes) : [];
  const wasRaced = undone.some((edit) => ledger.edits.some((other) => isInBlindSpot(other, edit)));
  const wordsOf = (texts: string[]) => texts.flatMap((text) => text.split(/\s+/));
  for (const row of shownBy(approval, work)) {
    const { field, members, before, after } = row;
    if ((args.append ?? args.replace) && without(wordsOf(before), wordsOf(after)).length > 0)
      report('unlikeCard', { row, lost: without(wordsOf(before), wordsOf(after)) });
    const original = undone.find((edit) => fieldsChangedBy(edit).includes(field))?.before;
    if (original && !members && !wasRaced && !isSame(listOf(original[field]), after))
      report('unlikeCard', { row, original: original[field] });
  }
}

function auditFailure(ledger: Ledger, card: Card, write: Write, report: Report): void {
  const { landedAt = 0 } = write;
  const endedAt = momentOf(card.finishedAt);
  const wasHidden = ledger.wasHidden(write, endedAt - LAST_LOOK_MS);
  const wasJudged = ledger.retrials.some(({ id }) => id === card.id);
  if (wasJudged && (landedAt >= endedAt - LAST_LOOK_MS || wasHidden)) report('landedAfterLastLook', card.reason);
  else report(wasHidden && endedAt - landedAt >= PATIENCE_MS ? 'hiddenByLag' : 'failedButLanded', card.reason);
}
