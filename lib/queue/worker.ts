import type { Account } from '../accounts.ts';
import { messageOf } from '../errors.ts';
import type { QueueServices } from '../services.ts';
import type { Slot } from '../store/entry.ts';
import type { WriteLock } from '../store/write-lock.ts';
import { EvidenceGatherer } from './evidence.ts';
import { note } from './messages.ts';
import { recover } from './recovery.ts';
import { Run, senderOf } from './run.ts';
import { doubtBefore, settle } from './settle.ts';
import { outcomes } from './states.ts';

const POLL_MS = 200;
const ATTEND_EVERY_MS = 60_000;
const NO_SENDER_MS = 15 * 60_000;
const PAGE = 20;

/** Watches the database and sends approved operations, one at a time across every process that shares it. */
export class Worker {
  readonly #timer = setInterval(() => this.wake(), POLL_MS).unref();
  readonly #evidence: EvidenceGatherer;
  readonly #running = new Map<'sending' | 'gathering', Promise<void>>();
  #lastComplaint = '';

  constructor(
    private readonly services: QueueServices,
    private readonly lock: WriteLock,
  ) {
    this.#evidence = new EvidenceGatherer(services);
  }

  wake(): void {
    this.#start('sending', () => this.#drain());
    // Apart from sending, so that a tracker that is down delays no other.
    this.#start('gathering', () => this.#evidence.gather());
  }

  /** Resolves when the operation in flight has ended. `services.closing` must have fired. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(this.#running.values());
    this.lock.close();
  }

  #start(job: 'sending' | 'gathering', work: () => Promise<void>): void {
    if (this.services.closing.aborted || this.#running.has(job)) return;
    const ended = work().catch((error) => this.#complain(`The queue is paused. ${messageOf(error)}`));
    this.#running.set(
      job,
      ended.finally(() => this.#running.delete(job)),
    );
  }

  async #drain(): Promise<void> {
    const { store, closing } = this.services;
    await this.#holdUnattended();
    for (let attendedAt = Date.now(); !closing.aborted; ) {
      const next = await this.#next();
      if (closing.aborted || (!next && store.find.slots('executing').length === 0)) return;
      const hadLock = await this.lock.tryWith(async () => {
        await recover(this.services);
        if (next) await this.#execute(next.slot, next.account);
      });
      if (!hadLock) return;
      if (Date.now() - attendedAt > ATTEND_EVERY_MS) {
        await this.#holdUnattended();
        attendedAt = Date.now();
      }
    }
  }

  /** The first staged operation that we can send, and that waits for no other account's on the same target. */
  async #next(): Promise<{ slot: Slot; account: Account } | undefined> {
    const waiting = new Set<string>();
    for (let after = 0; ; ) {
      const page = this.services.store.find.slots('staged', { after, limit: PAGE });
      for (const slot of page) {
        const account = waiting.has(slot.targetKey) ? undefined : await senderOf(this.services, slot);
        if (account) return { slot, account };
        waiting.add(slot.targetKey);
        after = slot.position;
      }
      if (page.length < PAGE) return undefined;
    }
  }

  async #execute({ id, position }: Slot, account: Account): Promise<void> {
    const { store, logger } = this.services;
    const entry = store.transaction(() => {
      // It was chosen before we had the lock, so look again.
      const staged = store.find.entry(id);
      if (staged?.state !== 'staged' || staged.position !== position) return undefined;
      if (store.find.slotsOn(staged.targetKey, ['staged']).some((slot) => slot.position < position)) return undefined;
      const doubt = doubtBefore(store, staged);
      if (!doubt) return store.move(staged, 'executing');
      const reason = note('queue.behindUnknown', { target: doubt.operation.target.key });
      store.move(staged, 'held', { reason, heldBehind: doubt.id });
      return undefined;
    });
    if (!entry) return;
    const outcome = await new Run(this.services, account, entry).execute();
    settle(store, entry, outcome);
    logger.info(`${id} (${entry.tool}): ${outcome.state}`);
  }

  /** An approval must not lie in wait for days, then fire when somebody happens to sign in. */
  async #holdUnattended(): Promise<void> {
    const { store } = this.services;
    for (const { id } of store.find.unattendedSince(Date.now() - NO_SENDER_MS)) {
      store.transaction(() => {
        const entry = store.find.entry(id);
        if (entry?.state !== 'staged') return;
        settle(store, entry, outcomes.held(note('queue.noSender', { account: entry.operation.connection.account })));
      });
    }
    const ours: Slot[] = [];
    for (const slot of store.find.unattendedSince(Date.now() - ATTEND_EVERY_MS)) {
      if (await senderOf(this.services, slot)) ours.push(slot);
    }
    if (ours.length > 0) store.attend(ours);
  }

  #complain(message: string): void {
    if (message !== this.#lastComplaint) this.services.logger.error(message);
    this.#lastComplaint = message;
  }
}
