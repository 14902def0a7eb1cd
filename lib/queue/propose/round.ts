import { GateError } from '../../model/errors.ts';
import type { Operation } from '../../model/operation.ts';
import type { Reply } from '../../model/request.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import type { BatchedCall, Context, Tracker } from '../../model/tracker.ts';
import { type Account, contextFor } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { Pending } from './pending.ts';

const MOST_TRIES = 5;

/** One go at planning, for one operation or many. They share a view of the queue, and each read of the tracker. */
export class Round {
  readonly pending: Pending;
  readonly #replies = new Map<Tracker, Map<string, Promise<Reply>>>();
  readonly #firstFrom = new Map<string, Operation>();
  #batch: { tracker: Tracker; get: Context['get'] } | undefined;

  constructor(
    readonly services: QueueServices,
    private readonly signal?: AbortSignal,
  ) {
    this.pending = new Pending(services.store.find, services.clock.now());
  }

  /** Lets the tracker answer many operations' reads together, with the endpoints of the tool that queues them all. */
  readInBatches(account: Account, tool: ToolDefinition, calls: BatchedCall[]): void {
    const { tracker } = account;
    this.#batch = tracker.batching && { tracker, get: tracker.batching(contextFor(account, tool), calls) };
  }

  contextFor(account: Account, tool: ToolDefinition): Context {
    const replies = this.#replies.get(account.tracker) ?? new Map<string, Promise<Reply>>();
    this.#replies.set(account.tracker, replies);
    return contextFor(account, tool, (request) => {
      this.assertWanted();
      const key = JSON.stringify(request);
      const reply =
        replies.get(key) ?? (this.#batch?.tracker === account.tracker ? this.#batch : account.tracker).get(request);
      replies.set(key, reply);
      return reply;
    });
  }

  /** The first operation that this round has planned from a like call, which may be this one. */
  firstFrom(fingerprint: string, operation: Operation): Operation {
    const first = this.#firstFrom.get(fingerprint) ?? operation;
    if (operation.id <= first.id) this.#firstFrom.set(fingerprint, operation);
    return first;
  }

  assertWanted(): void {
    if (this.signal?.aborted) throw new GateError('conflict', note('plan.callCancelled'));
  }

  /** Runs `save` in a transaction, unless the queue has moved under one of the plans. */
  commit<T>(plans: { isCurrent(): boolean }[], save: () => T): T | undefined {
    this.assertWanted();
    return this.services.store.transaction(() => {
      this.pending.refresh();
      return plans.every((plan) => plan.isCurrent()) ? save() : undefined;
    });
  }
}

/** Plans in a new round for as long as `attempt` gives nothing, because another call or server got in between. */
export async function inRounds<T>(
  services: QueueServices,
  signal: AbortSignal | undefined,
  attempt: (round: Round) => Promise<T | undefined>,
): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const result = await attempt(new Round(services, signal));
    if (result !== undefined) return result;
  }
  throw new GateError('conflict', note('plan.keptChanging'));
}
