import { inputs } from '../../../generated/review/inputs.ts';
import { GateError } from '../../model/errors.ts';
import { note } from '../messages.ts';
import * as order from '../propose/order.ts';
import type { QueueServices } from '../services.ts';
import { assertRevision, entriesIn, stale } from './checks.ts';
import type { CancelRequest, ReorderRequest, SubmitRequest } from './types.ts';

/** The only way that an operation is approved. */
export function submit({ store }: QueueServices, request: SubmitRequest): void {
  const { revision, operations, confirmHighRisk } = inputs.SubmitRequest.parse(request);
  store.transaction(() => {
    assertRevision(store, 'queue', revision);
    const chosen = new Map(
      entriesIn(
        store,
        'queued',
        operations.map(({ id }) => id),
      ).map((entry) => [entry.id, entry]),
    );
    if (operations.some(({ id, digest }) => chosen.get(id)?.digest !== digest)) throw stale();

    const confirmed = new Set(confirmHighRisk);
    const ids = [...chosen.values()]
      .filter(({ id, operation }) => operation.risk === 'high' && !confirmed.has(id))
      .map(({ id }) => id);
    if (ids.length > 0) throw new GateError('input', note('review.unconfirmed', { ids }));

    for (const slot of order.inOrder(store.find.slots('queued'))) {
      if (chosen.has(slot.id)) store.move(slot, 'staged');
    }
  });
}

export function cancel({ store, secrets }: QueueServices, request: CancelRequest): void {
  const { revision, ids, reason = '' } = inputs.CancelRequest.parse(request);
  const text = secrets.mask(reason.trim());
  store.transaction(() => {
    assertRevision(store, 'queue', revision);
    for (const entry of entriesIn(store, 'queued', ids)) {
      store.move(entry, 'cancelled', {
        reason: text ? note('queue.cancelledBecause', { text }) : note('queue.cancelled'),
      });
    }
  });
}

export function reorder({ store }: QueueServices, request: ReorderRequest): void {
  const { revision, id, after, detach } = inputs.ReorderRequest.parse(request);
  store.transaction(() => {
    assertRevision(store, 'queue', revision);
    for (const slot of order.reorder(store.find.slots('queued'), id, after, detach)) store.place(slot, slot);
  });
}
