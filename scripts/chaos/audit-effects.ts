// Holds what one operation did in the tracker against the cards that were approved for it.
import { isDeepStrictEqual } from 'node:util';
import type { Card } from '../../lib/index.ts';
import type { Change } from '../../lib/model/operation.ts';
import type { FieldValue } from '../../lib/model/value.ts';
import type { Report } from './findings.ts';
import { type Approval, type Edit, itemOf, type Ledger, momentOf, type Write } from './ledger.ts';
import { withoutLinks } from './text.ts';
import type { Facts, Work } from './work.ts';

/** The least time for which an acknowledged write must be looked for. */
const PATIENCE_MS = 3000;

/** A change in the words of `Facts`. */
type Shown = Omit<Change, 'before' | 'after'> & { before: string[]; after: string[] };

const listOf = (value: FieldValue = null) => [value ?? []].flat().filter(Boolean).map(withoutLinks);
const isSame = (a: string[], b: string[]) => isDeepStrictEqual(a.toSorted(), b.toSorted());
const without = (all: string[], some: string[]) => all.filter((member) => !some.includes(member));

export function fieldsChangedBy({ before = {}, after }: Edit): string[] {
  return Object.keys(after).filter((field) => !isDeepStrictEqual(before[field], after[field]));
}

function shownBy({ card }: Approval, work: Work): Shown[] {
  return card.changes.map((change) => {
    const plain = (value: FieldValue) => listOf(value).map((word) => work.plain(change.field, word));
    const members = change.members || work.entries.includes(change.field);
    return { ...change, members, before: plain(change.before), after: plain(change.after) };
  });
}

function holds({ field, members, before, after }: Shown, facts: Facts): boolean {
  const now = listOf(facts[field]);
  return members ? without(after, now).length === 0 && isSame(without(before, now), before) : isSame(now, after);
}

export function auditEffects(ledger: Ledger, card: Card, report: Report): void {
  const writes = ledger.writesOf(card.id);
  const [first] = ledger.approvals.filter((approval) => approval.card.id === card.id);
  const approval = writes.at(-1)?.approval ?? first;
  const work = ledger.writes.find((write) => write.work.tracker === card.connection.tracker)?.work;
  if (!first || !approval || !work) return card.state === 'success' && !first ? report('unapproved') : undefined;

  const all = ledger.editsOf(card.id);
  const created = card.steps.find((step) => step.creates);
  const made = all.filter(({ before }) => !before).map(({ item }) => item);
  const item = created ? (made.find((one) => one.endsWith(` ${created.created?.id}`)) ?? made[0]) : itemOf(card);
  const story = ledger.edits.filter((edit) => edit.item === item);
  const own = all.filter((edit) => edit.item === item);
  const { createdBy } = approval.card.target;
  const isMisdirected = createdBy && own.length > 0 && story[0]?.by?.approval?.card.id !== createdBy;
  if (
    isMisdirected ||
    all.some(
      (edit) => edit.before && edit.item !== item && fieldsChangedBy(edit).some((field) => field !== 'issuelinks'),
    )
  )
    report('orphan', 'it changed another item');

  for (const edit of own) auditOverwriting(edit, story.slice(0, story.indexOf(edit)), report);
  auditIntent(ledger, approval, work, report);

  const shown = shownBy(approval, work).filter(({ field }) => !story[0] || field in story[0].after);
  const lastOn = (field: string) => own.findLast((edit) => fieldsChangedBy(edit).includes(field));
  const landed = writes.filter(({ landedAt }) => landedAt !== undefined);
  // What it left alone must have been so at some time since it was approved.
  const since = story.slice(
    Math.max(
      0,
      story.findLastIndex(({ at }) => at < first.at),
    ),
  );
  const missing = shown.filter(
    (change) =>
      !(lastOn(change.field) ? [lastOn(change.field) as Edit] : since).some(({ after }) => holds(change, after)),
  );
  const wasRaced = own.some((edit) => story.some((other) => isInBlindSpot(other, edit)));

  const hasAllLanded = card.steps.every((_, index) => landed.some(({ step }) => step === index));
  if (card.state === 'success') {
    if (shown.length === 0 && landed.length === 0) report('falseSuccess');
    for (const change of missing) {
      const detail = [change, lastOn(change.field)?.after[change.field]];
      if (wasRaced) report('editAfterLastLook', detail);
      else if (/parent|customfield/.test(change.field)) report('orphan', detail);
      else report(lastOn(change.field) || hasAllLanded ? 'unlikeCard' : 'falseSuccess', detail);
    }
  }
  const last = landed.at(-1);
  if (card.state === 'failed' && last && own.length > 0 && missing.length === 0)
    auditFailure(ledger, card, last, report);
  const isRepeated = landed.some((write) => landed.some((other) => other !== write && other.step === write.step));
  for (const field of isRepeated ? [] : work.entries) {
    const added = own.flatMap(({ before = {}, after }) => listOf(after[field]).slice(listOf(before[field]).length));
    if (new Set(added).size < added.length) report('duplicate', added);
  }
}

