import { currentStep } from '../../model/operation.ts';
import { type Outcome, outcomes } from '../../model/states.ts';
import type { Entry } from '../../store/entry.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { lookoutFor } from './lookout.ts';
import { settle } from './settle.ts';
import { verify } from './verify.ts';

/** Settles what a dead worker left `executing`. Only the lock's holder can know that it is dead. */
export async function recover(services: QueueServices): Promise<void> {
  for (const entry of services.store.find.entries('executing')) {
    settle(services.store, entry, await outcomeAfterDeath(services, entry));
  }
}

async function outcomeAfterDeath(services: QueueServices, entry: Entry): Promise<Outcome> {
  const { operation, records } = entry;
  const step = currentStep(operation, records);
  const status = step && records[step.key]?.status;
  if (status === 'failed') return outcomes.failed(note('queue.diedAfterFailure'));
  if (status === 'sending') return outcomes.indeterminate(note('queue.diedSending'));
  if (step && status === 'acknowledged') {
    const lookout = await lookoutFor(services, entry);
    const outcome = lookout ? await verify(lookout, step) : outcomes.held(note('queue.diedVerifying'));
    if (outcome) return outcome;
  }
  const unfinished = operation.impossible || currentStep(operation, records);
  return unfinished ? outcomes.held(note('queue.diedBetween')) : outcomes.success();
}
