// The fields that a new bug and an edit share, from what an agent wrote to what ZenTao stores.
import { escapeUTF8 } from 'entities/escape';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Reader } from '../client/reader.ts';
import type { BuildEndpoint } from '../lookup/builds.ts';
import { type ItemEndpoints, loadItem, productsOfTask } from '../lookup/items.ts';
import {
  type ListedField,
  listModules,
  listTypes,
  type ModuleEndpoint,
  type Placed,
  pick,
  pickListed,
} from '../lookup/options.ts';
import { findPerson, type PersonEndpoint } from '../lookup/people.ts';
import { listExecutions } from '../lookup/projects.ts';
import { siteList } from '../lookup/site-lists.ts';
import { type Fields, isSet } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { namedBuilds } from './branches.ts';
import { nameOfField } from './compare.ts';
import { checkedDeadline } from './deadline.ts';
import type { Names } from './names.ts';
import type { Offers } from './offers.ts';
import type { PendingLinks } from './pending-links.ts';

export type BugFields = Omit<NonNullable<Inputs['editBug']['fields']>, 'steps'>;
export type FieldEndpoint =
  BuildEndpoint | ModuleEndpoint | PersonEndpoint | ItemEndpoints['task'] | 'getCase' | 'getLanguage';

export interface Planning {
  product: number;
  names: Names;
  offers: Offers;
  links: PendingLinks;
  /** What stands before a field's name in the path of its argument. */
  prefix?: string;
}

const LONGEST_LINE = 255;
const NUMBERS = [
  'severity',
  'pri',
  'module',
  'execution',
  'project',
  'branch',
  'plan',
  'testtask',
  'story',
  'task',
  'case',
];
export const PLATFORMS = ['os', 'browser'] as const;
const LISTS = ['openedBuild', 'mailto', 'os', 'browser'];

/** The raw values of the fields that are given, and those of them that belong to a branch. */
export async function bugFields(
  reader: Reader<FieldEndpoint>,
  given: BugFields,
  planning: Planning,
): Promise<{ fields: Fields; placed: Placed[] }> {
  const { product, names, offers, links, prefix = '' } = planning;
  const offer = (field: string, by?: 'id') => offers.for(prefix + field, by);
  const listed = async (field: ListedField, wanted: string | number, by?: 'id') =>
    (await pickListed(reader, field, wanted, offer(field, by))).id;
  const fields: Fields = {};
  const placed: Placed[] = [];
  for (const field of ['title', 'keywords'] as const) {
    if (given[field] !== undefined) fields[field] = await checkedLine(reader, field, given[field]);
  }
  for (const field of ['severity', 'pri'] as const)
    if (given[field]) fields[field] = await listed(field, given[field], 'id');
  if (given.type) fields.type = pick('type', given.type, offer('type', 'id')(await listTypes(reader, product))).id;
  if (given.openedBuild?.length) {
    placed.push(...(await namedBuilds(reader, given.openedBuild, { product, links, offer: offer('openedBuild') })));
    fields.openedBuild = placed.map((build) => names.build(build));
  }
  if (given.mailto?.length) {
    const people = await Promise.all(given.mailto.map((wanted) => findPerson(reader, wanted)));
    fields.mailto = [...new Set(people.map((person) => names.person(person)))];
  }
  if (given.module) {
    const module = pick('module', given.module, offer('module')(await listModules(reader, product)));
    fields.module = names.option('module', module);
    placed.push(module);
  }
  if (given.execution) {
    const execution = pick('execution', given.execution, offer('execution')(await listExecutions(reader, product)));
    fields.execution = names.option('execution', execution);
    fields.project = names.option('project', {
      id: String(execution.project),
      name: execution.name.split('/')[0] ?? '',
    });
  }
  for (const kind of ['story', 'task', 'case'] as const) {
    if (given[kind]) fields[kind] = await linked(reader, kind, given[kind], planning);
  }
  if (given.deadline) fields.deadline = checkedDeadline(given.deadline);
  for (const field of PLATFORMS) {
    const wanted = given[field]?.split(',').filter((word) => word.trim()) ?? [];
    if (wanted.length > 0)
      fields[field] = [...new Set(await Promise.all(wanted.map((word) => listed(field, word))))].join();
  }
  await learnPlatforms(reader, names, fields);
  return { fields, placed };
}

/** A bug holds only the ids of its systems and browsers. */
export async function learnPlatforms(reader: Reader<'getLanguage'>, names: Names, sets: Fields): Promise<void> {
  for (const field of PLATFORMS.filter((platform) => platform in sets)) {
    for (const option of (await siteList(reader, 'bug', `${field}List`)) ?? []) names.option(field, option);
  }
}

/** Raw values as a request spells them. A pending item's placeholder stays a text. */
export function bodyOf(fields: Fields): Record<string, string | number | string[]> {
  const spelt = ([field, value]: [string, Fields[string]]) => {
    if (LISTS.includes(field)) return [field, Array.isArray(value) ? value : (value?.split(',') ?? [])];
    return [field, NUMBERS.includes(field) && /^\d*$/.test(String(value ?? '')) ? Number(value) : (value ?? '')];
  };
  return Object.fromEntries(Object.entries(fields).map(spelt));
}

export async function checkedLine(reader: Reader, field: 'title' | 'keywords', given: string): Promise<string> {
  const line = given.trim();
  if (!line || /[\r\n]/.test(line)) {
    throw new GateError('input', field === 'title' ? note('zentao.titleLines') : note('zentao.keywordLines'));
  }
  const isEscaped = field === 'keywords' || (await reader.site()).dialect.escapesTitles;
  if (!isEscaped || [...escapeUTF8(line)].length <= LONGEST_LINE) return line;
  const limit = LONGEST_LINE;
  const why =
    field === 'title'
      ? note('zentao.titleTooLong', { limit })
      : note('zentao.lineTooLong', { field: nameOfField(field), limit });
  throw new GateError('input', why, 'Shorten it.');
}

/** ZenTao links a bug to any id, be it missing, deleted or another product's. */
async function linked(
  reader: Reader<FieldEndpoint>,
  kind: 'story' | 'task' | 'case',
  given: number | string,
  { product, names, links }: Planning,
): Promise<string> {
  const pending = links.find(kind, given);
  const requireProduct = (products: unknown[], item: Note | string) => {
    if (!products.some((id) => Number(id) === product))
      throw new GateError('input', note('zentao.ofOtherProduct', { item, product }));
  };
  if (pending && !pending.exists) {
    // A task has no product of its own.
    if (kind !== 'task') requireProduct([pending.product ?? product], pending.name);
    return names.option(kind, pending);
  }
  const id = Number(pending?.id ?? given);
  const item = note('zentao.numbered', { kind: note(`zentao.kind.${kind}`), id });
  const { title, deleted, products } = await describe(reader, kind, id, item);
  requireProduct(products, item);
  if (deleted) throw new GateError('input', note('zentao.deleted', { item }));
  return names.option(kind, { id: String(id), name: `#${id} ${title}` });
}

async function describe(reader: Reader<FieldEndpoint>, kind: 'story' | 'task' | 'case', id: number, what: Note) {
  if (kind === 'case') {
    const { title = '', deleted, product } = await reader.json('getCase', { params: { id } }, what);
    return { title, deleted: isSet(deleted), products: [product] };
  }
  const { title, deleted, product, raw } = await loadItem(reader, { kind, id });
  return { title, deleted, products: kind === 'task' ? await productsOfTask(reader, raw) : [product] };
}
