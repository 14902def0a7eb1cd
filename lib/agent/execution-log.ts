import { setTimeout as sleep } from 'node:timers/promises';
import { englishOnly } from '../model/errors.ts';
import type { State } from '../model/operation.ts';
import type { FieldValue } from '../model/value.ts';
import type { ToolOutput } from '../model/tool.ts';
import { describe } from '../queue/describe.ts';
import type { QueueServices } from '../queue/services.ts';
import type { Entry } from '../store/entry.ts';
import type { Account } from '../trackers/accounts.ts';
import { table } from '../trackers/shared/reply.ts';
import { brief, withLink } from './wording.ts';

export interface LogQuery {
  operation_ids?: string[];
  limit?: number;
  offset?: number;
  wait_seconds?: number;
}

const POLL_MS = 50;
/** Anything else has an outcome, even if it is that a person must look. */
const WAITING: State[] = ['queued', 'staged', 'executing'];

/** What an agent may know of the queue: work on its own site and within its own scope. */
export async function executionLog(
  { store }: QueueServices,
  { kind, tracker }: Account,
  { operation_ids: ids = [], limit = 20, offset = 0, wait_seconds: waitSeconds = 0 }: LogQuery,
  signal: AbortSignal,
): Promise<ToolOutput> {
  const audience = { tracker: kind, baseUrl: tracker.baseUrl ?? '', scopes: tracker.scope.members };
  const named = (id: string) => {
    const entry = store.find.entry(id.trim());
    const { connection, target } = entry?.operation ?? {};
    if (entry && connection?.baseUrl === audience.baseUrl && tracker.scope.includes(target?.scope)) return entry;
    throw englishOnly('not_found', `There is no operation ${id} on this site. Leave out operation_ids to list them.`);
  };
  const look = () => {
    if (ids.length === 0) return store.find.latest(audience, offset, limit);
    const entries = [...new Set(ids)].map(named);
    return { entries: entries.slice(offset), total: entries.length };
  };

  const deadline = Date.now() + waitSeconds * 1000;
  for (const { id } of waitSeconds > 0 ? look().entries : []) {
    const isWaiting = () => WAITING.some((state) => state === store.find.slot(id)?.state);
    while (Date.now() < deadline && !signal.aborted && isWaiting()) await sleep(POLL_MS);
  }

  const { entries, total } = look();
  return { data: table(entries.map(rowOf), { total, offset }) };
}

function rowOf({ id, state, operation, records, explanation }: Entry) {
  const steps = operation.steps.map((step) => ({ ...step, ...records[step.key] }));
  const done = steps.filter((step) => step.status === 'applied');
  const details = [
    ...(explanation.reason ? [withLink(explanation.reason)] : []),
    ...(explanation.drift ?? []).map(({ label, was, now }) => `${label} was ${shown(was)}, is now ${shown(now)}.`),
    ...(state === 'indeterminate' || state === 'held'
      ? ['A person decides on the review page; do not queue it again.']
      : []),
    ...(state !== 'success' && done.length > 0
      ? [`Done: ${done.map((step) => describe(step.label)).join('; ')}.`]
      : []),
    ...steps.flatMap((step) => step.notes ?? []).map((note) => describe(note)),
    ...steps
      .flatMap((step) => step.sideEffects ?? [])
      .map(({ label, after }) => `${label} also changed, to ${shown(after)}.`),
  ];
  return {
    id,
    state,
    target: operation.target.key,
    summary: brief(describe(operation.summary), 400),
    created: steps.flatMap((step) => step.created?.key ?? []),
    detail: brief(details.join(' '), 7000),
  };
}

const shown = (value: FieldValue) => (value?.length ? `"${brief([value].flat().join(', '), 200)}"` : 'empty');
