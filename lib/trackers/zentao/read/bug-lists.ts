import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { jsonBytes, REPLY_BUDGET, table } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { findPerson, type PersonEndpoint } from '../lookup/people.ts';
import {
  allProductBugs,
  type BugTab,
  type ProductBugEndpoint,
  productBugPage,
  requireProduct,
} from '../lookup/products.ts';
import { accountOf, bugStatusOf, dateOf, numberOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { pageOf } from './lists.ts';
import { myBugs } from './my-bugs.ts';

type SearchReader = Reader<ProductBugEndpoint | PersonEndpoint>;

const TABS = { active: 'unresolved', resolved: 'toclosed', closed: 'all', all: 'all' } as const;
const PRODUCT_NAMES_BUDGET = 4000;

const hasStatus = (bug: RawItem, status: string) => status === 'all' || bugStatusOf(bug) === status;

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

export async function getProductBugs(args: Inputs['getProductBugs'], reader: SearchReader): Promise<ToolOutput> {
  const { productId, status = 'active', assignedTo, severity, keyword, limit = 50, offset = 0 } = args;
  reader.scope.assert(productId, note('zentao.product', { id: productId }));
  const needsFiltering = status === 'closed' || assignedTo || severity || keyword;
  const { total, bugs } = needsFiltering
    ? await filtered(reader, { ...args, status, limit, offset })
    : await slice(reader, productId, TABS[status], offset, limit);
  // An empty list may be that of the product which ZenTao shows in place of an unknown one.
  if (total === 0) await requireProduct(reader, productId);
  const records = bugs.map((bug) => ({ ...rowOf(bug, status), assignedTo: accountOf(bug.assignedTo) }));
  return { data: { status, ...table(records, { total, offset }) } };
}

/** The rows from `offset`, which may lie across two of ZenTao's pages. */
async function slice(
  reader: Reader<ProductBugEndpoint>,
  productId: number,
  tab: BugTab,
  offset: number,
  limit: number,
) {
  const page = Math.floor(offset / limit) + 1;
  const { total, rows } = await productBugPage(reader, productId, tab, { limit, page });
  if (offset >= total) return { total, bugs: [] };
  const skipped = offset % limit;
  if (skipped > 0 && page * limit < total) {
    rows.push(...(await productBugPage(reader, productId, tab, { limit, page: page + 1 })).rows);
  }
  return { total, bugs: rows.slice(skipped, skipped + limit) };
}

type Search = Inputs['getProductBugs'] & Required<Pick<Inputs['getProductBugs'], 'status' | 'limit' | 'offset'>>;

async function filtered(
  reader: SearchReader,
  { productId, status, assignedTo, severity, keyword, limit, offset }: Search,
) {
  const assignee = assignedTo && (await findPerson(reader, assignedTo)).id;
  const words = keyword?.toLowerCase().split(/\s+/) ?? [];
  const mentionsWords = (bug: RawItem) => {
    const text = `${bug.title} ${bug.keywords ?? ''} ${toMarkdown(bug.steps, () => '')}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const bugs = (await allProductBugs(reader, productId, TABS[status])).filter(
    (bug) =>
      hasStatus(bug, status) &&
      (!assignee || accountOf(bug.assignedTo) === assignee) &&
      (!severity || Number(bug.severity) === severity) &&
      (!keyword || mentionsWords(bug)),
  );
  return { total: bugs.length, bugs: bugs.slice(offset, offset + limit) };
}
