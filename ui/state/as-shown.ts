import type { Card } from '../api/types.ts';

/** What a decision about a card rests on. */
const essence = ({ id, digest, state, drift, heldBehind, evidence, steps, retracted }: Card) =>
  JSON.stringify([
    id,
    digest,
    state,
    drift,
    heldBehind,
    retracted?.at,
    evidence?.suggested,
    evidence?.hasSigns,
    steps.map(({ status }) => status),
  ]);

/** Whether `list` still has the cards that a person chose, unchanged and in the same order. */
export function isAsShown(shown: Card[], list: Card[]): boolean {
  const ids = new Set(shown.map(({ id }) => id));
  const current = list.filter(({ id }) => ids.has(id));
  return current.map(essence).join() === shown.map(essence).join();
}
