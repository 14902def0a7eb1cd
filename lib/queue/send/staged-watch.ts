import type { Clock } from '../../model/clock.ts';
import { outcomes } from '../../model/states.ts';
import type { Standing } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';
import { needsKey, type Sender } from './senders.ts';
import { holdStaged } from './settle.ts';

const SWEEP_EVERY_MS = 30_000;
const NO_SENDER_MS = 15 * 60_000;
/** Long enough for any other server to notice work and start on it. */
const STANDSTILL_MS = 4000;

/** Holds approved work that nobody sends. It must not lie in wait, then fire when somebody happens to sign in. */
export class StagedWatch {
  #sweptAt = 0;
  #standstill = { revision: -1, since: 0 };

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** Holds what has had no sender for too long, and vouches for what this server can send. */
  sweep(senders: Map<string, Sender>): void {
    if (this.clock.now() - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = this.clock.now();
    const { store } = this;
    store.transaction(() => {
      for (const { id } of store.find.unattendedSince(this.clock.now() - NO_SENDER_MS)) {
        holdStaged(store, id, ({ connection }) =>
          outcomes.held(note('queue.noSender', { account: connection.account })),
        );
      }
      const isOurs = (standing: Standing) => senders.get(needsKey(standing))?.account;
      store.attend(store.find.unattendedSince(this.clock.now() - SWEEP_EVERY_MS).filter(isOurs));
    });
  }

  /** For a server with nothing that it can send: once no other is sending either, says what stands in the way. */
  explainStandstill(senders: Map<string, Sender>): void {
    const { store } = this;
    const revision = store.find.revisions().execution;
    if (revision !== this.#standstill.revision) this.#standstill = { revision, since: this.clock.now() };
    const hasObstacle = [...senders.values()].some((sender) => sender.cause);
    if (!hasObstacle || this.clock.now() - this.#standstill.since < STANDSTILL_MS) return;
    store.transaction(() => {
      for (const standing of store.find.standings('staged')) {
        const { cause, isOutage } = senders.get(needsKey(standing)) ?? {};
        const hold = isOutage ? outcomes.unreachable : outcomes.held;
        if (cause) holdStaged(store, standing.id, () => hold(note('queue.notSent', { cause })));
      }
    });
  }
}