/** Whether `other` happened after the last look for the write that made `edit`, and before that landed. */
function isInBlindSpot(other: Edit, { by, at }: Edit): boolean {
  return (
    by !== undefined && other.by !== by && other.at >= by.blindSince && other.at <= at && other.before !== undefined
  );
}

/** Each field that a write changed held what its card showed as "before". */
function auditOverwriting(edit: Edit, earlier: Edit[], report: Report): void {
  const { by, before, after } = edit;
  if (!by?.approval || !before) return;
  const { work, approval } = by;
  const shown = shownBy(approval, work);
  const isShownBy = (write: Write, name: string) => write.approval?.card.changes.some(({ field }) => field === name);
  for (const field of fieldsChangedBy(edit)) {
    const [was, now] = [listOf(before[field]), listOf(after[field])];
    const change = shown.find((candidate) => candidate.field === field);
    const previous = earlier.findLast((other) => fieldsChangedBy(other).includes(field)) as Edit;
    const isColleagues = !previous.by && previous.before !== undefined;
    const [gone, added] = [without(was, now), without(now, was)];
    const detail = { field, was, now, card: change && [change.before, change.after] };
    let isAsShown: boolean;
    if (change?.members) isAsShown = without(gone, change.before).length + without(added, change.after).length === 0;
    else if (previous.by?.approval?.card.id === approval.card.id) isAsShown = true;
    else if (change) {
      const isUnforeseen =
        previous.by && previous.before && work.unguarded.includes(field) && !isShownBy(previous.by, field);
      isAsShown = isSame(was, change.before) || Boolean(isUnforeseen);
    } else if (work.unguarded.includes(field)) isAsShown = true;
    else {
      // A first step may pass through a value that the next takes back.
      const mayChange = work.reactions.includes(field) || approval.card.steps.length > 1;
      isAsShown =
        mayChange &&
        !(
          isColleagues &&
          previous.at > approval.at &&
          !earlier.some((other) => other.at <= approval.at && isSame(listOf(other.after[field]), was))
        );
    }
    if (isAsShown || isSame(was, now)) continue;
    const isLost = isColleagues && without(gone, change?.before ?? []).length > 0;
    if ((change ? [previous] : earlier).some((other) => isInBlindSpot(other, edit)))
      report('editAfterLastLook', detail);
    else report(isLost ? 'overwritten' : 'unlikeCard', detail);
  }
}

/** A card can be true and still not what was asked for. */
function auditIntent(ledger: Ledger, approval: Approval, work: Work, report: Report): void {
  const { undoes, arguments: args } = approval.card;
  const undone = undoes ? ledger.editsOf(undoes) : [];
  for (const { field, members, before, after } of shownBy(approval, work)) {
    const words = (texts: string[]) => texts.flatMap((text) => text.split(/\s+/));
    if ((args.append ?? args.replace) && without(words(before), words(after)).length > 0)
      report('unlikeCard', ['text was lost', before, after]);
    const original = undone.find((edit) => fieldsChangedBy(edit).includes(field));
    if (!original?.before || members || isSame(listOf(original.before[field]), after)) continue;
    const wasRaced = ledger.edits.some((other) => other.item === original.item && isInBlindSpot(other, original));
    if (!wasRaced && undone.length === 1) report('unlikeCard', ['not what it undoes', original.before[field], after]);
  }
}

function auditFailure(ledger: Ledger, card: Card, { work, landedAt = 0, visit }: Write, report: Report): void {
  const endedAt = momentOf(card.finishedAt);
  const looks = ledger.reads
    .filter((read) => read.work === work && read.visit.headers['x-seat'] === visit.headers['x-seat'])
    .map((read) => read.visit)
    .filter(({ startedAt }) => startedAt >= landedAt && startedAt <= endedAt);
  const wasHidden = looks.some(
    ({ startedAt, staleSince = Number.NaN }) => staleSince <= landedAt && startedAt >= endedAt - 1000,
  );
  const wasJudged = ledger.retrials.some(({ id }) => id === card.id);
  if (wasJudged && (landedAt >= endedAt - 1000 || wasHidden)) report('landedAfterLastLook', card.reason);
  else report(wasHidden && endedAt - landedAt >= PATIENCE_MS ? 'hiddenByLag' : 'failedButLanded', card.reason);
}
