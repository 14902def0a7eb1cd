import { GateError } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import { type Attempt, hasLeft, type Step } from '../../model/operation.ts';
import type { Inspection, StepRun } from '../../model/sending.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import type { Entry } from '../../store/entry.ts';
import { type Account, contextFor } from '../../trackers/accounts.ts';
import type { QueueServices } from '../services.ts';
import { assertCreated, withCreatedItems } from './references.ts';
import { senderOf } from './senders.ts';

/** Between looks for a write that should be there. Reads can lag behind writes, above all across nodes. */
const PAUSES_MS = [200, 400, 800, 1200, 1400];

/** What a look found, and for which of a step's attempts. */
export interface Sighting extends Inspection {
  attempt?: Attempt;
}

export const isThere = ({ finding }: Inspection) => finding === 'applied' || finding === 'partial';

/** Looks in the tracker for the effect of one operation's steps. It sends and stores nothing. */
export class Lookout {
  readonly tool: ToolDefinition;

  constructor(
    readonly services: QueueServices,
    readonly account: Account,
    readonly entry: Entry,
  ) {
    this.tool = services.catalogue.require(entry.tool);
  }

  runOf({ key }: Step): StepRun {
    const operation = withCreatedItems(this.entry, this.services.store.find);
    const step = operation.steps.find((other) => other.key === key) as Step;
    assertCreated(step);
    return { operation, step, records: this.entry.records };
  }

  /** For every attempt that may have landed, the latest first. Throws if the tracker cannot be read. */
  async look(step: Step, createdKey?: string): Promise<Sighting> {
    const { tracker } = this.account;
    const run = this.runOf(step);
    const record = this.entry.records[step.key];
    const latest = record && hasLeft(record) ? [{ ...record, expect: run.step.expect }] : [];
    let first: Sighting | undefined;
    for (const { expect, sentAt, before, baseline, receipt } of [...latest, ...(record?.earlier ?? []).toReversed()]) {
      const attempt = { sentAt, before, baseline, receipt };
      const inspection = { ...run, step: { ...run.step, expect }, record: attempt, createdKey };
      const seen = {
        ...this.services.secrets.maskIn(await tracker.inspect(inspection, contextFor(this.account, this.tool))),
        attempt,
      };
      if (isThere(seen)) return seen;
      if (!first || (seen.hasSigns && !first.hasSigns)) first = seen;
    }
    return first ?? { finding: 'unknown', notes: [] };
  }

  /** A tracker that cannot be read is an `unknown` finding. */
  async lookOnce(step: Step): Promise<Sighting & { isDown?: boolean }> {
    return this.look(step).catch((error) => ({
      finding: 'unknown',
      notes: [this.services.secrets.maskIn(noteOf(error))],
      isDown: error instanceof GateError && error.kind === 'network',
    }));
  }

  /** Until it is there, for a few seconds. */
  async lookPatiently(step: Step): Promise<Sighting> {
    let seen = await this.lookOnce(step);
    for (const pauseMs of PAUSES_MS) {
      if (isThere(seen) || seen.isDown) break;
      await this.services.clock.sleep(pauseMs);
      seen = await this.lookOnce(step);
    }
    return seen;
  }
}

/** If this gateway may use the operation's tool, and has its credentials. */
export async function lookoutFor(services: QueueServices, entry: Entry): Promise<Lookout | undefined> {
  const { account } = await senderOf(services, entry);
  return account && new Lookout(services, account, entry);
}
