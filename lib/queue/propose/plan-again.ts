import { within } from '../../model/clock.ts';
import { GateError } from '../../model/errors.ts';
import type { Note } from '../../model/notes.ts';
import type { Arguments } from '../../model/operation.ts';
import { cameToNothing } from '../../model/states.ts';
import { byTurn, type Entry, type Standing } from '../../store/entry.ts';
import type { Outdated } from '../../store/schema.ts';
import type { Store } from '../../store/store.ts';
import { finish } from '../finish.ts';
import { note } from '../messages.ts';
import { accountFor } from '../send/senders.ts';
import type { QueueServices } from '../services.ts';
import { followersOf } from './followers.ts';
import { keptIfLanded } from './landed-late.ts';
import { type Planned, planCall } from './plan-call.ts';
import { retract } from './retract.ts';
import { inRounds, type Round } from './round.ts';

/** The tracker's word on an operation. Any other failure may pass, or may not hold on another server. */
const FINAL_REFUSALS = ['input', 'not_found', 'conflict', 'denied'];

/** With neither `planned` nor `cause`, it could not be planned just now. */
export interface Rethought {
  entry: Entry;
  planned?: Planned;
  /** Why it cannot stand alone. */
  cause?: Note;
  /** Nothing else on its connection is then tried. */
  isSiteDown?: boolean;
}

/** A new version of a stored operation, with its own arguments or others. The round sees it from then on. */
export async function planAgain(
  round: Round,
  entry: Entry,
  args: Arguments = entry.operation.arguments,
): Promise<Planned> {
  const { services, pending } = round;
  const { id, operation } = entry;
  const account = await accountFor(services, entry);
  const siblings = operation.plan && args !== operation.arguments ? services.store.find.inPlan(operation.plan.id) : [];
  const names = Object.fromEntries(
    siblings.flatMap(({ id, operation: { plan } }) => (plan?.name ? [[`@${plan.name}`, id]] : [])),
  );
  const tool = services.catalogue.require(entry.tool);
  const planned =
    (await keptIfLanded(services, account, entry)) ??
    (await planCall(round, {
      id,
      account,
      tool,
      args,
      plan: operation.plan,
      names: { ...names, ...operation.named },
      again: entry,
    }));
  pending.put(planned.operation, entry.position);
  return planned;
}

/** Plans these queued operations again, and whichever others that changes in turn. It stores nothing. */
export async function rethink(round: Round, first: Standing[], patienceMs?: number): Promise<Rethought[]> {
  const { find } = round.services.store;
  const waiting = new Map<string, Standing>();
  const add = (standings: Standing[]) => {
    for (const standing of standings) {
      const isGone = round.pending.isOwn(standing.id);
      if (standing.state === 'queued' && !standing.retracted && !isGone) waiting.set(standing.id, standing);
    }
  };
  const unreachable = new Set<string>();
  const results: Rethought[] = [];
  for (add(first); waiting.size > 0; ) {
    const { id } = [...waiting.values()].reduce((a, b) => (byTurn(a, b) < 0 ? a : b));
    waiting.delete(id);
    const entry = find.entry(id) as Entry;
    const result = (await within(patienceMs, rethinkOne(round, entry, unreachable))) ?? { entry, isSiteDown: true };
    if (result.isSiteDown) unreachable.add(entry.connectionKey);
    results.push(result);
    if (result.planned) add(followersOf(find, entry, result.planned.operation));
    if (result.cause) round.pending.remove(id);
    if (result.cause) add(find.childrenOf(id));
  }
  return results;
}

async function rethinkOne(round: Round, entry: Entry, unreachable: ReadonlySet<string>): Promise<Rethought> {
  const creates = Object.values(entry.operation.named ?? {}).flatMap((id) => round.pending.get(id) ?? []);
  const lost = creates.find(({ state, made }) => cameToNothing(state) && !made);
  if (lost) return { entry, cause: note('plan.neverMade', { title: lost.operation.makes?.title ?? lost.id }) };
  if (unreachable.has(entry.connectionKey)) return { entry };
  try {
    return { entry, planned: await planAgain(round, entry) };
  } catch (error) {
    round.assertWanted();
    if (!(error instanceof GateError)) throw error;
    if (FINAL_REFUSALS.includes(error.kind)) return { entry, cause: round.services.secrets.maskIn(error.note) };
    return { entry, isSiteDown: error.kind === 'network' || error.kind === 'auth' };
  }
}

/** Plans again all that is outdated. What cannot be planned just now stays so, and cannot be approved. */
export async function planOutdated(services: QueueServices, patienceMs?: number): Promise<void> {
  const { store, closing } = services;
  await inRounds(services, closing, async (round) => {
    const results = (await rethink(round, store.find.outdated(), patienceMs)).filter(
      ({ planned, cause }) => planned ?? cause,
    );
    if (results.length === 0) return true;
    const checks = results.map(({ entry, planned }) => ({
      isCurrent: () => isAsRead(store, entry) && (planned?.isCurrent() ?? true),
    }));
    return round.commit(checks, () => {
      for (const result of results) apply(services, result);
      return true;
    });
  });
}

function apply(services: QueueServices, { entry: { id }, planned, cause }: Rethought): void {
  const { store } = services;
  // Read again: applying the one before it has said why this one is outdated.
  const entry = store.find.entry(id) as Entry;
  const why = entry.outdated ?? 'events';
  if (entry.retracted) return;
  if (planned) saveVersion(store, entry, planned, note('queue.changed'), why);
  else if (cause && why === 'reviewer')
    finish(store, entry, 'cancelled', { reason: note('queue.cancelledWith', { cause }) });
  else retract(services, [id], { cause });
}

/** Stores an operation's new version, and marks whatever that outdates. */
export function saveVersion(
  store: Store,
  entry: Entry,
  planned: Planned,
  reason: Note,
  why: Outdated,
  isEdit = false,
): void {
  const followers = [
    ...followersOf(store.find, entry, planned.operation),
    ...(isEdit ? store.find.childrenOf(entry.id) : []),
  ];
  store.replan(entry, planned, { reason, changed: entry.state === 'queued' || undefined }, isEdit);
  for (const follower of followers) store.markOutdated(follower, why);
}

export function isAsRead(store: Store, { id, state, digest, retracted }: Standing): boolean {
  const now = store.find.standing(id);
  return now?.state === state && now.digest === digest && Boolean(now.retracted) === Boolean(retracted);
}
