import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { jsonBytes, REPLY_BUDGET } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import { type ProductBugEndpoint, requireProduct } from '../lookup/products.ts';
import { accountOf, bugStatusOf, dateOf, numberOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { pageOf } from './lists.ts';
import { myBugs } from './my-bugs.ts';

const PRODUCT_NAMES_BUDGET = 4000;

export const hasStatus = (bug: RawItem, status: string) => status === 'all' || bugStatusOf(bug) === status;

/** A status that was asked for is not repeated on every row. */
function rowOf(bug: RawItem, status: string) {
  return {
    id: Number(bug.id),
    title: bug.title,
    status: status === 'all' ? bugStatusOf(bug) : undefined,
    severity: numberOf(bug.severity),
    pri: numberOf(bug.pri),
    resolution: bug.resolution,
    deadline: dateOf(bug.deadline),
  };
}

export async function getMyBugs(
  args: Inputs['getMyBugs'],
  reader: Reader<'getMe' | ProductBugEndpoint>,
): Promise<ToolOutput> {
  const { role = 'assigned', status = role === 'assigned' ? 'active' : 'all', productId, offset = 0 } = args;
  if (productId) reader.scope.assert(productId, note('zentao.product', { id: productId }));
  const bugs = (await myBugs(reader, role, status === 'closed' || status === 'all', productId))
    .filter((bug) => reader.scope.includes(bug.product) && (!productId || Number(bug.product) === productId))
    .filter((bug) => hasStatus(bug, status));
  if (productId && bugs.length === 0) await requireProduct(reader, productId);

  const records = bugs.map((bug) => ({
    ...rowOf(bug, status),
    product: Number(bug.product),
    assignedTo: role === 'assigned' ? undefined : accountOf(bug.assignedTo),
  }));
  const page = pageOf(records, offset, REPLY_BUDGET - PRODUCT_NAMES_BUDGET);
  const shown = bugs.slice(offset, offset + page.rows.length);
  const names = Object.fromEntries(shown.map((bug) => [bug.product, bug.productName]));
  const products = jsonBytes(names) <= PRODUCT_NAMES_BUDGET ? names : undefined;
  const hint =
    role === 'assigned' && status === 'closed' ? "Closed bugs are nobody's; try role opened or resolved." : '';
  return { data: { status, ...page, products, hint } };
}
