import { isDeepStrictEqual } from 'node:util';
import { noteOf } from '../../model/messages.ts';
import { currentStep, type Evidence, type Step } from '../../model/operation.ts';
import type { Entry } from '../../store/entry.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { isThere, lookoutFor, type Sighting } from './lookout.ts';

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
    const { store, closing, clock } = this.services;
    const open = store.find.standings('indeterminate');
    this.#schedule = new Map(
      open.map(({ id }) => [id, this.#schedule.get(id) ?? { dueAt: 0, pauseMs: FIRST_PAUSE_MS }]),
    );
    for (const [id, turn] of this.#schedule) {
      const entry = turn.dueAt <= clock.now() && !closing.aborted ? store.find.entry(id) : undefined;
      if (entry?.state !== 'indeterminate') continue;
      if (entry.explanation.evidence?.suggested !== 'applied') await gatherEvidence(this.services, entry);
      turn.dueAt = clock.now() + turn.pauseMs;
      turn.pauseMs = Math.min(turn.pauseMs * 2, LONGEST_PAUSE_MS);
    }
  }
}

/** Looks now, and keeps what it saw. Undefined if this server cannot act for the operation. */
export async function gatherEvidence(services: QueueServices, entry: Entry): Promise<Evidence | undefined> {
  const { store, secrets, closing, clock } = services;
  const lookout = await lookoutFor(services, entry);
  const step = currentStep(entry.operation, entry.records);
  if (!lookout || !step) return undefined;
  const checkedAt = clock.now();
  const seen = await lookout.look(step).catch(
    (error): Sighting => ({
      finding: 'unknown',
      notes: [note('queue.noEvidence', { cause: secrets.maskIn(noteOf(error)) })],
    }),
  );
  const evidence = evidenceOf(seen, entry, step, checkedAt);
  if (closing.aborted) return evidence;
  store.transaction(() => {
    // A person may have decided, and even sent it again, while we read. Or a later look may have ended first.
    const current = store.find.entry(entry.id);
    if (current?.state !== 'indeterminate' || !isDeepStrictEqual(current.records, entry.records)) return;
    const kept = Date.parse(current.explanation.evidence?.checkedAt ?? '');
    if (!(kept > checkedAt && kept <= clock.now())) store.attachEvidence(current, evidence);
  });
  return evidence;
}

export function evidenceOf(seen: Sighting, { records }: Entry, step: Step, checkedAt: number): Evidence {
  const { finding, notes, created, hasSigns } = seen;
  // A reply that named what it made is a sign in itself, whatever a read shows.
  const wasNamed = Boolean(records[step.key]?.receipt?.id);
  return {
    suggested: finding === 'partial' || (finding === 'not_applied' && wasNamed) ? 'unknown' : finding,
    notes,
    createdKey: created?.key,
    hasSigns: isThere(seen) || hasSigns || wasNamed || undefined,
    checkedAt: new Date(checkedAt).toISOString(),
  };
}
