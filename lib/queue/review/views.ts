import { inputs } from '../../../generated/review/inputs.ts';
import { urlOf } from '../../http/url.ts';
import { GateError } from '../../model/errors.ts';
import type { Step } from '../../model/operation.ts';
import type { Entry } from '../../store/entry.ts';
import { isRealDate } from '../../trackers/shared/time.ts';
import { note } from '../messages.ts';
import { senderOf } from '../send/senders.ts';
import type { QueueServices } from '../services.ts';
import { cardOf, remembering } from './cards.ts';
import { editablesOf } from './editable.ts';
import type { Editable, HistoryPage, HistoryQuery, OperationDetail } from './types.ts';

const DAY_MS = 86_400_000;
const UTC_TIME = /^\d{4}-\d\d-\d\d(?<time>T\d\d:\d\d(:\d\d(\.\d+)?)?(?<zone>Z|[+-]\d\d:\d\d)?)?$/;

export async function operation(services: QueueServices, id: string): Promise<OperationDetail> {
  const { find } = services.store;
  const entry = find.entry(id);
  if (!entry) throw new GateError('not_found', note('review.noSuchOperation', { id }));
  const { arguments: args, steps, connection } = entry.operation;
  const events = find.events(id).map(({ at, state, reason, digest }, index) => {
    const bringsVersion = entry.edited && (index === 0 || reason?.code === 'queue.edited');
    return {
      at: new Date(at).toISOString(),
      state,
      reason,
      arguments: bringsVersion ? find.argumentsOf(digest) : undefined,
    };
  });
  return {
    ...cardOf(entry, find),
    arguments: args,
    editable: await editableIn(services, entry),
    requests: steps.map((step) => requestOf(connection.baseUrl, step)),
    events,
  };
}

export async function file({ store }: QueueServices, id: string, hash: string): Promise<Uint8Array> {
  const entry = store.find.entry(id);
  const isKept = entry?.state !== 'cancelled' && entry?.state !== 'abandoned';
  const bytes = isKept && entry?.operation.files.some((file) => file.sha256 === hash) && store.find.file(hash);
  if (!bytes) throw new GateError('not_found', note('review.noSuchFile', { id }));
  return bytes;
}

export async function history({ store }: QueueServices, query: HistoryQuery = {}): Promise<HistoryPage> {
  const { from, to, page = 1, pageSize = 50, ...filter } = inputs.HistoryQuery.parse(query);
  const period = { from: timeOf('from', from, 0), to: timeOf('to', to, DAY_MS - 1) };
  return store.find.together(() => {
    const { entries, total } = store.list.history({ ...filter, ...period }, (page - 1) * pageSize, pageSize);
    const others = remembering(store.find);
    return { items: entries.map((entry) => cardOf(entry, others)), total };
  });
}

async function editableIn(services: QueueServices, entry: Entry): Promise<Editable[]> {
  const { state, retracted, records, tool, operation } = entry;
  if (state !== 'queued' || retracted || Object.keys(records).length > 0) return [];
  const schema = (await senderOf(services, entry, true)).account?.inputs[tool]?.schema;
  const editables = editablesOf(schema ?? {}, operation.arguments, operation.choices);
  return editables.filter(({ path: [name = ''] }) => !operation.unused?.includes(name));
}

function timeOf(name: string, text: string | undefined, intoDayMs: number): number | undefined {
  if (!text) return undefined;
  const parts = UTC_TIME.exec(text)?.groups;
  const time = Date.parse(parts?.time && !parts.zone ? `${text}Z` : text);
  if (!parts || Number.isNaN(time) || !isRealDate(text.slice(0, 10)))
    throw new GateError('input', note('review.badTime', { name }));
  return parts.time ? time : time + intoDayMs;
}

function requestOf(baseUrl: string, { request, references }: Step): OperationDetail['requests'][number] {
  const { method, body, form, upload } = request;
  return { method, url: urlOf(baseUrl, request), body, form, upload: upload && { ...upload }, references };
}
