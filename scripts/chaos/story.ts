import { type Card, describe } from '../../lib/index.ts';
import { fieldsChangedBy } from './edits.ts';
import type { Finding } from './findings.ts';
import { itemOf, type Ledger, momentOf } from './ledger.ts';

const LEAD_IN_MS = 15_000;

type Line = [at: number, ...what: unknown[]];

export function explained({ kind, id, detail }: Finding, ledger: Ledger, cards: Card[]): string {
  const card = cards.find((other) => other.id === id);
  return `${kind} ${id} ${detail}\n${card ? storyOf(ledger, card) : ''}`;
}

/** What happened to one operation and to its item, in order. */
function storyOf(ledger: Ledger, card: Card): string {
  const { id } = card;
  const items = [itemOf(card), ...ledger.editsOf(id).map(({ item }) => item)];
  const [from, to] = [momentOf(card.createdAt), momentOf(card.finishedAt) || performance.now()];
  const notes = [card.reason ?? [], ...card.steps.map((step) => step.notes ?? [])].flat().map((note) => describe(note));
  const lines: Line[] = [
    [from, 'queued', card.tool, card.buildsOn],
    [to, card.state, notes],
    ...ledger.approvals
      .filter((approval) => approval.card.id === id)
      .map(
        ({ at, card }): Line => [
          at,
          'approved',
          card.changes.map((change) => [change.field, change.before, change.after]),
        ],
      ),
    ...ledger.sightings
      .filter((sighting) => sighting.card.id === id)
      .map(({ at, card }): Line => [at, card.state, card.reason?.code, card.drift ?? card.evidence]),
    ...ledger.retrials.filter((verdict) => verdict.id === id).map(({ at }): Line => [at, 'judged not applied']),
    ...ledger
      .writesOf(id)
      .map(({ visit, status, blindSince }): Line => [visit.startedAt, visit.url.pathname, { status, blindSince }]),
    ...ledger.edits
      .filter(({ item, at }) => items.includes(item) && at > from - LEAD_IN_MS && at < to + 1000)
      .map((edit): Line => {
        const changed = fieldsChangedBy(edit).map((field) => [field, [edit.after[field]].flat().slice(-3).join()]);
        return [edit.at, edit.item, edit.by ? edit.by.approval?.card.id : 'colleague', Object.fromEntries(changed)];
      }),
  ];
  return lines
    .sort(([a], [b]) => a - b)
    .map(([at, ...what]) => `  ${Math.round(at)} ${JSON.stringify(what)}`)
    .join('\n');
}
