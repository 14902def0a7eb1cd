import { englishOnly } from '../../model/errors.ts';
import type { FieldValues } from '../../model/operation.ts';
import type { Reader } from './reader.ts';
import { unlessHidden } from './replies.ts';
import { fieldsOf, type ItemKind, isSet, numberOf, type RawItem } from './values.ts';

export interface ItemId {
  kind: ItemKind;
  id: number;
}

/** A bug, task or story that is within the product scope. */
export interface Item extends ItemId {
  title: string;
  product: number | undefined;
  deleted: boolean;
  fields: FieldValues;
  /** Oldest first. */
  history: NonNullable<RawItem['actions']>;
  raw: RawItem;
}

const ENDPOINTS = { bug: 'getBug', task: 'getTask', story: 'getStory' } as const;

export function nameOf({ kind, id }: ItemId): string {
  return `${kind} #${id}`;
}

/** The one item that a call names. */
export function chosenItem(args: Partial<Record<`${ItemKind}Id`, number>>, kinds: ItemKind[]): ItemId {
  const [chosen, another] = kinds.flatMap((kind) => {
    const id = args[`${kind}Id`];
    return id ? [{ kind, id }] : [];
  });
  if (chosen && !another) return chosen;
  throw englishOnly('input', `Give exactly one of ${kinds.map((kind) => `${kind}Id`).join(', ')}.`);
}

export async function loadItem(reader: Reader, { kind, id }: ItemId): Promise<Item> {
  const raw = await reader.json(ENDPOINTS[kind], { params: { id } }, nameOf({ kind, id }));
  const history = Object.values(raw.actions ?? []).sort((a, b) => Number(a.id) - Number(b.id));
  let products = [numberOf(raw.product ?? history.at(-1)?.product?.split(',').find(Boolean))];
  if (kind === 'task' && reader.scope.members) products = await productsOfTask(reader, raw);
  for (const product of products) reader.scope.assert(product, nameOf({ kind, id }));
  const title = raw.title ?? raw.name ?? '';
  const fields = fieldsOf(kind, raw);
  return { kind, id, title, product: products[0], deleted: isSet(raw.deleted), fields, history, raw };
}

/** A task has no product. It counts as its story's or, with no story, as belonging to all of its execution's. */
export async function productsOfTask(reader: Reader, task: RawItem): Promise<(number | undefined)[]> {
  const story = numberOf(task.story);
  const products = story
    ? [(await reader.json('getStory', { params: { id: story } }, 'its story').catch(unlessHidden))?.product]
    : (
        await reader
          .json('getExecution', { params: { id: Number(task.execution) } }, 'its execution')
          .catch(unlessHidden)
      )?.products?.map(({ id }) => id);
  return products?.length ? products.map(numberOf) : [undefined];
}
