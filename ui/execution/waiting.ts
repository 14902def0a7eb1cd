import type { Card, VerdictRequest } from '../api/types.ts';

/** One thing to decide: an operation in trouble, and the work that is held only because of it. */
export interface Trouble {
  lead: Card;
  behind: Card[];
}

export const needsPerson = ({ state }: Card) => state === 'indeterminate' || state === 'held';

/** It is held because nothing gets through to its site, and behind no operation in particular. */
export const isOutage = ({ state, heldFor, waitsFor }: Card) => state === 'held' && heldFor === 'site' && !waitsFor;

/** The ids of those `cards` that follow a change to the item of `cause`, or build on it, at any remove. */
function dependentsOf(cause: string, cards: Card[]): Set<string> {
  const reached = new Set([cause]);
  const depends = ({ heldFor, waitsFor = '', buildsOn }: Card) =>
    (heldFor === 'target' && reached.has(waitsFor)) || buildsOn.some((id) => reached.has(id));
  for (let size = 0; size < reached.size; ) {
    size = reached.size;
    for (const card of cards) if (depends(card)) reached.add(card.id);
  }
  return reached;
}

export function troublesOf(execution: Card[]): Trouble[] {
  const stuck = execution.filter(needsPerson);
  const causes = stuck.filter((card) => !card.heldBehind);
  const troubles = new Map(causes.map((lead): [string, Trouble] => [lead.id, { lead, behind: [] }]));
  const dependents = new Map<string, Set<string>>();
  for (const card of stuck) {
    const cause = card.heldBehind;
    if (!cause) continue;
    if (!troubles.has(cause) && !dependents.has(cause)) dependents.set(cause, dependentsOf(cause, stuck));
    // Once the cause is gone, what depends on it stays apart, so that resuming the rest does not send that too.
    const key = troubles.has(cause) ? cause : `${cause} ${dependents.get(cause)?.has(card.id)}`;
    const trouble = troubles.get(key);
    if (trouble) trouble.behind.push(card);
    else troubles.set(key, { lead: card, behind: [] });
  }
  return [...troubles.values()];
}

export const stepsLeft = ({ steps }: Card) =>
  steps.filter(({ status }) => status !== 'applied' && status !== 'skipped');

/**
 * What may go on after a verdict. Unless it was applied, what depends on it would run ahead of it or without it, so
 * that stays held. If it was, its own remaining steps go first.
 */
export function resumableAfter({ lead, behind }: Trouble, verdict: VerdictRequest['verdict']): Card[] {
  if (verdict === 'applied') return stepsLeft(lead).length > 1 ? [lead, ...behind] : behind;
  const dependents = dependentsOf(lead.id, behind);
  return behind.filter(({ id }) => !dependents.has(id));
}
