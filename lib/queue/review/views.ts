import { inputs } from '../../../generated/review/inputs.ts';
import { urlOf } from '../../http/url.ts';
import { digestOf } from '../../model/digest.ts';
import { englishOnly } from '../../model/errors.ts';
import type { Step } from '../../model/operation.ts';
import { EXECUTION_STATES } from '../../model/states.ts';
import type { Entry } from '../../store/entry.ts';
import { layOut } from '../propose/order.ts';
import { routeKey, stagedSenders } from '../send/senders.ts';
import type { QueueServices } from '../services.ts';
import type { Card, HistoryPage, HistoryQuery, OperationDetail, ReviewState } from './types.ts';

const DAY_MS = 86_400_000;
const UTC_TIME = /^\d{4}-\d\d-\d\d(?<time>T\d\d:\d\d(:\d\d(\.\d+)?)?(?<zone>Z|[+-]\d\d:\d\d)?)?$/;

export async function state(services: QueueServices): Promise<ReviewState> {
  const { find } = services.store;
  const foreign = await foreignRoutes(services);
  return find.together(() => ({
    revisions: find.revisions(),
    queue: layOut(find.entries('queued')).flatMap(({ loose, items }) => {
      const group = loose ? undefined : items.map(({ id }) => id).sort()[0];
      return items.map((entry) => ({ ...cardOf(entry), group, detached: entry.detached || undefined }));
    }),
    execution: EXECUTION_STATES.flatMap((state) => find.entries(state)).map((entry) => ({
      ...cardOf(entry),
      awaitsSignIn: (entry.state === 'staged' && foreign.includes(routeKey(entry))) || undefined,
    })),
  }));
}

export async function stateTag(services: QueueServices): Promise<string> {
  return digestOf([services.store.find.counters(), await foreignRoutes(services)]).slice(0, 16);
}

export async function operation({ store }: QueueServices, id: string): Promise<OperationDetail> {
  const entry = store.find.entry(id);
  if (!entry) throw englishOnly('not_found', `There is no operation ${id}.`);
  const { arguments: args, steps, connection } = entry.operation;
  return {
    ...cardOf(entry),
    arguments: args,
    requests: steps.map((step) => requestOf(connection.baseUrl, step)),
    events: store.find.events(id).map((event) => ({ ...event, at: new Date(event.at).toISOString() })),
  };
}

export async function file({ store }: QueueServices, id: string, hash: string): Promise<Uint8Array> {
  const bytes = store.find.entry(id)?.operation.files.some((file) => file.sha256 === hash) && store.find.file(hash);
  if (!bytes) throw englishOnly('not_found', `${id} has no such file.`);
  return bytes;
}

export async function history({ store }: QueueServices, query: HistoryQuery = {}): Promise<HistoryPage> {
  const { from, to, page = 1, pageSize = 50, ...filter } = inputs.HistoryQuery.parse(query);
  const period = { from: timeOf('from', from, 0), to: timeOf('to', to, DAY_MS - 1) };
  const { entries, total } = store.find.together(() =>
    store.find.history({ ...filter, ...period }, (page - 1) * pageSize, pageSize),
  );
  return { items: entries.map(cardOf), total };
}

function timeOf(name: string, text: string | undefined, intoDayMs: number): number | undefined {
  if (!text) return undefined;
  const parts = UTC_TIME.exec(text)?.groups;
  const time = Date.parse(parts?.time && !parts.zone ? `${text}Z` : text);
  // `Date` takes 31 February for a day in March.
  if (!parts || Number.isNaN(time) || !new Date(text.slice(0, 10)).toISOString().startsWith(text.slice(0, 10)))
    throw englishOnly('input', `${name} must be a UTC day or time, such as 2027-01-31T08:00:00Z.`);
  return parts.time ? time : time + intoDayMs;
}

function cardOf({ operation, records, explanation, ...entry }: Entry): Card {
  const { arguments: _arguments, plannedAt: _plannedAt, impossible: _impossible, ...shown } = operation;
  return {
    ...shown,
    ...explanation,
    digest: entry.digest,
    state: entry.state,
    steps: operation.steps.map(({ key, label, creates }) => {
      const { status = 'waiting', created, notes, sideEffects } = records[key] ?? {};
      return { label, status, creates, created, notes, sideEffects };
    }),
    client: entry.client,
    createdAt: new Date(entry.createdAt).toISOString(),
    finishedAt: entry.finishedAt === undefined ? undefined : new Date(entry.finishedAt).toISOString(),
  };
}

function requestOf(baseUrl: string, { request, references }: Step): OperationDetail['requests'][number] {
  const { method, body, form, upload } = request;
  return { method, url: urlOf(baseUrl, request), body, form, upload: upload && { ...upload }, references };
}

/** The kinds of staged work that only another server can send. */
async function foreignRoutes(services: QueueServices): Promise<string[]> {
  return [...(await stagedSenders(services))].flatMap(([route, { account }]) => (account ? [] : route));
}
