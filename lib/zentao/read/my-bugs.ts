import type { Inputs } from '../../../generated/zentao/inputs.ts';
import { allProductBugs } from '../products.ts';
import { type Me, may, type Paging, type Reader } from '../reader.ts';
import { unlessHidden } from '../replies.ts';
import { accountOf, type RawItem } from '../values.ts';
import { WHOLE_LIST_SPELLINGS } from '../versions.ts';

type Role = NonNullable<Inputs['getMyBugs']['role']>;

const ROLES = {
  assigned: { field: 'assignedTo', tab: 'assigntome' },
  opened: { field: 'openedBy', tab: 'openedbyme' },
  resolved: { field: 'resolvedBy', tab: 'resolvedbyme' },
} as const;

/** Every bug in which I have a role, in one request where the account may use that route. */
export async function myBugs(reader: Reader, role: Role, withClosed: boolean, productId?: number): Promise<RawItem[]> {
  const { field } = ROLES[role];
  for (const type of role === 'assigned' && withClosed ? WHOLE_LIST_SPELLINGS : [field]) {
    let me: Me | undefined;
    const fetchPage = async (paging: Paging) => {
      me = await reader.json('getMe', { query: { fields: 'bug,rights', type, ...paging } }, 'your bugs');
      return { total: me.bug?.total, rows: me.bug?.bugs ?? [] };
    };
    const bugs = await reader.all(fetchPage, (bug) => bug.id).catch(unlessHidden);
    if (bugs?.length) return bugs.filter((bug) => accountOf(bug[field]) === me?.profile.account);
    // Without the privilege the list is empty, with no error.
    if (!me || !may(me, 'my', ['work'])) return byProduct(reader, role, me?.profile ?? (await reader.me()), productId);
  }
  return [];
}

async function byProduct(reader: Reader, role: Role, me: Me['profile'], productId?: number): Promise<RawItem[]> {
  const visible = (me.view?.products ?? '').split(',').map(Number);
  const products = productId ? [productId] : visible.filter((id) => id && reader.scope.includes(id));
  const lists = await Promise.all(products.map((id) => allProductBugs(reader, id, ROLES[role].tab)));
  return lists.flat().sort((a, b) => Number(b.id) - Number(a.id));
}
