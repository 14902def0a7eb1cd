// A task's web form wipes what it is not sent. So the rest of the task is read just before sending, and sent back
// together with the time of its last edit, by which ZenTao refuses the form if anybody came in between.
import { request } from '../../../../../generated/zentao/client.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Step } from '../../../../model/operation.ts';
import type { Preparation } from '../../../../model/sending.ts';
import type { Reader } from '../../client/reader.ts';
import { siteTime } from '../../client/site-time.ts';
import { type AddressStyle, type FormEndpoint, isFiltered, requireForms } from '../../client/web-forms.ts';
import { routesOf } from '../../client/work-routes.ts';
import type { Item } from '../../lookup/items.ts';
import { sendableHtml } from '../../lookup/stored-html.ts';
import { dateOf, type Fields, TASK_ENDING } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import type { Action } from '../action.ts';
import { nameOfField } from '../compare.ts';
import { type LinkEndpoints, repeatedLinks } from '../fragile-links.ts';
import type { Card } from '../subject.ts';

export type EditEndpoint = 'editTaskByApi' | 'editTaskByPath' | 'postByQuery';
export type EditReader = Reader<FormEndpoint | LinkEndpoints['task'] | 'getMe' | 'getExecution'>;

const PREFIX = 'task.';
const IN_FORM: Record<string, string> = { title: 'name', taskType: 'type', mailto: 'mailto[0]' };
const TIMES = ['realStarted', 'finishedDate', 'canceledDate', 'closedDate', 'lastEditedDate'];
const IDS = ['story', 'module', 'parent', 'pri'];
const SHARED = [
  ...['title', 'taskType', 'status', 'execution', 'assignedTo', 'mailto', 'estStarted', 'deadline', 'realStarted'],
  ...['estimate', 'consumed', 'left', 'lastEditedDate', ...IDS, ...TASK_ENDING],
];
const REPEATED = { form: SHARED, wholeForm: [...SHARED, 'desc', 'color', 'keywords'] };

/** The request that makes `changes`, and leaves the rest of the task as it is. */
export async function editRequest(
  reader: EditReader,
  item: Item<'task'>,
  changes: Fields,
): Promise<Pick<Action<EditEndpoint>, 'request' | 'references' | 'forgoes'> & Pick<Card, 'notes'>> {
  const { version = '?' } = await reader.site();
  const by = (await routesOf(reader)).editsTasksBy;
  if (!by) throw new GateError('input', note('zentao.noTaskEdit', { version }));
  const { id } = item;
  // API v2 takes its addresses for those of a site with queries.
  const style = by === 'api' ? 'query' : await requireForms(reader);
  const sendable = await sendableBy(reader, style);
  const values = Object.fromEntries(
    Object.entries(changes).map(([field, value]) => [IN_FORM[field] ?? field, sendable(field, value)]),
  );
  if (by === 'api') {
    const links = await repeatedLinks(reader, item, changes);
    return { request: request('editTaskByApi', { params: { id }, body: values }), ...links };
  }

  const repeats = REPEATED[by].filter((field) => !(field in changes));
  const loss = lossIn(item.fields, repeats);
  if (loss) throw new GateError('input', loss);
  // 17.8 fails without a team.
  const form = { ...values, mode: '', 'team[0]': '' };
  return {
    request:
      style === 'path'
        ? request('editTaskByPath', { params: { id }, form })
        : request('postByQuery', { query: { m: 'task', f: 'edit', t: 'json', taskID: id }, form }),
    references: repeats.map((field) => ({ kind: `${PREFIX}${field}`, at: ['form', IN_FORM[field] ?? field] })),
  };
}

/** The values for the references of `editRequest`, if the step has any. */
export async function repeatedValues(
  reader: Reader<'getMe'>,
  { request: sent, references = [] }: Step,
  { id, raw, fields }: Item,
): Promise<Pick<Preparation, 'found' | 'blocked'>> {
  const repeats = references.filter(({ kind }) => kind.startsWith(PREFIX)).map(({ kind }) => kind.slice(PREFIX.length));
  if (repeats.length === 0) return {};
  if (raw.mode) return { blocked: note('zentao.teamTask', { id }) };
  const held: Fields = {
    ...fields,
    assignedTo: fields.status === 'closed' ? 'closed' : (fields.assignedTo ?? null),
    parent: String(raw.parent ?? 0),
    color: raw.color ?? null,
    keywords: raw.keywords ?? null,
    lastEditedDate: dateOf(raw.lastEditedDate) ?? null,
  };
  const sendable = await sendableBy(reader, sent.params ? 'path' : 'query');
  const found = Object.fromEntries(repeats.map((field) => [`${PREFIX}${field}`, sendable(field, held[field])]));
  return { found, blocked: lossIn(held, repeats) };
}

async function sendableBy(reader: Reader<'getMe'>, style: AddressStyle) {
  const timeZone = await reader.timeZone();
  return (field: string, value: Fields[string] | undefined): string => {
    if (!value) return IDS.includes(field) ? '0' : '';
    if (TIMES.includes(field)) return siteTime(Date.parse(String(value)), timeZone);
    return field === 'desc' ? sendableHtml(String(value), reader.baseUrl, style) : String(value);
  };
}

function lossIn(now: Fields, repeats: string[]): Note | undefined {
  const field = ['title', 'desc', 'keywords'].find((text) => repeats.includes(text) && isFiltered(String(now[text])));
  return field ? note('zentao.editFilters', { field: nameOfField(field) }) : undefined;
}
