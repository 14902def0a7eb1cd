import { isDeepStrictEqual } from 'node:util';
import { inputs } from '../../../generated/review/inputs.ts';
import { GateError } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import { currentStep, type Operation, type Step } from '../../model/operation.ts';
import { outcomes } from '../../model/states.ts';
import type { Inspection } from '../../model/sending.ts';
import type { Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';
import { type Draft, draft } from '../propose/plan-call.ts';
import { recordConclusion, runFor } from '../send/run.ts';
import { senderOf } from '../send/senders.ts';
import { doubtBefore, settle } from '../send/settle.ts';
import type { QueueServices } from '../services.ts';
import { assertRevision, entriesIn, stale } from './checks.ts';
import type { HeldRequest, VerdictRequest } from './types.ts';

/** A person's verdict on the one step that is in doubt. */
export async function resolveIndeterminate(services: QueueServices, request: VerdictRequest): Promise<void> {
  const { revision, id, verdict, createdKey } = inputs.VerdictRequest.parse(request);
  const { store } = services;
  const [entry] = chosenAt(store, revision, 'indeterminate', [id]) as [Entry];
  const step = currentStep(entry.operation, entry.records) as Step;
  const seen = verdict === 'applied' ? await lookForApplied(services, entry, step, createdKey?.trim()) : undefined;

  store.transaction(() => {
    assertUnchanged(store, [entry]);
    if (seen) {
      recordConclusion(store, entry, step, 'applied', seen);
      const more = currentStep(entry.operation, entry.records);
      settle(
        store,
        entry,
        more ? outcomes.held(note('queue.stepsRemain')) : outcomes.success(note('queue.judgedApplied')),
      );
    } else if (verdict === 'not_applied' && entry.records[step.key]?.status === 'acknowledged') {
      store.move(entry, 'queued', { reason: note('queue.judgedNotAppliedAfterReply') });
    } else if (verdict === 'not_applied') {
      delete entry.records[step.key];
      store.saveRecords(entry, entry.records);
      store.move(entry, 'queued', { reason: note('queue.judgedNotApplied') });
    } else {
      settle(store, entry, outcomes.abandoned(note('queue.abandonedUnknown')));
    }
  });
}

export async function resolveHeld(services: QueueServices, request: HeldRequest): Promise<void> {
  const { revision, ids, action } = inputs.HeldRequest.parse(request);
  const { store } = services;
  const entries = chosenAt(store, revision, 'held', ids);
  const plans = action === 'requeue' ? await planAgain(services, entries) : [];

  store.transaction(() => {
    assertUnchanged(store, entries);
    for (const { entry, operation, files } of plans) store.replan(entry, operation, files, note('queue.replanned'));
    for (const entry of entries) {
      if (action === 'abandon') settle(store, entry, outcomes.abandoned(note('queue.abandoned')));
      if (action === 'resume') resume(store, entry);
    }
  });
}

function resume(store: Store, entry: Entry): void {
  if (entry.explanation.drift)
    throw new GateError('conflict', note('review.driftCannotResume', { target: entry.operation.target.key }));
  const doubt = doubtBefore(store, entry);
  if (doubt) throw new GateError('conflict', note('review.verdictFirst', { target: doubt.operation.target.key }));
  store.move(entry, 'staged');
}

/** What the tracker shows of a step that a person calls applied. Their word is enough, except for a created key. */
async function lookForApplied(services: QueueServices, entry: Entry, step: Step, key?: string): Promise<Inspection> {
  if (step.creates && !key) throw new GateError('input', note('review.needsKey'));
  const run = await runFor(services, entry);
  if (!step.creates) {
    const seen = await run?.inspect(step).catch(() => undefined);
    return seen?.finding === 'applied' ? seen : { finding: 'applied', notes: [] };
  }
  if (!run) throw needsSignIn(entry);
  const seen = await run.inspect(step, key);
  if (seen.created && (seen.finding === 'applied' || seen.finding === 'partial')) return seen;
  throw new GateError('input', note('review.wrongKey', { key: key ?? '', cause: seen.notes }));
}

async function planAgain(services: QueueServices, entries: Entry[]) {
  const plans: (Draft & { entry: Entry; operation: Operation })[] = [];
  const earlier = new Map<string, Operation>();
  for (const entry of entries.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const { account } = await senderOf(services, entry);
    if (!account) throw needsSignIn(entry);
    const again = { entry, earlier };
    const { tool, arguments: args, target } = entry.operation;
    const { operation, files } = await draft(services, account, services.catalogue.require(tool), args, again).catch(
      (error) => {
        if (!(error instanceof GateError)) throw error;
        throw new GateError(error.kind, note('review.cannotReplan', { target: target.key, cause: noteOf(error) }));
      },
    );
    const plan = { entry, operation: { id: entry.id, ...operation }, files };
    plans.push(plan);
    earlier.set(entry.id, plan.operation);
  }
  return plans;
}

function chosenAt(store: Store, revision: number, state: 'indeterminate' | 'held', ids: string[]): Entry[] {
  return store.find.together(() => {
    assertRevision(store, 'execution', revision);
    return entriesIn(store, state, ids);
  });
}

/** Other work may run while we ask the tracker, so the second check is of these operations, not of the revision. */
function assertUnchanged(store: Store, entries: Entry[]): void {
  const essence = (entry?: Entry) =>
    entry && [entry.state, entry.digest, entry.position, entry.records, entry.explanation.drift];
  if (!entries.every((entry) => isDeepStrictEqual(essence(store.find.entry(entry.id)), essence(entry)))) throw stale();
}

function needsSignIn({ operation }: Entry): GateError {
  return new GateError('config', note('review.needsSignIn', { ...operation.connection }));
}
