import { request } from '../../../../generated/zentao/client.ts';
import type { Paging, Reader } from '../client/reader.ts';
import { pageDataOf, unlessUnavailable } from '../client/replies.ts';
import { acrossProducts, type EveryProductEndpoint, everyProduct } from '../lookup/products.ts';
import { accountOf, numberOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { withChildren } from './task-lists.ts';

export type StoryListEndpoint =
  'listMyRequirements' | 'getMyRequirementsPage' | 'listProductStories' | EveryProductEndpoint;

const ONE_PAGE = 1000;

export function storyRow({ id, title, status, stage, pri, product }: RawItem) {
  return { id: Number(id), title, status, stage, pri: numberOf(pri), product: Number(product) };
}

/** What is assigned to someone and not closed, read product by product. */
export async function storiesOf(reader: Reader<StoryListEndpoint>, account: string, type: 'story' | 'requirement') {
  const { rows, leftOut } = await acrossProducts(await everyProduct(reader), async ({ id }) => {
    const fetchPage = async (paging: Paging) => {
      const call = { params: { id }, query: { type, branch: 'all', ...paging } } as const;
      const { total, stories } = await reader.json('listProductStories', call, note('zentao.the.stories', { id }));
      return { total, rows: stories };
    };
    return withChildren(await reader.all(fetchPage, (story) => story.id)).filter(
      (story) =>
        Number(story.product) === id && (story.type ?? type) === type && accountOf(story.assignedTo) === account,
    );
  });
  return { rows: rows.sort((a, b) => Number(b.id) - Number(a.id)), leftOut };
}

/** The profile's lists leave user requirements out. */
export async function myRequirements(reader: Reader<StoryListEndpoint>, account: string) {
  const asking = reader.json('listMyRequirements', { query: { recPerPage: ONE_PAGE } }, note('zentao.the.work'));
  const rows = (await asking.catch(unlessUnavailable))?.requirements ?? (await fromWebPage(reader));
  if (!rows || rows.length >= ONE_PAGE) return storiesOf(reader, account, 'requirement');
  const isMine = (story: RawItem) => reader.scope.includes(story.product) && accountOf(story.assignedTo) === account;
  return { rows: withChildren(rows).filter(isMine), leftOut: undefined };
}

/** Before 22 a token opens web pages, unless single sign-on or the site's style of address is in the way. */
async function fromWebPage(reader: Reader<'getMyRequirementsPage'>): Promise<RawItem[] | undefined> {
  const reply = await reader.get(request('getMyRequirementsPage', {})).catch(unlessUnavailable);
  const stories = reply && pageDataOf(reply)?.stories;
  if (!stories || typeof stories !== 'object') return undefined;
  await reader.unescape(stories);
  return Object.values(stories);
}
