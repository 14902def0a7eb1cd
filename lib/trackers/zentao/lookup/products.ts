import type { operations } from '../../../../generated/zentao/api.ts';
import { GateError } from '../../../model/errors.ts';
import { choices } from '../../shared/choices.ts';
import type { Paging, Reader } from '../client/reader.ts';
import { unlessHidden, unlessUnavailable } from '../client/replies.ts';
import { note } from '../messages.ts';
import { isSet, type RawItem } from './values.ts';

export type BugTab = NonNullable<operations['listProductBugs']['parameters']['query']>['status'];

export type ProductEndpoint = 'getProduct' | 'listProducts';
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
export async function bugsShownFor(reader: Reader<'listProductBugs'>, id: number, status: BugTab, paging: Paging) {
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
