import { api, dataOf, Refusal } from '../api/client.ts';
import type { Card, EditRequest, HeldRequest, ReorderRequest, Undone, VerdictRequest } from '../api/types.ts';
import { isAsShown } from './as-shown.ts';
import { current, outage, refresh, watch } from './live.ts';

const MOST_TRIES = 50;

const idsOf = (cards: Card[]) => cards.map(({ id }) => id);

export function submit(cards: Card[], confirmed: Card[] = []): Promise<void> {
  const operations = cards.map(({ id, digest }) => ({ id, digest }));
  const confirmHighRisk = idsOf(confirmed);
  return act('queue', cards, async (revision) => {
    await dataOf(api.POST('/api/queue/submit', { body: { revision, operations, confirmHighRisk } }));
    watch(idsOf(cards));
  });
}

export function cancel(cards: Card[], reason: string): Promise<void> {
  return act('queue', cards, (revision) =>
    dataOf(api.POST('/api/queue/cancel', { body: { revision, ids: idsOf(cards), reason } })),
  );
}

export function reorder(cards: Card[], move: Omit<ReorderRequest, 'revision'>): Promise<void> {
  return act('queue', cards, (revision) => dataOf(api.POST('/api/queue/reorder', { body: { revision, ...move } })));
}

export function edit(card: Card, changes: EditRequest['arguments']): Promise<void> {
  return act('queue', [card], (revision) =>
    dataOf(api.POST('/api/queue/edit', { body: { revision, id: card.id, arguments: changes } })),
  );
}

export function restore(cards: Card[]): Promise<void> {
  return act('queue', cards, (revision) =>
    dataOf(api.POST('/api/queue/restore', { body: { revision, ids: idsOf(cards) } })),
  );
}

/** What a cancel would take with it or, with `changes`, an edit. For held cards, what planning again would do. */
export function preview(cards: Card[], changes?: EditRequest['arguments']) {
  return dataOf(api.POST('/api/queue/preview', { body: { ids: idsOf(cards), arguments: changes } }));
}

export function undo(ids: string[]): Promise<Undone> {
  return dataOf(api.POST('/api/undo', { body: { ids } })).finally(refresh);
}

export function checkEvidence({ id }: Card) {
  return dataOf(api.POST('/api/execution/indeterminate/check', { body: { id } })).finally(refresh);
}

export function giveVerdict(card: Card, verdict: VerdictRequest['verdict'], createdKey?: string): Promise<void> {
  return act('execution', [card], (revision) =>
    dataOf(api.POST('/api/execution/indeterminate/resolve', { body: { revision, id: card.id, verdict, createdKey } })),
  );
}

export function resolveHeld(cards: Card[], action: HeldRequest['action']): Promise<void> {
  return act('execution', cards, (revision) =>
    dataOf(api.POST('/api/execution/held/resolve', { body: { revision, ids: idsOf(cards), action } })),
  );
}

/**
 * Sends a decision about `shown` under the newest revision, for as long as those cards are as the person saw them.
 * So an agent that keeps queuing interrupts nobody, and a revision never vouches for something unseen.
 */
async function act(list: 'queue' | 'execution', shown: Card[], send: (revision: number) => Promise<unknown>) {
  for (let tries = 1; ; tries++) {
    const { cards, revision } = current(list);
    if (!isAsShown(shown, cards)) throw new Refusal(409, '', { code: 'page.changed' });
    try {
      await send(revision);
      return;
    } catch (error) {
      const isStale = error instanceof Refusal && error.note?.code === 'review.stale';
      if (!isStale || tries === MOST_TRIES || outage.value) throw error;
    } finally {
      await refresh();
    }
  }
}
