import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { type Me, may, type Paging, type Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { WHOLE_LIST_SPELLINGS } from '../client/versions.ts';
import { allBugsShownFor, everyProduct, type ProductBugEndpoint } from '../lookup/products.ts';
import { accountOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';

type MyBugsReader = Reader<'getMe' | ProductBugEndpoint>;
type Role = NonNullable<Inputs['getMyBugs']['role']>;

const ROLES = {
  assigned: { field: 'assignedTo', tab: 'assigntome' },
  opened: { field: 'openedBy', tab: 'openedbyme' },
  resolved: { field: 'resolvedBy', tab: 'resolvedbyme' },
} as const;

/** Every bug in which I have a role, in one request where the account may use that route. */
export async function myBugs(
  reader: MyBugsReader,
  role: Role,
  withClosed: boolean,
  productId?: number,
): Promise<RawItem[]> {
  const { field } = ROLES[role];
  for (const type of role === 'assigned' && withClosed ? [...WHOLE_LIST_SPELLINGS, field] : [field]) {
    let me: Me | undefined;
    const fetchPage = async (paging: Paging) => {
      me = await reader.json('getMe', { query: { fields: 'bug,rights', type, ...paging } }, note('zentao.the.myBugs'));
      return { total: me.bug?.total, rows: me.bug?.bugs ?? [] };
    };
    const bugs = await reader.all(fetchPage, (bug) => bug.id).catch(unlessUnavailable);
    const isAsAsked = me?.bug && bugs?.every((bug) => accountOf(bug[field]) === me?.profile.account);
    if (isAsAsked && bugs?.length) return bugs;
    // Without the privilege the list is empty, with no error.
    if (!isAsAsked || !may(me as Me, 'my', ['work'])) return byProduct(reader, role, productId);
  }
  return [];
}

async function byProduct(reader: MyBugsReader, role: Role, productId?: number): Promise<RawItem[]> {
  const ids = productId ? [productId] : (await everyProduct(reader)).map(({ id }) => id);
  const lists = ids.map((id) => allBugsShownFor(reader, id, ROLES[role].tab));
  return (await Promise.all(lists)).flat().sort((a, b) => Number(b.id) - Number(a.id));
}
