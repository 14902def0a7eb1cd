import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import { outcomes } from '../../model/states.ts';
import type { Entry, Slot } from '../../store/entry.ts';
import type { FileLock } from '../../store/file-lock.ts';
import type { Account } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { EvidenceGatherer } from './evidence.ts';
import { recover } from './recovery.ts';
import { Run } from './run.ts';
import { routeKey, type Sender, stagedSenders } from './senders.ts';
import { doubtBefore, holdBehind, holdStaged, settle } from './settle.ts';
import { StagedWatch } from './staged-watch.ts';

const POLL_MS = 200;
const PAGE = 20;

interface Job {
  slot: Slot;
  account: Account;
}

/** Watches the database and sends approved operations, one at a time across every process that shares it. */
export class Worker {
  readonly #timer = setInterval(() => this.wake(), POLL_MS).unref();
  readonly #evidence: EvidenceGatherer;
  readonly #watch: StagedWatch;
  readonly #running = new Map<'sending' | 'gathering', Promise<void>>();
  #lastComplaint = '';

  constructor(
    private readonly services: QueueServices,
    private readonly lock: FileLock,
  ) {
    this.#evidence = new EvidenceGatherer(services);
    this.#watch = new StagedWatch(services.store);
  }

  wake(): void {
    this.#start('sending', () => this.#drain());
    // Apart from sending, so that a tracker that is down delays no other.
    this.#start('gathering', () => this.#evidence.gather());
  }

  /** Resolves when the operation in flight has ended. `services.closing` must have fired. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#running.get('sending');
    this.lock.close();
  }

  #start(task: 'sending' | 'gathering', work: () => Promise<void>): void {
    if (this.services.closing.aborted || this.#running.has(task)) return;
    const ended = work().catch((error) => this.#complain(`The queue is paused. ${messageOf(error)}`));
    this.#running.set(
      task,
      ended.finally(() => this.#running.delete(task)),
    );
  }

  async #drain(): Promise<void> {
    const { store, closing } = this.services;
    for (;;) {
      const senders = await stagedSenders(this.services);
      if (closing.aborted) return;
      if (senders.size > 0) this.#watch.sweep(senders);
      const job = this.#next(senders);
      if (!job && store.find.slots('executing').length === 0) return this.#watch.explainStandstill(senders);
      if (!this.#takeLock(job)) return;
      try {
        await recover(this.services);
        if (job && !closing.aborted) await this.#execute(job);
      } finally {
        this.lock.release();
      }
      // A run may end without any I/O, and a long row of those would shut out every call.
      await nextTurn();
    }
  }

  /** The first staged operation that we can send, and that waits for no other server's on the same target. */
  #next(senders: Map<string, Sender>): Job | undefined {
    if (![...senders.values()].some((sender) => sender.account)) return undefined;
    const waiting = new Set<string>();
    for (let after = 0; ; ) {
      const page = this.services.store.find.slots('staged', { after, limit: PAGE });
      for (const slot of page) {
        const account = senders.get(routeKey(slot))?.account;
        if (account && !waiting.has(slot.targetKey)) return { slot, account };
        waiting.add(slot.targetKey);
        after = slot.position;
      }
      if (page.length < PAGE) return undefined;
    }
  }

  #takeLock(job: Job | undefined): boolean {
    try {
      return this.lock.tryAcquire();
    } catch (error) {
      const outcome = outcomes.unreachable(note('queue.notSent', { cause: noteOf(error) }));
      if (job) holdStaged(this.services.store, job.slot.id, () => outcome);
      throw error;
    }
  }

  async #execute({ slot, account }: Job): Promise<void> {
    const { store, logger } = this.services;
    const entry = store.transaction(() => this.#claim(slot));
    if (!entry) return;
    const outcome = await new Run(this.services, account, entry).execute();
    settle(store, entry, outcome);
    logger.info(`${entry.id} (${entry.tool}): ${outcome.state}`);
  }

  /** It was chosen before we had the lock, so look again. */
  #claim({ id, position }: Slot): Entry | undefined {
    const { store } = this.services;
    const entry = store.find.entry(id);
    if (entry?.state !== 'staged' || store.find.firstStagedPositionOn(entry.targetKey) !== position) return undefined;
    const doubt = doubtBefore(store, entry);
    if (!doubt) return store.move(entry, 'executing');
    holdBehind(store, doubt, { state: doubt.state, holds: 'connection' });
    return undefined;
  }

  #complain(message: string): void {
    if (message !== this.#lastComplaint) this.services.logger.error(message);
    this.#lastComplaint = message;
  }
}
