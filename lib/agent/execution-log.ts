import type { State } from '../model/operation.ts';
import type { ToolOutput } from '../model/tool.ts';
import type { QueueServices } from '../queue/services.ts';
import type { Outlined } from '../store/entry.ts';
import type { Account } from '../trackers/accounts.ts';
import { table } from '../trackers/shared/reply.ts';
import { LogRows } from './log-rows.ts';
import { visibleEntries, visibleOutlines } from './visible.ts';
import { worderFor } from './wording.ts';

export interface LogQuery {
  operation_ids?: string[];
  limit?: number;
  offset?: number;
  expand?: boolean;
  wait_seconds?: number;
}

const POLL_MS = 50;
/** Anything else has an outcome, even if it is that a person must look. */
const WAITING: State[] = ['queued', 'staged', 'executing'];

/** One operation, or a plan, which takes one line and then only its rows that went wrong. */
interface Line {
  isPlan: boolean;
  entries: Outlined[];
}

/** What an agent may know of the queue: work on its own site and within its own scope. */
export async function executionLog(
  services: QueueServices,
  account: Account,
  query: LogQuery,
  signal: AbortSignal,
): Promise<ToolOutput> {
  const { operation_ids: named = [], limit = 20, offset = 0, expand, wait_seconds: waitSeconds = 0 } = query;
  const { store, clock } = services;
  const { kind, tracker } = account;
  const lineOf = (id: string): Line => {
    const entries = (expand ? visibleEntries : visibleOutlines)(services, account, id);
    return { isPlan: entries[0]?.id !== id.trim(), entries };
  };
  const look = (): { lines: Line[]; total: number } => {
    if (named.length === 0) {
      const audience = { tracker: kind, baseUrl: tracker.baseUrl ?? '', scopes: tracker.scope.members };
      const { ids, total } = store.list.latest(audience, offset, limit);
      return { lines: ids.map(lineOf), total };
    }
    const all = [...new Set(named)].map(lineOf);
    const lines = expand
      ? all.flatMap(({ entries }) => entries.map((entry) => ({ isPlan: false, entries: [entry] })))
      : all;
    return { lines: lines.slice(offset), total: lines.length };
  };

  const deadline = clock.now() + waitSeconds * 1000;
  for (const { id } of waitSeconds > 0 ? look().lines.flatMap(({ entries }) => entries) : []) {
    const isWaiting = () => {
      const standing = store.find.standing(id);
      return standing && WAITING.includes(standing.state) && !standing.retracted;
    };
    while (clock.now() < deadline && !signal.aborted && isWaiting()) await clock.sleep(POLL_MS, signal);
  }

  const { lines, total } = look();
  const singles = lines.flatMap(({ isPlan, entries }) => (isPlan ? [] : entries));
  const detailed = lines.flatMap(({ isPlan, entries }) =>
    entries.filter(({ state }) => !isPlan || state !== 'success'),
  );
  const word = await worderFor(
    account,
    detailed.map(({ records, explanation }) => [explanation, Object.values(records).map(({ notes }) => notes)]),
  );
  const rows = new LogRows(store.find, word, singles);
  const records = lines.map(({ isPlan, entries }) => (isPlan ? rows.ofPlan(entries) : rows.of(entries[0] as Outlined)));
  return { data: table(records, { total, offset }) };
}
