import { inputs } from '../../../generated/review/inputs.ts';
import { GateError } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import { currentStep, type Evidence, type Step, type StepRecord } from '../../model/operation.ts';
import { outcomes } from '../../model/states.ts';
import type { Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';
import { evidenceOf, gatherEvidence } from '../send/evidence.ts';
import { isThere, lookoutFor, type Sighting } from '../send/lookout.ts';
import { withCreatedItems } from '../send/references.ts';
import { toSendAgain } from '../send/run.ts';
import { needsSignIn } from '../send/senders.ts';
import { settle } from '../send/settle.ts';
import { conclude } from '../send/verify.ts';
import type { QueueServices } from '../services.ts';
import { assertUnchanged, chosenAt, entriesIn } from './checks.ts';
import { mend } from './corrections.ts';
import type { CheckRequest, VerdictRequest } from './types.ts';

export async function checkEvidence(services: QueueServices, request: CheckRequest): Promise<Evidence> {
  const [entry] = entriesIn(services.store, 'indeterminate', [inputs.CheckRequest.parse(request).id]) as [Entry];
  const evidence = await gatherEvidence(services, entry);
  if (!evidence) throw needsSignIn(entry.operation);
  return evidence;
}

/** A person's verdict on the one step that is in doubt. The evidence stays with the operation. */
export async function resolveIndeterminate(services: QueueServices, request: VerdictRequest): Promise<void> {
  const { revision, id, verdict, createdKey } = inputs.VerdictRequest.parse(request);
  const { store, clock } = services;
  const [entry] = chosenAt(store, revision, 'indeterminate', [id]) as [Entry];
  // With its references filled in: a later look for this attempt goes by the step as it was sent.
  const step = currentStep(withCreatedItems(entry, store.find), entry.records) as Step;
  const seen = verdict === 'applied' ? await lookForApplied(services, entry, step, createdKey?.trim()) : undefined;

  store.transaction(() => {
    assertUnchanged(store, [entry]);
    const { evidence } = entry.explanation;
    if (seen)
      takeAsApplied(store, entry, step, seen, seen.attempt ? evidenceOf(seen, entry, step, clock.now()) : evidence);
    else if (verdict === 'not_applied') returnToQueue(store, entry, step);
    else settle(store, entry, { ...outcomes.abandoned(note('queue.abandonedUnknown')), evidence });
  });
  if (verdict === 'abandon') await mend(services);
}

/** The step's notes keep whatever did not take. */
function takeAsApplied(store: Store, entry: Entry, step: Step, seen: Sighting, evidence: Evidence | undefined): void {
  conclude(store, entry, step, 'applied', seen);
  const isAgainst = seen.finding === 'partial' || seen.finding === 'not_applied';
  const outcome = currentStep(entry.operation, entry.records)
    ? outcomes.held(note('queue.stepsRemain'))
    : outcomes.success(note(isAgainst ? 'queue.judgedAppliedAgainst' : 'queue.judgedApplied'));
  settle(store, entry, { ...outcome, evidence });
}

/** What the tracker accepted without complaint is only ever read again. Anything else may leave once more. */
function returnToQueue(store: Store, entry: Entry, step: Step): void {
  const {
    records,
    explanation: { evidence },
  } = entry;
  const record = records[step.key] as StepRecord;
  const wasAccepted = record.status === 'acknowledged' && (record.receipt?.id || !record.receipt?.message);
  records[step.key] = { ...(wasAccepted ? record : toSendAgain(record, step)), judgedOn: evidence?.notes ?? [] };
  store.saveRecords(entry, records);
  store.move(entry, 'queued', {
    reason: note(wasAccepted ? 'queue.judgedNotAppliedAfterReply' : 'queue.judgedNotApplied'),
    evidence,
  });
}

/** What the tracker shows of a step that a person calls applied. Their word is enough, except for a created key. */
async function lookForApplied(services: QueueServices, entry: Entry, step: Step, key?: string): Promise<Sighting> {
  if (step.creates && !key) throw new GateError('input', note('review.needsKey'));
  const lookout = await lookoutFor(services, entry);
  if (!step.creates) {
    const unread = (error: unknown): Sighting => ({
      finding: 'unknown',
      notes: [note('queue.noEvidence', { cause: noteOf(error) })],
    });
    return services.secrets.maskIn((await lookout?.look(step).catch(unread)) ?? { finding: 'unknown', notes: [] });
  }
  if (!lookout) throw needsSignIn(entry.operation);
  const seen = await lookout.look(step, key);
  if (seen.created && isThere(seen)) return seen;
  throw new GateError('input', note('review.wrongKey', { key: key ?? '', cause: seen.notes }));
}
