// What a person does to queued operations short of approving them. Each leaves the rest of the queue true.
import { inputs } from '../../../generated/review/inputs.ts';
import { type ErrorKind, GateError } from '../../model/errors.ts';
import type { Arguments } from '../../model/operation.ts';
import { byTurn, type Entry, type Standing, touchesOf } from '../../store/entry.ts';
import { argumentsFor } from '../../trackers/arguments.ts';
import { finish } from '../finish.ts';
import { note } from '../messages.ts';
import { followersOf, laterClashes } from '../propose/followers.ts';
import { isAsRead, planAgain, planOutdated, rethink, saveVersion } from '../propose/plan-again.ts';
import type { Planned } from '../propose/plan-call.ts';
import { restorableWith } from '../propose/retract.ts';
import { inRounds, Round } from '../propose/round.ts';
import { itemNameOf } from '../send/references.ts';
import { accountFor } from '../send/senders.ts';
import type { QueueServices } from '../services.ts';
import { assertRevision, chosenAt, entriesIn, stale } from './checks.ts';
import { withChanges } from './editable.ts';
import type { CancelRequest, Consequences, EditRequest, PreviewRequest, RestoreRequest } from './types.ts';

/** Refusals that would be the same a moment later. */
const LASTING: ErrorKind[] = ['input', 'policy', 'not_found', 'conflict', 'denied'];
/** How long a person waits for one operation to be planned again. A tracker that hangs must not hold up a cancel. */
const PATIENCE_MS = 5000;

export async function cancel(services: QueueServices, request: CancelRequest): Promise<void> {
  const { store, secrets } = services;
  const { revision, ids, reason: given = '' } = inputs.CancelRequest.parse(request);
  const text = secrets.mask(given.trim());
  const cause = text ? note('queue.cancelledBecause', { text }) : note('queue.cancelled');
  store.transaction(() => {
    assertRevision(store, 'queue', revision);
    for (const id of new Set(ids)) {
      // One at a time, since their plans together may not fit in memory.
      const [entry] = entriesIn(store, 'queued', [id]) as [Entry];
      const wasSent = Object.values(entry.records).some(({ judgedOn }) => judgedOn);
      finish(store, entry, 'cancelled', { reason: wasSent ? note('queue.cancelledInDoubt', { cause }) : cause });
    }
  });
  await mend(services);
}

export async function edit(services: QueueServices, request: EditRequest): Promise<void> {
  const { store, closing } = services;
  const { revision, id, arguments: changes } = inputs.EditRequest.parse(request);
  const [entry] = chosenAt(store, revision, 'queued', [id]) as [Entry];
  await inRounds(services, closing, async (round) => {
    const { planned, names } = await planEdit(round, entry, changes);
    if (names.length === 0) return true;
    return round.commit([planned], () => {
      if (!isAsRead(store, entry)) throw stale();
      saveVersion(store, entry, planned, note('queue.edited', { names }), 'reviewer', true);
      return true;
    });
  });
  await mend(services);
}

export async function restore(services: QueueServices, request: RestoreRequest): Promise<void> {
  const { store } = services;
  const { revision, ids } = inputs.RestoreRequest.parse(request);
  store.transaction(() => {
    for (const standing of restorableWith(store, chosenAt(store, revision, 'queued', ids))) {
      const touches = touchesOf((store.find.entry(standing.id) as Entry).operation);
      store.setRetracted(standing, undefined, note('queue.restored'));
      // What was queued meanwhile did not count on it, nor it on what was approved meanwhile.
      for (const other of [standing, ...laterClashes(store.find, standing, touches)])
        store.markOutdated(other, 'events');
    }
  });
  await mend(services);
}

export async function preview(services: QueueServices, request: PreviewRequest): Promise<Consequences> {
  const { find } = services.store;
  const { ids, arguments: changes } = inputs.PreviewRequest.parse(request);
  if (!changes && find.standing(ids[0] ?? '')?.state === 'held') return previewHeld(services, ids);
  const entries = entriesIn(services.store, 'queued', changes ? ids.slice(0, 1) : ids);
  const round = new Round(services, services.closing);
  const first: Standing[] = entries.flatMap(({ id }) => find.childrenOf(id));
  for (const entry of entries) {
    if (changes) first.push(...followersOf(find, entry, (await planEdit(round, entry, changes)).planned.operation));
    else round.pending.remove(entry.id);
  }
  const results = await rethink(round, first, PATIENCE_MS);
  return {
    changed: results.flatMap(({ entry, cause }) => (cause ? [] : entry.id)),
    cancelled: results.flatMap(({ entry, cause }) => (cause ? { id: entry.id, reason: cause } : [])),
  };
}

async function previewHeld(services: QueueServices, ids: string[]): Promise<Consequences> {
  const round = new Round(services, services.closing);
  const consequences: Consequences = { changed: [], cancelled: [] };
  for (const entry of entriesIn(services.store, 'held', ids).sort(byTurn)) {
    try {
      await planAgain(round, entry);
      consequences.changed.push(entry.id);
    } catch (error) {
      if (!(error instanceof GateError) || !LASTING.includes(error.kind)) throw error;
      consequences.cancelled.push({ id: entry.id, reason: services.secrets.maskIn(error.note) });
    }
  }
  return consequences;
}

/** Through the same checks as the agent's call. */
async function planEdit(
  round: Round,
  entry: Entry,
  changes: Arguments,
): Promise<{ planned: Planned; names: string[] }> {
  const { operation, records, retracted } = entry;
  if (retracted)
    throw new GateError(
      'conflict',
      note('review.isRetracted', { target: itemNameOf(operation, round.services.store.find) }),
    );
  if (Object.keys(records).length > 0) throw new GateError('conflict', note('review.partlySent'));
  const account = await accountFor(round.services, entry);
  const { args, names } = withChanges(account.inputs[entry.tool]?.schema ?? {}, operation.arguments, changes);
  const planned = await planAgain(
    round,
    entry,
    argumentsFor(account, round.services.catalogue.require(entry.tool), args),
  );
  const { target } = planned.operation;
  if (target.id !== operation.target.id && !operation.target.createdBy)
    throw new GateError('input', note('review.otherTarget'));
  return { planned, names };
}

/** The person's action stands whatever becomes of this: the worker goes on trying. */
export async function mend(services: QueueServices): Promise<void> {
  await planOutdated(services, PATIENCE_MS).catch((error) => {
    if (!(error instanceof GateError)) throw error;
  });
}
