import type { operations } from '../../../generated/zentao/api.ts';
import { englishOnly } from '../../model/errors.ts';
import { choicesText } from '../shared/choices.ts';
import type { Paging, Reader } from './reader.ts';
import { unlessHidden, unlessUnavailable } from './replies.ts';
import { isSet, type RawItem } from './values.ts';

export type BugTab = NonNullable<operations['listProductBugs']['parameters']['query']>['status'];

export interface Product {
  id: number;
  name: string;
  status?: string;
}

/** The visible products within the scope. */
export async function listProducts(reader: Reader): Promise<Product[]> {
  const products = await reader.all(
    async (query) => {
      const { total, products } = await reader.json('listProducts', { query }, 'the list of products');
      return { total, rows: products };
    },
    ({ id }) => id,
  );
  return products
    .filter(({ id }) => reader.scope.includes(id))
    .map(({ id, name = '', status }) => ({ id: Number(id), name, status }));
}

/** ZenTao checks no product id, on reads or on writes. */
export async function requireProduct(reader: Reader, id: number): Promise<Product> {
  reader.scope.assert(id, `product ${id}`);
  const found = await reader.json('getProduct', { params: { id } }, `product ${id}`).catch(unlessUnavailable);
  if (found && Number(found.id) === id && !isSet(found.deleted)) return { id, name: found.name ?? '' };
  // Listing products is a privilege apart from viewing one.
  const products = (await listProducts(reader).catch(unlessHidden)) ?? [];
  const listed = products.find((product) => product.id === id);
  if (listed) return listed;
  const known = products.map((product) => `${product.id} ${product.name}`);
  throw englishOnly('not_found', `There is no product ${id} that this account may see. ${choicesText(`${id}`, known)}`);
}

/** One page of a product's bugs or, if it is unknown or deleted, of another product's. */
export async function bugsShownFor(reader: Reader, id: number, status: BugTab, paging: Paging) {
  const call = { params: { id }, query: { status, ...paging } };
  const { total, bugs } = await reader.json('listProductBugs', call, `the bugs of product ${id}`);
  return { total: Number(total), rows: bugs };
}

/** One page of a product's bugs, and never another's. */
export async function productBugPage(reader: Reader, id: number, status: BugTab, paging: Paging) {
  const page = await bugsShownFor(reader, id, status, paging);
  if (page.rows.every((bug) => Number(bug.product) === id)) return page;
  await requireProduct(reader, id);
  throw englishOnly('not_found', `ZenTao answered with another product's bugs instead of those of product ${id}.`);
}

export function allProductBugs(reader: Reader, id: number, status: BugTab): Promise<RawItem[]> {
  return reader.all(
    (paging) => productBugPage(reader, id, status, paging),
    (bug) => bug.id,
  );
}
