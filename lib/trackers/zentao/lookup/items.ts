import { GateError } from '../../../model/errors.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { itemNote, note } from '../messages.ts';
import { type Fields, fieldsOf, type ItemKind, isSet, numberOf, type RawItem } from './values.ts';

export interface ItemId<Kind extends ItemKind = ItemKind> {
  kind: Kind;
  id: number;
}

/** A bug, task or story that is within the product scope. */
export interface Item<Kind extends ItemKind = ItemKind> extends ItemId<Kind> {
  title: string;
  product: number | undefined;
  deleted: boolean;
  fields: Fields;
  /** Oldest first. */
  history: NonNullable<RawItem['actions']>;
  raw: RawItem;
}

const ENDPOINTS = { bug: 'getBug', task: 'getTask', story: 'getStory' } as const;

/** What loading each kind of item may call. */
export interface ItemEndpoints {
  bug: 'getBug';
  task: 'getTask' | TaskProductEndpoint;
  story: 'getStory';
}

export type TaskProductEndpoint = 'getStory' | 'getExecution';

/** The one item that a call names. */
export function chosenItem<Kind extends ItemKind, Id extends number | string>(
  args: Partial<Record<`${ItemKind}Id`, Id>>,
  kinds: Kind[],
): { kind: Kind; id: Id } {
  const [chosen, another] = kinds.flatMap((kind) => {
    const id = args[`${kind}Id`];
    return id ? [{ kind, id }] : [];
  });
  if (chosen && !another) return chosen;
  const names = kinds.map((kind) => `${kind}Id`);
  throw new GateError('input', note('zentao.oneItem', { names }));
}

export async function loadItem<Kind extends ItemKind>(
  readerOfKind: Reader<ItemEndpoints[Kind]>,
  { kind, id }: ItemId<Kind>,
): Promise<Item<Kind>> {
  // The compiler cannot tell that each kind keeps to its own endpoints below.
  const reader = readerOfKind as Reader<ItemEndpoints[ItemKind]>;
  const raw = await rereadItem(reader, { kind, id });
  const history = Object.values(raw.actions ?? []).sort((a, b) => Number(a.id) - Number(b.id));
  let products = [numberOf(raw.product ?? history.at(-1)?.product?.split(',').find(Boolean))];
  if (kind === 'task' && reader.scope.members) products = await productsOfTask(reader, raw);
  for (const product of products) reader.scope.assert(product, itemNote({ kind, id }));
  const title = raw.title ?? raw.name ?? '';
  const fields = fieldsOf(kind, raw);
  return { kind, id, title, product: products[0], deleted: isSet(raw.deleted), fields, history, raw };
}

/** One request, with no check of the scope: for an item that has just been loaded. */
export function rereadItem(reader: Reader<ItemEndpoints[ItemKind]>, { kind, id }: ItemId): Promise<RawItem> {
  return kind === 'story'
    ? readStory(reader, id)
    : reader.json(ENDPOINTS[kind], { params: { id } }, itemNote({ kind, id }));
}

export function readTask(reader: Reader<'getTask'>, id: number): Promise<RawItem> {
  return reader.json('getTask', { params: { id } }, itemNote({ kind: 'task', id }));
}

/** From 21 on, a user requirement or an epic reads as missing unless its type is given. */
export async function readStory(reader: Reader<'getStory'>, id: number): Promise<RawItem> {
  const ask = (type?: 'requirement' | 'epic') =>
    reader.json('getStory', { params: { id }, query: { type } }, itemNote({ kind: 'story', id }));
  return ask().catch(async (error) => {
    if (!(error instanceof GateError) || error.kind !== 'not_found') throw error;
    const found = (await ask('requirement').catch(unlessHidden)) ?? (await ask('epic').catch(unlessHidden));
    if (!found) throw error;
    return found;
  });
}

/** A task has no product. It counts as its story's or, with no story, as belonging to all of its execution's. */
export async function productsOfTask(
  reader: Reader<TaskProductEndpoint>,
  task: RawItem,
): Promise<(number | undefined)[]> {
  const story = numberOf(task.story);
  if (story) return [numberOf((await readStory(reader, story).catch(unlessHidden))?.product)];
  const params = { id: Number(task.execution) };
  const execution = await reader.json('getExecution', { params }, note('zentao.execution', params)).catch(unlessHidden);
  return execution?.products?.length ? execution.products.map(({ id }) => numberOf(id)) : [undefined];
}
