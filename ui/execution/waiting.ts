import type { Card, VerdictRequest } from '../api/types.ts';
import { isSameTarget } from '../queue/placement.ts';

/** One thing to decide: an operation in trouble, and the work that is held only because of it. */
export interface Trouble {
  lead: Card;
  behind: Card[];
}

export const needsPerson = ({ state }: Card) => state === 'indeterminate' || state === 'held';

/** Whether it is held behind a change to its own target, which it may depend on. */
export const followsOwnTarget = ({ heldBehind, reason, target }: Card) =>
  heldBehind !== undefined && !target.container && reason?.values?.target === target.key;

export function troublesOf(execution: Card[]): Trouble[] {
  const stuck = execution.filter(needsPerson);
  const causes = stuck.filter((card) => !card.heldBehind);
  const troubles = new Map(causes.map((lead): [string, Trouble] => [lead.id, { lead, behind: [] }]));
  for (const card of stuck) {
    if (!card.heldBehind) continue;
    // Once the cause is gone, work on its target stays apart, so that resuming the rest does not send it too.
    const key = troubles.has(card.heldBehind) ? card.heldBehind : `${card.heldBehind} ${followsOwnTarget(card)}`;
    const trouble = troubles.get(key);
    if (trouble) trouble.behind.push(card);
    else troubles.set(key, { lead: card, behind: [] });
  }
  return [...troubles.values()];
}

export const stepsLeft = ({ steps }: Card) =>
  steps.filter(({ status }) => status !== 'applied' && status !== 'skipped');

/**
 * What may go on after a verdict. Unless it was applied, later work on the same target would run ahead of it or
 * without it, so that stays held. If it was, its own remaining steps go first.
 */
export function resumableAfter({ lead, behind }: Trouble, verdict: VerdictRequest['verdict']): Card[] {
  if (verdict !== 'applied') return behind.filter((card) => !isSameTarget(card, lead));
  return stepsLeft(lead).length > 1 ? [lead, ...behind] : behind;
}
