import { GateError } from '../../model/errors.ts';
import { limits } from '../../model/limits.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import { type Entry, hasLanded, type Proposal } from '../../store/entry.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { planTogether } from './batch.ts';
import { planIdFor } from './plan.ts';
import { addAll, type Caller } from './propose.ts';
import { fingerprintOf } from './repeats.ts';
import { inRounds } from './round.ts';

export interface Undoing {
  entries: Proposal[];
  /** All of them were pending already. */
  repeated: boolean;
  /** The operations that cannot be taken back, and why. */
  left: { id: string; error: GateError }[];
}

/** Queues the inverse of whichever of one site's operations has one, last first. Several become a plan. */
export async function proposeUndo(
  services: QueueServices,
  caller: Caller,
  tool: ToolDefinition,
  chosen: Entry[],
): Promise<Undoing> {
  const finished = [...new Map(chosen.map((entry) => [entry.id, entry])).values()].sort(
    (a, b) => b.position - a.position,
  );
  const { store } = services;
  const { account, client, signal } = caller;
  if (finished.length > limits.planOperations) {
    throw new GateError('input', note('plan.tooLong', { count: finished.length, limit: limits.planOperations }));
  }
  const connection = await account.tracker.identify();
  const argumentsOf = ({ id }: Entry) => ({ operation_ids: [id] });
  const fingerprintFor = (entry: Entry) => fingerprintOf(connection, tool, argumentsOf(entry));
  const pendingUndos = (entry: Entry) => store.find.pendingFrom('fingerprint', fingerprintFor(entry));
  /** A field that has changed since may have been changed by an undo. */
  const explained = (entry: Entry, error: GateError) => {
    const undo = error.kind === 'conflict' && store.find.landedFrom(fingerprintFor(entry), 0);
    return undo && hasLanded(undo)
      ? new GateError('conflict', note('undo.undoneBefore', { cause: error.note }), error.advice)
      : error;
  };
  const titles = new Set(finished.map(({ operation }) => operation.plan?.title ?? ''));

  return inRounds(services, signal, async (round) => {
    const pending = finished.map(pendingUndos);
    const wanted = finished.filter((_, index) => pending[index]?.length === 0);
    const ids = store.newIds(wanted.length);
    const plan =
      wanted.length > 1
        ? { id: planIdFor(ids[0] ?? ''), title: titles.size === 1 ? [...titles].join() : '' }
        : undefined;
    const members = wanted.map((entry, index) => ({
      id: ids[index] ?? '',
      about: entry.targetKey,
      call: { account, tool, args: argumentsOf(entry), plan },
    }));
    const calls = wanted.map((entry) => ({
      tool: tool.listing.name,
      args: argumentsOf(entry),
      undoes: entry.operation,
    }));
    round.readInBatches(account, tool, calls);
    const results = await planTogether(round, members, caller.onProgress);
    const plans = results.flatMap((result) => (result instanceof GateError ? [] : result));
    const left = wanted.flatMap((entry, index) => {
      const result = results[index];
      return result instanceof GateError ? { id: entry.id, error: explained(entry, result) } : [];
    });
    const nothingRepeats = { isCurrent: () => wanted.flatMap(pendingUndos).length === 0 };
    return round.commit([nothingRepeats, ...plans], () => ({
      entries: [...pending.flat(), ...addAll(store, plans, { client })],
      repeated: plans.length === 0,
      left,
    }));
  });
}
