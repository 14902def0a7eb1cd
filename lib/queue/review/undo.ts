import { inputs } from '../../../generated/review/inputs.ts';
import { GateError } from '../../model/errors.ts';
import { descriptors } from '../../trackers/registry.ts';
import { note } from '../messages.ts';
import { proposeUndo } from '../propose/undo.ts';
import { accountFor } from '../send/senders.ts';
import type { QueueServices } from '../services.ts';
import type { Undone, UndoRequest } from './types.ts';

export async function undo(services: QueueServices, request: UndoRequest): Promise<Undone> {
  const { store, catalogue, secrets, closing } = services;
  const finished = inputs.UndoRequest.parse(request).ids.flatMap((id) => {
    const entries = store.find.named(id);
    if (entries.length === 0) throw new GateError('not_found', note('review.noSuchOperation', { id }));
    return entries;
  });
  const [first, ...others] = finished;
  if (!first || others.some(({ connectionKey }) => connectionKey !== first.connectionKey))
    throw new GateError('input', note('undo.oneSite'));
  const account = await accountFor(services, first);
  const tool = catalogue.require(
    descriptors[account.kind].tools.find(({ builtin }) => builtin === 'undo')?.listing.name ?? 'undo',
  );
  const { entries, left } = await proposeUndo(services, { account, signal: closing }, tool, finished);
  if (entries.length === 0 && left[0]) throw left[0].error;
  return {
    revisions: store.find.revisions(),
    queued: entries.map(({ id }) => id),
    left: left.map(({ id, error }) => ({ id, reason: secrets.maskIn(error.note) })),
  };
}
