import { GateError } from '../../model/errors.ts';
import { limits, megabytes } from '../../model/limits.ts';
import type { Arguments } from '../../model/operation.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import type { Proposal } from '../../store/entry.ts';
import type { Origin, Store } from '../../store/store.ts';
import type { Account } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { areUnchanged, haveSameLocalFiles } from './frozen-files.ts';
import { type PlannedCall, planCall, UNNUMBERED } from './plan-call.ts';
import { fingerprintOf, MOST_TWINS } from './repeats.ts';
import { inRounds } from './round.ts';

/** Who calls a write tool, and how. */
export interface Caller {
  account: Account;
  client?: string;
  /** A call that its client has cancelled queues nothing. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

export interface Proposed {
  entry: Proposal;
  repeated: boolean;
}

/** Answers a write tool: queues its operation, or finds the pending one that it repeats. */
export async function propose(
  services: QueueServices,
  { account, client, signal }: Caller,
  tool: ToolDefinition,
  args: Arguments,
): Promise<Proposed> {
  const { store } = services;
  const fingerprint = fingerprintOf(await account.tracker.identify(), tool, args);
  const repeatable = () =>
    store.find.together(() =>
      store.find
        .pendingFrom('fingerprint', fingerprint, MOST_TWINS)
        .filter((entry) => !store.find.hasPendingAfter(entry)),
    );

  return inRounds(services, signal, async (round) => {
    // Before planning, which may refuse a repeat: the pending operation already resolves that bug.
    for (const entry of repeatable()) {
      account.tracker.scope.assert(entry.operation.target.scope, entry.operation.target.key);
      if (await areUnchanged(services, entry.operation.files)) return { entry, repeated: true };
    }
    assertRoom(store, 1);
    const planned = await planCall(round, { id: UNNUMBERED, account, tool, args });
    return round.commit([planned], () => {
      // Again, since another server may have queued it while we planned.
      const twin = repeatable().find((entry) => haveSameLocalFiles(entry.operation, planned.operation));
      if (twin) return { entry: twin, repeated: true };
      const [id = ''] = store.newIds(1);
      const [entry] = addAll(store, [{ ...planned, operation: { ...planned.operation, id } }], { client });
      return entry && { entry, repeated: false };
    });
  });
}

/** Within a transaction. */
export function addAll(store: Store, plans: PlannedCall[], origin: Omit<Origin, 'fingerprint'>): Proposal[] {
  assertRoom(store, plans.length);
  for (const planned of plans) store.add(planned, { ...origin, fingerprint: planned.fingerprint });
  return plans.flatMap(({ operation }) => {
    const outlined = store.list.outline(operation.id);
    return outlined ? { ...outlined, operation } : [];
  });
}

export function assertRoom(store: Store, wanted: number): void {
  const { count, size } = store.find.backlog();
  const advice = 'The user must review some first.';
  if (count + wanted > limits.pendingOperations) {
    throw new GateError('policy', note('plan.tooManyPending', { count, limit: limits.pendingOperations }), advice);
  }
  if (size >= limits.pendingTextBytes) {
    throw new GateError('policy', note('plan.tooMuchPending', { limit: megabytes(limits.pendingTextBytes) }), advice);
  }
}
