import { inputs } from '../../../generated/review/inputs.ts';
import { GateError } from '../../model/errors.ts';
import { cameToNothing } from '../../model/states.ts';
import type { Outlined } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';
import { inOrder } from '../propose/order.ts';
import { itemNameOf } from '../send/references.ts';
import type { QueueServices } from '../services.ts';
import { arrange } from './arrange.ts';
import { assertRevision, stale } from './checks.ts';
import type { ReorderRequest, SubmitRequest } from './types.ts';

/** The only way that an operation is approved. */
export function submit({ store }: QueueServices, request: SubmitRequest): void {
  const { revision, operations, confirmHighRisk } = inputs.SubmitRequest.parse(request);
  store.transaction(() => {
    assertRevision(store, 'queue', revision);
    const entries = [...new Set(operations.map(({ id }) => id))].map((id) => {
      const outlined = store.list.outline(id);
      if (outlined?.state !== 'queued') throw stale();
      return outlined;
    });
    const chosen = new Map(entries.map((entry) => [entry.id, entry]));
    if (operations.some(({ id, digest }) => chosen.get(id)?.digest !== digest)) throw stale();
    for (const entry of entries) assertApprovable(store, entry, chosen);

    const confirmed = new Set(confirmHighRisk);
    const ids = entries
      .filter(({ id, operation }) => operation.risk === 'high' && !confirmed.has(id))
      .map(({ id }) => id);
    if (ids.length > 0) throw new GateError('input', note('review.unconfirmed', { ids }));

    for (const standing of inOrder(store.find.standings('queued'))) {
      if (chosen.has(standing.id)) store.move(standing, 'staged');
    }
  });
}

function assertApprovable(
  store: Store,
  { operation, retracted, outdated, buildsOn }: Outlined,
  chosen: Map<string, Outlined>,
): void {
  const values = { target: itemNameOf(operation, store.find) };
  const parents = buildsOn.flatMap((id) => (chosen.has(id) ? [] : (store.find.standing(id) ?? [])));
  if (retracted) throw new GateError('conflict', note('review.isRetracted', values));
  if (outdated || parents.some(({ state }) => cameToNothing(state)))
    throw new GateError('conflict', note('review.isOutdated', values));
  if (parents.some(({ state }) => state === 'queued'))
    throw new GateError('conflict', note('review.needsParent', values));
}

export function reorder({ store }: QueueServices, request: ReorderRequest): void {
  const { revision, id, after, detach } = inputs.ReorderRequest.parse(request);
  store.transaction(() => {
    assertRevision(store, 'queue', revision);
    for (const moved of arrange(store.find.standings('queued'), id, after, detach)) store.place(moved, moved);
  });
}
