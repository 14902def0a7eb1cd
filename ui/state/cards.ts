// Puts the overview's two halves together: the cards, which come only when they change, and the places in each list.
import type { Card, Change, Overview, ReviewState } from '../api/types.ts';

type Place = Overview['queue'][number];

/** Each listed card as it came, and with its place laid over it. */
let known = new Map<string, { card: Card; place?: string; placed?: Card }>();
const owners = new WeakMap<Change, Card>();

/** The card of a change that came cut short. */
export const cardWith = (change: Change) => owners.get(change);

/** A card that has not changed stays the same object, so that it is not drawn again. */
export function stateAfter({ revisions, cards, queue, execution }: Overview): ReviewState {
  const before = known;
  for (const card of cards) {
    before.set(card.id, { card });
    for (const change of card.changes) if (change.cut) owners.set(change, card);
  }
  known = new Map();
  const cardAt = (at: Place): Card => {
    const kept = before.get(at.id);
    if (!kept) throw new Error(`The overview lists ${at.id} without its card.`);
    const place = JSON.stringify(at);
    const placed = (kept.place === place && kept.placed) || { ...kept.card, ...at };
    known.set(at.id, { card: kept.card, place, placed });
    return placed;
  };
  return { revisions, queue: queue.map(cardAt), execution: execution.map(cardAt) };
}
