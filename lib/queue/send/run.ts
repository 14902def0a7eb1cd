import { isDeepStrictEqual } from 'node:util';
import { backoffMs, LONGEST_WAIT_MS } from '../../http/retry.ts';
import { sha256 } from '../../model/digest.ts';
import { GateError } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import type { Note } from '../../model/notes.ts';
import { connectionKey, currentStep, hasLeft, type Step, type StepRecord } from '../../model/operation.ts';
import type { Delivery } from '../../model/sending.ts';
import { type Outcome, outcomes } from '../../model/states.ts';
import { note } from '../messages.ts';
import { type Cleared, type ClearedAhead, clear } from './clearance.ts';
import { isThere, type Lookout } from './lookout.ts';
import { concludeFound, verify } from './verify.ts';

/** How often in one run a step may be put off, by stale guards or by lost uploads. */
const MOST_DELAYS = 3;

/** Sends and verifies an operation's remaining steps. A method that returns no outcome lets the run go on. */
export class Run {
  #retries = 0;
  #delays = 0;
  readonly #started = milestone();
  readonly #accepted = milestone();
  /** For the last step's request: it is under way; it was acknowledged without complaint, and only reads remain. */
  readonly lastWrite = { started: this.#started.reached, accepted: this.#accepted.reached };

  constructor(
    private readonly lookout: Lookout,
    private ahead?: ClearedAhead,
  ) {}

  /** Only for the lock's holder. */
  async execute(): Promise<Outcome> {
    const { operation, records } = this.lookout.entry;
    if (!this.#isAsApproved()) return outcomes.failed(note('queue.tampered'));
    if (operation.impossible) return outcomes.failed(operation.impossible);
    for (let step = currentStep(operation, records); step; step = currentStep(operation, records)) {
      // A step that has left is only ever read again.
      const outcome = await (hasLeft(records[step.key]) ? verify(this.lookout, step) : this.#attempt(step));
      if (outcome) return outcome;
    }
    return outcomes.success();
  }

  async #attempt(step: Step): Promise<Outcome | undefined> {
    const { lookout } = this;
    const record = lookout.entry.records[step.key];
    if (record?.earlier) {
      const seen = await lookout.look(step).catch((error) => this.#notStarted(error, outcomes.held));
      if ('state' in seen) return seen;
      if (isThere(seen))
        return concludeFound(lookout, step, { ...seen, notes: [note('queue.landedEarlier'), ...seen.notes] });
      if (seen.hasSigns && !isDeepStrictEqual(seen.notes, record.judgedOn)) {
        return outcomes.indeterminate(note('queue.newSigns', { cause: seen.notes }));
      }
    }
    const early = await this.ahead?.take();
    this.ahead = undefined;
    const cleared = early ?? (await clear(lookout, step).catch((error) => this.#notStarted(error, outcomes.failed)));
    if ('state' in cleared) return cleared;
    const { skip, redo } = cleared.preparation;
    if (skip) return this.#record(step.key, { status: 'skipped', notes: [skip] });
    if (!redo?.length) return this.#react(cleared.step, await this.#deliver(cleared));
    for (const key of redo) this.#record(key, undefined);
    return this.#delay();
  }

  /** "Sending" is on disk before the request leaves, and stays there unless we learn better. */
  async #deliver({ step, preparation, upload, notAfter }: Cleared): Promise<Delivery> {
    const { services, account, entry } = this.lookout;
    const previous = entry.records[step.key];
    const attempt = { sentAt: services.clock.now(), before: preparation.values, baseline: preparation.baseline };
    const sending = { ...attempt, earlier: previous?.earlier };
    this.#record(step.key, { ...sending, status: 'sending' }, note('queue.sending', { step: step.label }));
    const isLast = step.key === entry.operation.steps.at(-1)?.key;
    const staged = services.store.find.standings('staged', { limit: 3 });
    const writesToCome = Number(!isLast) + staged.filter((other) => other.connectionKey === entry.connectionKey).length;
    if (isLast) this.#started.reach();
    const delivery = services.secrets.maskIn(
      await account.tracker
        .send(step.request, { upload, notAfter, writesToCome })
        .catch((error): Delivery => ({ kind: 'unknown', reason: noteOf(error) })),
    );
    if (delivery.kind === 'acknowledged')
      this.#record(step.key, { ...sending, status: 'acknowledged', receipt: delivery.receipt });
    if (delivery.kind === 'unsent') this.#record(step.key, previous, note('queue.notSent', { cause: delivery.reason }));
    if (delivery.kind === 'late') this.#record(step.key, previous, note('queue.guardsWentStale'));
    if (isLast && delivery.kind === 'acknowledged' && !delivery.receipt.message) this.#accepted.reach();
    return delivery;
  }

  async #react(step: Step, delivery: Delivery): Promise<Outcome | undefined> {
    const { lookout } = this;
    if (delivery.kind === 'acknowledged') return undefined;
    if (delivery.kind === 'late') return this.#delay();
    const { kind, reason } = delivery;
    const inDoubt = outcomes.indeterminate(note('queue.replyLost', { cause: reason }));
    if (kind === 'unsent') return outcomes.unreachable(note('queue.notSent', { cause: reason }));
    if (kind === 'unknown') return inDoubt;
    if (kind === 'again' && delivery.isTrackersOwn) return this.#retry(step, delivery, 0);

    const startedAt = lookout.services.clock.now();
    const seen = await (kind === 'refused' ? lookout.lookOnce(step) : lookout.lookPatiently(step));
    if (isThere(seen))
      return concludeFound(lookout, step, {
        ...seen,
        notes: [note('queue.landedAnyway', { cause: reason }), ...seen.notes],
      });
    if (kind === 'again' && seen.finding === 'not_applied')
      return this.#retry(step, delivery, lookout.services.clock.now() - startedAt);
    if (kind !== 'refused' || seen.hasSigns) return inDoubt;
    this.#record(step.key, { status: 'failed', sentAt: seen.attempt?.sentAt }, reason);
    return outcomes.failed(reason);
  }

  async #retry(
    step: Step,
    { reason, waitMs }: Delivery & { kind: 'again' },
    waitedMs: number,
  ): Promise<Outcome | undefined> {
    const { services, entry } = this.lookout;
    const notSent = note('queue.notSent', { cause: reason });
    this.#record(step.key, toSendAgain(entry.records[step.key] as StepRecord, step), notSent);
    const pauseMs = waitMs ?? backoffMs(this.#retries);
    if (this.#retries++ >= services.options.retryCount || pauseMs > LONGEST_WAIT_MS)
      return outcomes.unreachable(notSent);
    await services.clock.sleep(Math.max(0, pauseMs - waitedMs), services.closing);
    return services.closing.aborted ? outcomes.unreachable(notSent) : undefined;
  }

  #delay(): Outcome | undefined {
    return ++this.#delays > MOST_DELAYS ? outcomes.held(note('queue.keptWaiting')) : undefined;
  }

  /** `whenPointless` is for an item that is gone, or a request that cannot be made. */
  #notStarted(error: unknown, whenPointless: (reason: Note) => Outcome): Outcome {
    const reason = note('queue.notSent', { cause: this.lookout.services.secrets.maskIn(noteOf(error)) });
    const kind = error instanceof GateError ? error.kind : undefined;
    if (kind === 'input' || kind === 'not_found') return whenPointless(reason);
    return kind === 'network' || kind === 'auth' || kind === 'config'
      ? outcomes.unreachable(reason)
      : outcomes.held(reason);
  }

  #isAsApproved(): boolean {
    const { entry } = this.lookout;
    const { operation } = entry;
    return (
      sha256(entry.content) === entry.approvedDigest &&
      operation.id === entry.id &&
      operation.tool === entry.tool &&
      connectionKey(operation.connection) === entry.connectionKey &&
      operation.buildsOn.every((id) => entry.buildsOn.includes(id))
    );
  }

  #record(key: string, record: StepRecord | undefined, event?: Note): undefined {
    const { services, entry } = this.lookout;
    if (record) entry.records[key] = record;
    else delete entry.records[key];
    services.store.saveRecords(entry, entry.records, event);
  }
}

function milestone(): { reached: Promise<void>; reach(): void } {
  let reach = () => {};
  const reached = new Promise<void>((resolve) => (reach = resolve));
  return { reached, reach };
}

/** The record of a step that seems not to have landed. It keeps each attempt, to be looked for before the next. */
export function toSendAgain(record: StepRecord, { expect }: Step): StepRecord {
  const { sentAt, before, baseline, receipt, earlier = [] } = record;
  return {
    status: 'waiting',
    earlier: hasLeft(record) ? [...earlier, { sentAt, before, baseline, receipt, expect }] : earlier,
  };
}
