import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs, LONGEST_WAIT_MS } from '../../http/retry.ts';
import { digestOf, sha256 } from '../../model/digest.ts';
import { GateError } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import type { Note } from '../../model/notes.ts';
import { connectionKey, currentStep, type Step, type StepRecord } from '../../model/operation.ts';
import { type Outcome, outcomes } from '../../model/states.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import type { Context } from '../../model/tracker.ts';
import type { Delivery, Inspection, Preparation } from '../../model/sending.ts';
import { assertRequestAllowed } from '../../policy/allowlist.ts';
import { assertReadable } from '../../policy/file-access.ts';
import type { Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { type Account, contextFor } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import { fileRulesOf } from '../propose/local-files.ts';
import type { QueueServices } from '../services.ts';
import { findDrift } from './drift.ts';
import { withCreatedKeys, withFoundValues } from './references.ts';
import { senderOf } from './senders.ts';

interface Ready {
  /** With every reference filled in. */
  step: Step;
  preparation: Preparation;
  upload?: Uint8Array;
}

/** One operation's dealings with its tracker. A method that returns no outcome lets the run go on. */
export class Run {
  readonly #tool: ToolDefinition;
  readonly #context: Context;

  constructor(
    private readonly services: QueueServices,
    private readonly account: Account,
    private readonly entry: Entry,
  ) {
    this.#tool = services.catalogue.require(entry.tool);
    this.#context = contextFor(account, this.#tool);
  }

  /** The step that is next, or in doubt. */
  get step(): Step | undefined {
    return currentStep(this.entry.operation, this.entry.records);
  }

  /** Sends and verifies every remaining step. Only for the lock's holder. */
  async execute(): Promise<Outcome> {
    const { operation, records } = this.entry;
    if (!this.#isAsApproved()) return outcomes.failed(note('queue.tampered'));
    if (operation.impossible) return outcomes.failed(operation.impossible);
    for (let { step } = this; step; { step } = this) {
      // A step that has a record may have left, so it is only ever read again.
      const outcome = records[step.key] ? await this.verify(step) : await this.#send(step);
      if (outcome) return outcome;
    }
    return outcomes.success();
  }

  /** Reads back a step that the tracker acknowledged. */
  async verify(step: Step): Promise<Outcome | undefined> {
    const inspection = await this.inspect(step).catch(
      (error): Inspection => ({ finding: 'unknown', notes: [this.#noteOf(error)] }),
    );
    const { finding, notes } = inspection;
    if (finding === 'unknown') return outcomes.indeterminate(note('queue.unverified', { cause: notes }));
    recordConclusion(this.services.store, this.entry, step, finding === 'applied' ? 'applied' : 'failed', inspection);
    if (finding === 'applied') return undefined;
    return outcomes.failed(note(finding === 'partial' ? 'queue.tookPartly' : 'queue.didNotTake'));
  }

  async inspect(step: Step, createdKey?: string): Promise<Inspection> {
    const { operation, records } = this.entry;
    const run = { operation, records, step: withCreatedKeys(step, records), record: records[step.key] as StepRecord };
    return this.services.secrets.maskIn(await this.account.tracker.inspect({ ...run, createdKey }, this.#context));
  }

  async #send(step: Step): Promise<Outcome | undefined> {
    const { options, closing } = this.services;
    for (let attempt = 0; ; attempt++) {
      const ready = await this.#prepare(step).catch((error) => this.#outcomeOfNotStarting(error));
      if ('state' in ready) return ready;
      if (ready.preparation.skip) {
        this.#record(step, { status: 'skipped', notes: [ready.preparation.skip] });
        return undefined;
      }
      const delivery = await this.#deliver(ready);
      if (delivery.kind !== 'again') return outcomeOf(delivery);

      const waitMs = delivery.waitMs ?? backoffMs(attempt);
      if (attempt >= options.retryCount || waitMs > LONGEST_WAIT_MS) return outcomeOf(delivery);
      await sleep(waitMs, undefined, { signal: closing }).catch(() => {});
      if (closing.aborted) return outcomeOf(delivery);
    }
  }

  /** "Sending" is on disk before the request leaves, and stays there unless we learn better. */
  async #deliver({ step, preparation, upload }: Ready): Promise<Delivery> {
    const sending = { sentAt: Date.now(), before: preparation.values, baseline: preparation.baseline };
    this.#record(step, { ...sending, status: 'sending' }, note('queue.sending', { step: step.label }));
    const delivery = this.services.secrets.maskIn(
      await this.account.tracker
        .send(step.request, upload)
        .catch((error): Delivery => ({ kind: 'unknown', reason: noteOf(error) })),
    );
    switch (delivery.kind) {
      case 'acknowledged':
        this.#record(step, { ...sending, status: 'acknowledged', receipt: delivery.receipt });
        break;
      case 'refused':
        this.#record(step, { status: 'failed', sentAt: sending.sentAt }, delivery.reason);
        break;
      case 'again':
      case 'unsent':
        this.#record(step, undefined, note('queue.notSent', { cause: delivery.reason }));
    }
    return delivery;
  }

  /** Everything that is checked just before a step leaves. */
  async #prepare(planned: Step): Promise<Outcome | Ready> {
    const { store, secrets, options } = this.services;
    const { operation, records } = this.entry;
    const keyed = withCreatedKeys(planned, records);
    assertRequestAllowed(this.#tool, this.account, keyed.request, 'write');
    this.account.tracker.scope.assert(operation.target.scope, operation.target.key);
    for (const { sourcePath } of operation.files)
      if (sourcePath) assertReadable(sourcePath, await fileRulesOf(options));

    const hash = planned.request.upload?.sha256;
    const upload = hash === undefined ? undefined : store.find.file(hash);
    if (hash !== (upload && sha256(upload))) return outcomes.failed(note('queue.tampered'));

    const preparation = secrets.maskIn(
      await this.account.tracker.prepare({ operation, records, step: keyed }, this.#context),
    );
    if (preparation.skip) return { step: keyed, preparation };
    const ownWrites = store.find.ownWrites(this.entry, operation.plannedAt);
    const drift = findDrift(planned.guards ?? [], preparation, ownWrites, operation.changes);
    if (drift.length > 0) return outcomes.held(note('queue.drift'), drift);
    if (preparation.blocked) return outcomes.failed(note('queue.notSent', { cause: preparation.blocked }));
    return { step: withFoundValues(keyed, preparation.found), preparation, upload };
  }

  #outcomeOfNotStarting(error: unknown): Outcome {
    const reason = note('queue.notSent', { cause: this.#noteOf(error) });
    const kind = error instanceof GateError ? error.kind : undefined;
    if (kind === 'input' || kind === 'not_found') return outcomes.failed(reason);
    return kind === 'network' || kind === 'auth' || kind === 'config'
      ? outcomes.unreachable(reason)
      : outcomes.held(reason);
  }

  #isAsApproved(): boolean {
    const { operation, approvedDigest, id, tool } = this.entry;
    return (
      digestOf(operation) === approvedDigest &&
      operation.id === id &&
      operation.tool === tool &&
      connectionKey(operation.connection) === this.entry.connectionKey
    );
  }

  #record(step: Step, record: StepRecord | undefined, event?: Note): void {
    const { records } = this.entry;
    if (record) records[step.key] = record;
    else delete records[step.key];
    this.services.store.saveRecords(this.entry, records, event);
  }

  #noteOf(error: unknown): Note {
    return this.services.secrets.maskIn(noteOf(error));
  }
}

function outcomeOf(delivery: Delivery): Outcome | undefined {
  switch (delivery.kind) {
    case 'acknowledged':
      return undefined;
    case 'refused':
      return outcomes.failed(delivery.reason);
    case 'again':
    case 'unsent':
      return outcomes.unreachable(note('queue.notSent', { cause: delivery.reason }));
    case 'unknown':
      return outcomes.indeterminate(note('queue.replyLost', { cause: delivery.reason }));
  }
}

/** Closes a step's record with what was seen, and remembers the fields that it changed as our own doing. */
export function recordConclusion(
  store: Store,
  entry: Entry,
  step: Step,
  status: 'applied' | 'failed',
  seen: Inspection,
): void {
  const { wrote = {}, created, notes, sideEffects } = seen;
  const { before = {}, ...record } = entry.records[step.key] ?? {};
  entry.records[step.key] = { ...record, status, created, notes, sideEffects };
  store.transaction(() => {
    store.saveRecords(entry, entry.records);
    store.rememberOwnWrites(entry, before, wrote);
  });
}

/** A run of an operation, if this gateway may use its tool and has its credentials. */
export async function runFor(services: QueueServices, entry: Entry): Promise<Run | undefined> {
  const { account } = await senderOf(services, entry);
  return account && new Run(services, account, entry);
}
