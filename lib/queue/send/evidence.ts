import { isDeepStrictEqual } from 'node:util';
import { noteOf } from '../../model/messages.ts';
import type { Evidence } from '../../model/operation.ts';
import type { Entry } from '../../store/entry.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { runFor } from './run.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 5 * 60_000;

/**
 * Looks in the tracker for what became of indeterminate operations. It keeps looking, ever more rarely, because a
 * tracker can finish a write long after we gave up on its reply.
 */
export class EvidenceGatherer {
  #schedule = new Map<string, { dueAt: number; pauseMs: number }>();

  constructor(private readonly services: QueueServices) {}

  async gather(): Promise<void> {
    const { store, closing } = this.services;
    const open = store.find.slots('indeterminate');
    this.#schedule = new Map(
      open.map(({ id }) => [id, this.#schedule.get(id) ?? { dueAt: 0, pauseMs: FIRST_PAUSE_MS }]),
    );
    for (const [id, turn] of this.#schedule) {
      const entry = turn.dueAt <= Date.now() && !closing.aborted ? store.find.entry(id) : undefined;
      if (!entry) continue;
      if (entry.explanation.evidence?.suggested !== 'applied') await this.#refresh(entry);
      turn.dueAt = Date.now() + turn.pauseMs;
      turn.pauseMs = Math.min(turn.pauseMs * 2, LONGEST_PAUSE_MS);
    }
  }

  async #refresh(entry: Entry): Promise<void> {
    const { store, secrets, closing } = this.services;
    const run = await runFor(this.services, entry);
    if (entry.state !== 'indeterminate' || !run?.step) return;
    const evidence = await run.inspect(run.step).then(
      ({ finding, notes, created }): Evidence => ({
        suggested: finding === 'partial' ? 'unknown' : finding,
        notes,
        createdKey: created?.key,
      }),
      (error): Evidence => ({
        suggested: 'unknown',
        notes: [note('queue.noEvidence', { cause: secrets.maskIn(noteOf(error)) })],
      }),
    );
    if (closing.aborted) return;
    store.transaction(() => {
      // A person may have decided, and even sent it again, while we read.
      const current = store.find.entry(entry.id);
      if (current?.state !== 'indeterminate' || !isDeepStrictEqual(current.records, entry.records)) return;
      if (JSON.stringify(current.explanation.evidence) === JSON.stringify(evidence)) return;
      store.attachEvidence(current, evidence);
    });
  }
}
