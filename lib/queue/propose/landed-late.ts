import { currentStep } from '../../model/operation.ts';
import type { Entry } from '../../store/entry.ts';
import type { Account } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import { isThere, Lookout } from '../send/lookout.ts';
import type { QueueServices } from '../services.ts';
import type { Planned } from './plan-call.ts';

const LANDED = note('plan.landedLate');

/**
 * An attempt that seemed not to land may have landed since. A new plan would then be laid over its own result, so the
 * operation is kept as it was sent, and its next run finds the step done.
 */
export async function keptIfLanded(
  services: QueueServices,
  account: Account,
  entry: Entry,
): Promise<Planned | undefined> {
  const { operation, records } = entry;
  const step = currentStep(operation, records);
  if (!step || !records[step.key]?.earlier?.length || step.isPreparatory) return undefined;
  if (!isThere(await new Lookout(services, account, entry).look(step))) return undefined;
  const notes = [LANDED, ...operation.notes.filter(({ code }) => code !== LANDED.code)];
  // Its files are stored already, and it no longer waits for anything.
  return { operation: { ...operation, notes, buildsOn: [] }, files: [], isCurrent: () => true };
}
