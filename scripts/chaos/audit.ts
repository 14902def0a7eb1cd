// Judges a run from the ledger. Of ticketgate's own records it takes only what it claims: each card's last state.
import type { Card } from '../../lib/index.ts';
import { auditEffects } from './audit-effects.ts';
import { fieldsChangedBy, isUnforeseen } from './edits.ts';
import type { Finding, Report } from './findings.ts';
import { itemOf, type Ledger, momentOf, type Write } from './ledger.ts';
import { marksIn } from './text.ts';
import { WHOLE_PLAN, type Work } from './work.ts';

/** The tracker's word, or a gateway's, that it did nothing. */
const TRY_AGAIN = [401, 429];
/** The longest that a planner's reads may have lagged. */
const LONGEST_LAG_MS = 8000;
/** Between two processes' readings of the clock. */
const ROUNDING_MS = 5;

/** `cards` is every operation that ticketgate knows of, once people have finished all that they can. */
export function audit(ledger: Ledger, cards: Card[]): Finding[] {
  const findings = new Map<string, Finding>();
  const reportOn =
    (id = 'unknown'): Report =>
    (kind, detail = '') => {
      const key = `${kind} ${id}`;
      if (!findings.has(key)) findings.set(key, { kind, id, detail: JSON.stringify(detail) });
    };

  let busyUntil = 0;
  for (const [index, write] of ledger.writes.entries()) {
    const { visit, approval } = write;
    const report = reportOn(approval?.card.id ?? `write ${index}`);
    if (visit.startedAt < busyUntil) report('overlapping');
    busyUntil = Math.max(busyUntil, visit.endedAt ?? Number.POSITIVE_INFINITY);
    if (!approval || approval.card.retracted) report('unapproved', `${visit.url} ${visit.body}`);
    else auditWrite(ledger, write, ledger.writes.slice(0, index), report);
  }
  for (const card of cards) {
    const report = reportOn(card.id);
    const work = ledger.works.find(({ tracker }) => tracker === card.connection.tracker) as Work;
    auditEffects(ledger, work, card, report);
    if (!card.finishedAt) report('lost', [card.state, card.reason]);
    if (card.plan?.title === WHOLE_PLAN && card.state !== 'success') report('orphan', [card.state, card.reason]);
  }
  for (const { card, at } of ledger.sightings) {
    if (card.state === 'held') auditDrift(ledger, card, at, cards, reportOn(card.id));
    else auditSuggestion(ledger, card, reportOn(card.id));
  }
  const known = new Set(cards.map(({ id }) => id));
  for (const id of ledger.promised) if (!known.has(id)) reportOn(id)('lost');
  auditTexts(ledger, reportOn);
  return [...findings.values()];
}

function auditWrite(ledger: Ledger, write: Write, earlier: Write[], report: Report): void {
  const { approval, step, landedAt, blindSince } = write;
  if (!approval) return;
  const { id } = approval.card;
  const attempts = earlier.filter((other) => other.approval?.card.id === id && other.step === step);
  const last = attempts.at(-1);
  const isAllowedAgain = ({ status = 0, visit }: Write) =>
    TRY_AGAIN.includes(status) ||
    ledger.retrials.some((verdict) => verdict.id === id && verdict.at >= visit.startedAt && verdict.at <= approval.at);
  if (last && !isAllowedAgain(last)) report('unapproved', 'sent again without a verdict');
  for (const other of landedAt === undefined ? [] : attempts) {
    if (other.landedAt !== undefined) report(other.landedAt >= blindSince ? 'landedAfterLastLook' : 'duplicate');
  }

  // One that goes back to the queue may keep its first place.
  const overtaker = earlier.find(
    ({ approval: other }) =>
      other &&
      other.turn > approval.turn &&
      !other.card.target.container &&
      itemOf(other.card) === itemOf(approval.card) &&
      Number(ledger.firstApprovalOf(other.card.id)?.turn) > approval.turn,
  );
  if (overtaker) report('outOfOrder', `behind ${overtaker.approval?.card.id}`);
}

/** Somebody or something other than the queue must have changed each field. */
function auditDrift(ledger: Ledger, card: Card, seenAt: number, cards: Card[], report: Report): void {
  const since = momentOf(card.createdAt) - LONGEST_LAG_MS;
  const edits = ledger.edits.filter(({ item, at }) => item === itemOf(card) && at >= since && at <= seenAt);
  /** The queue cannot know a write as its own unless it has seen it land. */
  const isUnconfirmed = ({ approval, landedAt = 0, visit }: Write) =>
    landedAt > (visit.endedAt ?? 0) ||
    cards.some(({ id, state }) => id === approval?.card.id && state !== 'success') ||
    ledger.sightings.some(
      ({ card: { id, evidence } }) => id === approval?.card.id && evidence && evidence.suggested !== 'applied',
    );
  for (const drift of card.drift ?? []) {
    const { field } = drift;
    const isExplained = edits
      // A field that the ledger does not follow may have changed with any other.
      .filter((edit) => !(field in edit.after) || fieldsChangedBy(edit).includes(field))
      .some((edit) =>
        edit.by
          ? edit.by.isRewritten || (edit.before && isUnforeseen(edit, field)) || isUnconfirmed(edit.by)
          : edit.before,
      );
    if (!isExplained) report('falseDrift', drift);
  }
}

/** "Applied" without a landing shows as a false `success`, unless a colleague has done the same. */
function auditSuggestion(ledger: Ledger, card: Card, report: Report): void {
  const { suggested, checkedAt } = card.evidence ?? {};
  const landing = ledger.landingOf(card);
  const lookedAt = momentOf(checkedAt) - ROUNDING_MS;
  if (
    suggested === 'not_applied' &&
    landing &&
    Number(landing.landedAt) < lookedAt &&
    !ledger.wasHidden(landing, lookedAt)
  )
    report('wrongSuggestion', card.evidence);
}

/** No text reaches a tracker before it was approved, not even inside another operation's. */
function auditTexts({ edits, approvals }: Ledger, reportOn: (id?: string) => Report): void {
  const approvedAt = new Map(
    approvals.toReversed().flatMap(({ card, at }) => marksIn(card.arguments).map((mark) => [mark, at] as const)),
  );
  for (const { by, at, after } of edits) {
    const stray = by && marksIn(after).find((mark) => !((approvedAt.get(mark) ?? Number.NaN) <= at));
    if (stray) reportOn(by.approval?.card.id)('unapproved', stray);
  }
}
