import type { components } from '../../../../../generated/zentao/api.ts';
import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import type { ToolOutput } from '../../../../model/tool.ts';
import { jsonBytes, REPLY_BUDGET, table } from '../../../shared/reply.ts';
import type { Reader } from '../../client/reader.ts';
import { momentOfSiteTime } from '../../client/site-time.ts';
import type { PersonEndpoint } from '../../lookup/people.ts';
import {
  acrossProducts,
  allBugsShownFor,
  allProductBugs,
  type BugTab,
  type ProductBugEndpoint,
  productBugPage,
  requireProduct,
} from '../../lookup/products.ts';
import { accountOf, dateOf, numberOf, type RawItem } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { findAnyone } from '../anyone.ts';
import { hasStatus } from '../bug-lists.ts';
import { daysOf } from '../days.ts';
import { type Column, columnsFor, countsOf, rowsOf } from './columns.ts';
import { ranked } from './keyword.ts';
import { type TargetEndpoint, targetsOf } from './targets.ts';

type Args = Inputs['getProductBugs'];
type SearchReader = Reader<ProductBugEndpoint | PersonEndpoint | TargetEndpoint>;

const TABS = { active: 'unresolved', resolved: 'toclosed', closed: 'all', all: 'all' } as const;
const ROLES = ['assignedTo', 'openedBy', 'resolvedBy'] as const;
const FILTERS = [...ROLES, 'severity', 'keyword', 'resolvedBuild', 'module', 'execution', 'since', 'until'] as const;
const MOST_SIMILAR = 5;
const MOST_STORIES = 100;

/** Active bugs cannot answer a question about how bugs ended. */
function usualStatus({ resolvedBuild, resolvedBy, dateField = 'openedDate', groupBy = 'pri' }: Args) {
  return resolvedBuild || resolvedBy || dateField !== 'openedDate' || /^(status|resol)/.test(groupBy)
    ? 'all'
    : 'active';
}

export async function getProductBugs(args: Args, reader: SearchReader): Promise<ToolOutput> {
  const { productId, groupBy, status = usualStatus(args), offset = 0 } = args;
  const { limit = groupBy || args.resolvedBuild ? 200 : 50 } = args;
  if (productId) reader.scope.assert(productId, note('zentao.product', { id: productId }));
  const columns = columnsFor(args, status);
  if (productId && status !== 'closed' && !groupBy && !FILTERS.some((name) => args[name])) {
    const { total, bugs } = await slice(reader, productId, TABS[status], offset, limit);
    // An empty list may be that of the product which ZenTao shows in place of an unknown one.
    if (total === 0) await requireProduct(reader, productId);
    return { data: { status, ...table(await rowsOf(reader, bugs, columns), { total, offset }) } };
  }

  const { found, similar, products, ...about } = await search(reader, args, status);
  if (productId && found.length === 0) await requireProduct(reader, productId);
  const budget = REPLY_BUDGET - jsonBytes(about);
  if (groupBy) {
    const counts = await countsOf(reader, found, groupBy);
    const page = table(counts.slice(offset, offset + limit), { total: counts.length, offset, budget });
    return { data: { status, ...about, bugs: found.length, ...page } };
  }
  const shown: Column[] = products > 1 && !args.columns ? [...columns, 'product'] : columns;
  const page = table(await rowsOf(reader, found.slice(offset, offset + limit), shown), {
    total: found.length,
    offset,
    budget,
  });
  const nearest = found.length === 0 ? await rowsOf(reader, similar.slice(0, MOST_SIMILAR), ['title', ...shown]) : [];
  return { data: { status, ...about, ...page, similar: nearest.length > 0 ? table(nearest) : undefined } };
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

/** ZenTao has no bug search, so whole lists are read and sifted here. */
async function search(reader: SearchReader, args: Args, status: keyof typeof TABS) {
  const { productId, severity, keyword } = args;
  const isInDays = await dayTest(reader, args);
  const { targets, build } = await targetsOf(reader, args);
  const { rows, leftOut } = await acrossProducts(targets, async ({ id, tests }) => {
    const bugs = await (productId ? allProductBugs : allBugsShownFor)(reader, id, TABS[status]);
    return bugs.filter((bug) => hasStatus(bug, status) && isInDays(bug) && tests.every((test) => test(bug)));
  });
  let bugs = rows.filter((bug) => !severity || Number(bug.severity) === severity);
  for (const role of ROLES) {
    const wanted = args[role];
    const person = wanted && (await findAnyone(reader, wanted, rows));
    if (person) bugs = bugs.filter((bug) => accountOf(bug[role]) === person.id);
  }
  bugs.sort((a, b) => Number(b.id) - Number(a.id));
  const matches = keyword?.trim() ? ranked(bugs, keyword) : { found: bugs, similar: [] };
  return { ...matches, products: targets.length, build: build && summaryOf(build), leftOut };
}

async function dayTest(reader: Reader<'getMe'>, args: Args): Promise<(bug: RawItem) => boolean> {
  if (!args.since && !args.until) return () => true;
  const { since, until } = daysOf(args);
  const timeZone = await reader.timeZone();
  const first = args.since ? momentOfSiteTime(`${since} 00:00:00`, timeZone) : 0;
  const last = args.until ? momentOfSiteTime(`${until} 23:59:59`, timeZone) : Infinity;
  return (bug) => {
    const at = Date.parse(bug[args.dateField ?? 'openedDate'] ?? '');
    return at >= first && at <= last;
  };
}

function summaryOf({ id, name, product, date, stories = [] }: components['schemas']['BuildDetail']) {
  return {
    id: Number(id),
    name,
    product: numberOf(product),
    date: dateOf(date),
    stories: stories.slice(0, MOST_STORIES).map(Number),
    storiesLeftOut: numberOf(stories.length - MOST_STORIES),
  };
}
