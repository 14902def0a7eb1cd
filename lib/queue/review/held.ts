import { inputs } from '../../../generated/review/inputs.ts';
import { GateError } from '../../model/errors.ts';
import { outcomes } from '../../model/states.ts';
import { byTurn, type Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';
import { planAgain, saveVersion } from '../propose/plan-again.ts';
import type { Planned } from '../propose/plan-call.ts';
import { inRounds } from '../propose/round.ts';
import { itemNameOf } from '../send/references.ts';
import { obstacleTo, settle } from '../send/settle.ts';
import type { QueueServices } from '../services.ts';
import { assertUnchanged, chosenAt } from './checks.ts';
import { mend } from './corrections.ts';
import type { HeldRequest } from './types.ts';

export async function resolveHeld(services: QueueServices, request: HeldRequest): Promise<void> {
  const { revision, ids, action } = inputs.HeldRequest.parse(request);
  const { store } = services;
  const entries = chosenAt(store, revision, 'held', ids).sort(byTurn);
  if (action === 'requeue') await requeue(services, entries);
  else {
    store.transaction(() => {
      assertUnchanged(store, entries);
      for (const entry of entries) {
        if (action === 'resume') resume(store, entry);
        else settle(store, entry, outcomes.abandoned(note('queue.abandoned')));
      }
    });
  }
  if (action !== 'resume') await mend(services);
}

function resume(store: Store, entry: Entry): void {
  const refuse = (code: 'driftCannotResume' | 'isOutdated' | 'verdictFirst' | 'earlierFirst', { operation }: Entry) =>
    new GateError('conflict', note(`review.${code}`, { target: itemNameOf(operation, store.find) }));
  if (entry.explanation.drift) throw refuse('driftCannotResume', entry);
  if (entry.outdated) throw refuse('isOutdated', entry);
  const { ahead } = obstacleTo(store.find, entry) ?? {};
  if (ahead) throw refuse(ahead.state === 'indeterminate' ? 'verdictFirst' : 'earlierFirst', ahead);
  store.move(entry, 'staged');
}

async function requeue(services: QueueServices, entries: Entry[]): Promise<void> {
  const { store, closing } = services;
  await inRounds(services, closing, async (round) => {
    const versions = new Map<Entry, Planned>();
    for (const entry of entries) {
      const planned = await planAgain(round, entry).catch((error) => {
        if (!(error instanceof GateError) || error.kind === 'config') throw error;
        throw new GateError(
          error.kind,
          note('review.cannotReplan', { target: itemNameOf(entry.operation, store.find), cause: error.note }),
        );
      });
      versions.set(entry, planned);
    }
    return round.commit([...versions.values()], () => {
      assertUnchanged(store, entries);
      for (const [entry, planned] of versions) saveVersion(store, entry, planned, note('queue.replanned'), 'events');
      return true;
    });
  });
}
