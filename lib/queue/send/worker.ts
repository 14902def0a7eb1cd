import { messageOf } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import { type Note, timeNote } from '../../model/notes.ts';
import { outcomes } from '../../model/states.ts';
import type { FileLock } from '../../store/file-lock.ts';
import { note } from '../messages.ts';
import { planOutdated } from '../propose/plan-again.ts';
import type { QueueServices } from '../services.ts';
import { EvidenceGatherer } from './evidence.ts';
import { type Job, sendAll } from './pipeline.ts';
import { recover } from './recovery.ts';
import { needsKey, type Sender, stagedSenders } from './senders.ts';
import { holdStaged } from './settle.ts';
import { StagedWatch } from './staged-watch.ts';

const POLL_MS = 200;
const PAGE = 20;
/** How long another holder of the lock may show no progress before the cards say who it is. */
const STUCK_MS = 3000;
/** Between tries at planning outdated operations that could not be planned. */
const PLANNING_PAUSE_MS = 3000;

type Task = 'sending' | 'gathering' | 'planning';

/** Watches the database and sends approved operations, one at a time across every process that shares it. */
export class Worker {
  readonly #timer = setInterval(() => this.wake(), POLL_MS).unref();
  readonly #evidence: EvidenceGatherer;
  readonly #watch: StagedWatch;
  readonly #running = new Map<Task, Promise<void>>();
  #lockedOut: { revision: number; since: number } | undefined;
  #lastPlanning = { revision: -1, at: 0 };
  #lastComplaint = '';

  constructor(
    private readonly services: QueueServices,
    private readonly lock: FileLock,
  ) {
    this.#evidence = new EvidenceGatherer(services);
    this.#watch = new StagedWatch(services.store, services.clock);
  }

  wake(): void {
    this.#start('sending', () => this.#drain());
    // Apart from sending, so that a tracker that is down delays no other.
    this.#start('gathering', () => this.#evidence.gather());
    this.#start('planning', () => this.#planOutdated());
  }

  /** Resolves when the operation in flight has ended. `services.closing` must have fired. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#running.get('sending');
    this.lock.close();
  }

  /** Who keeps approved work from leaving, once they have been at it for a while. */
  blockage(): Note | undefined {
    const { store, clock } = this.services;
    if (!this.#lockedOut || clock.now() - this.#lockedOut.since < STUCK_MS) return undefined;
    const sender = store.find.entries('executing')[0]?.explanation.sender;
    return sender
      ? note('queue.lockHeldBy', { pid: sender.pid, time: timeNote(sender.since) })
      : note('queue.lockHeld', { time: timeNote(this.#lockedOut.since) });
  }

  #start(task: Task, work: () => Promise<void>): void {
    const { closing } = this.services;
    if (closing.aborted || this.#running.has(task)) return;
    const ended = work().catch((error) => {
      if (task === 'sending' || !closing.aborted) this.#complain(`The queue is paused. ${messageOf(error)}`);
    });
    this.#running.set(
      task,
      ended.finally(() => this.#running.delete(task)),
    );
  }

  async #planOutdated(): Promise<void> {
    const { store, clock } = this.services;
    const { queue: revision } = store.find.revisions();
    const isDue =
      revision !== this.#lastPlanning.revision || Math.abs(clock.now() - this.#lastPlanning.at) > PLANNING_PAUSE_MS;
    if (!isDue) return;
    await planOutdated(this.services).finally(() => (this.#lastPlanning = { revision, at: clock.now() }));
  }

  async #drain(): Promise<void> {
    const { store, closing } = this.services;
    const senders = await stagedSenders(this.services);
    if (closing.aborted) return;
    const job = this.#next(senders);
    if (!job && store.find.standings('executing').length === 0) {
      this.#lockedOut = undefined;
      return this.#watch.explainStandstill(senders);
    }
    if (!this.#takeLock(job)) return;
    try {
      await recover(this.services);
      await sendAll(this.services, async () => {
        const current = await stagedSenders(this.services);
        return closing.aborted ? undefined : this.#next(current);
      });
    } finally {
      this.lock.release();
    }
  }

  /** The first staged operation that we can send, and that waits for no other server's. */
  #next(senders: Map<string, Sender>): Job | undefined {
    if (senders.size > 0) this.#watch.sweep(senders);
    if (![...senders.values()].some((sender) => sender.account)) return undefined;
    const waiting = new Set<string>();
    for (let after = 0; ; ) {
      const page = this.services.store.find.standings('staged', { after, limit: PAGE });
      for (const standing of page) {
        const account = senders.get(needsKey(standing))?.account;
        if (account && ![standing.targetKey, ...standing.buildsOn].some((key) => waiting.has(key)))
          return { standing, account };
        waiting.add(standing.targetKey).add(standing.id);
        after = standing.position;
      }
      if (page.length < PAGE) return undefined;
    }
  }

  #takeLock(job: Job | undefined): boolean {
    const { store, clock } = this.services;
    try {
      const isOurs = this.lock.tryAcquire();
      const { execution: revision } = store.find.revisions();
      if (isOurs) this.#lockedOut = undefined;
      else if (revision !== this.#lockedOut?.revision) this.#lockedOut = { revision, since: clock.now() };
      return isOurs;
    } catch (error) {
      const outcome = outcomes.unreachable(note('queue.notSent', { cause: noteOf(error) }));
      if (job) holdStaged(store, job.standing.id, () => outcome);
      throw error;
    }
  }

  #complain(message: string): void {
    if (message !== this.#lastComplaint) this.services.logger.error(message);
    this.#lastComplaint = message;
  }
}
