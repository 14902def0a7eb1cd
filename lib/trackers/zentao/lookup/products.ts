import type { operations } from '../../../../generated/zentao/api.ts';
import { GateError } from '../../../model/errors.ts';
import { choices } from '../../shared/choices.ts';
import type { Paging, Reader } from '../client/reader.ts';
import { unlessHidden, unlessUnavailable } from '../client/replies.ts';
import { note } from '../messages.ts';
import { isSet, type RawItem } from './values.ts';

export type BugTab = NonNullable<operations['listProductBugs']['parameters']['query']>['status'];

export type ProductEndpoint = 'getProduct' | 'listProducts';
export type EveryProductEndpoint = 'getMe' | ProductEndpoint;
export type ProductBugEndpoint = 'listProductBugs' | ProductEndpoint;

export interface Product {
  id: number;
  name: string;
  status?: string;
}

/** The visible products within the scope. */
export async function listProducts(reader: Reader<'listProducts'>): Promise<Product[]> {
  const products = await reader.all(
    async (query) => {
      const { total, products } = await reader.json('listProducts', { query }, note('zentao.the.products'));
      return { total, rows: products };
    },
    ({ id }) => id,
  );
  return products
    .filter(({ id }) => reader.scope.includes(id))
    .map(({ id, name = '', status }) => ({ id: Number(id), name, status }));
}

const SHADOW_LIFETIME_MS = 600_000;

/**
 * `listProducts` with the shadow products, which stand in for projects that have none. Only the profile tells of those,
 * among the deleted ones. It also serves an account that may not list products.
 */
export async function everyProduct(reader: Reader<EveryProductEndpoint>): Promise<Product[]> {
  const visible = (await reader.me()).view?.products?.split(',').map(Number) ?? [];
  const ids = [...new Set(visible)].filter((id) => id && reader.scope.includes(id));
  const listed = await (ids.length > 0 ? listProducts(reader).catch(unlessHidden) : listProducts(reader));
  if (!listed) return ids.map((id) => ({ id, name: '' }));
  const known = new Set(listed.map(({ id }) => id));
  const shadowOf = async (id: number) => {
    const found = await reader
      .json('getProduct', { params: { id } }, note('zentao.product', { id }))
      .catch(unlessHidden);
    return isSet(found?.shadow) && !isSet(found?.deleted) ? [{ id, name: found?.name ?? '', status: 'shadow' }] : [];
  };
  const shadows = ids
    .filter((id) => !known.has(id))
    .map((id) => reader.cached(`shadow ${id}`, () => shadowOf(id), SHADOW_LIFETIME_MS).catch(unlessUnavailable));
  return [...listed, ...(await Promise.all(shadows)).flatMap((found) => found ?? [])];
}

/** What `load` gives for each product, and a sentence naming those that refused. If all do, that is the error. */
export async function acrossProducts<Each extends { id: number }, Row>(
  products: Each[],
  load: (product: Each) => Promise<Row[]>,
) {
  const refusals = new Map<number, unknown>();
  const lists = products.map((product) =>
    load(product).catch((error) => {
      unlessHidden(error);
      refusals.set(product.id, error);
      return [];
    }),
  );
  const rows = (await Promise.all(lists)).flat();
  if (refusals.size > 0 && refusals.size === products.length) throw [...refusals.values()][0];
  return {
    rows,
    leftOut: refusals.size > 0 ? `Products that refused access: ${[...refusals.keys()].join(', ')}` : undefined,
  };
}

/** ZenTao checks no product id, on reads or on writes. */
export async function requireProduct(reader: Reader<ProductEndpoint>, id: number): Promise<Product> {
  const what = note('zentao.product', { id });
  reader.scope.assert(id, what);
  const found = await reader.json('getProduct', { params: { id } }, what).catch(unlessUnavailable);
  if (found && Number(found.id) === id && !isSet(found.deleted)) return { id, name: found.name ?? '' };
  // Listing products is a privilege apart from viewing one.
  const products = (await listProducts(reader).catch(unlessHidden)) ?? [];
  const listed = products.find((product) => product.id === id);
  if (listed) return listed;
  const known = products.map((product) => `${product.id} ${product.name}`);
  throw new GateError('not_found', note('zentao.noProduct', { id, choices: choices(`${id}`, known) }));
}

/** One page of a product's bugs or, if it is unknown or deleted, of another product's. */
async function bugsShownFor(reader: Reader<'listProductBugs'>, id: number, status: BugTab, paging: Paging) {
  const call = { params: { id }, query: { status, ...paging } };
  const { total, bugs } = await reader.json('listProductBugs', call, note('zentao.the.bugs', { id }));
  return { total: Number(total), rows: bugs };
}

/** One page of a product's bugs, and never another's. */
export async function productBugPage(reader: Reader<ProductBugEndpoint>, id: number, status: BugTab, paging: Paging) {
  const page = await bugsShownFor(reader, id, status, paging);
  if (page.rows.every((bug) => Number(bug.product) === id)) return page;
  await requireProduct(reader, id);
  throw new GateError('not_found', note('zentao.otherProduct', { id }));
}

export function allProductBugs(reader: Reader<ProductBugEndpoint>, id: number, status: BugTab): Promise<RawItem[]> {
  return reader.all(
    (paging) => productBugPage(reader, id, status, paging),
    (bug) => bug.id,
  );
}

/** Like `allProductBugs`, for an id that may be a deleted product's: that one has none. */
export async function allBugsShownFor(reader: Reader<'listProductBugs'>, id: number, status: BugTab) {
  const bugs = await reader.all(
    (paging) => bugsShownFor(reader, id, status, paging),
    (bug) => bug.id,
  );
  return bugs.filter((bug) => Number(bug.product) === id);
}
