import { GateError } from '../../../model/errors.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { note } from '../messages.ts';
import { matching, type Offer, type Option, pick } from './options.ts';
import { isSet, peopleOf, type RawItem } from './values.ts';

export type PersonEndpoint = 'getMe' | 'listUsers' | 'getUser';

export function personOption({ account, realname }: { account: string; realname?: string }): Option {
  return { id: account, name: realname || account };
}

export async function listPeople(reader: Reader<'listUsers'>): Promise<Option[]> {
  const users = await reader.all(
    async (paging) => {
      const query = { browse: 'all', ...paging } as const;
      const { total, users } = await reader.json('listUsers', { query }, note('zentao.the.people'));
      return { total, rows: users };
    },
    ({ account }) => account,
  );
  return users.map(personOption);
}

/** Undefined where the site does not list them. */
export function knownPeople(reader: Reader<'listUsers'>): Promise<Option[] | undefined> {
  return reader.cached('people', () => listPeople(reader).catch(unlessUnavailable));
}

/** A deleted user stays on their items, and ZenTao goes on handing work to them. */
export async function isDeleted(reader: Reader<'listUsers' | 'getUser'>, account: string): Promise<boolean> {
  const listed = await knownPeople(reader);
  if (listed?.some(({ id }) => id === account)) return false;
  const what = note('zentao.account', { account });
  const user = await reader.json('getUser', { params: { account } }, what).catch(unlessUnavailable);
  return user?.account === account ? isSet(user.deleted) : Boolean(listed?.length);
}

/** By account, by name, or `me`. Where the site lists nobody, the people on `item` are still known. */
export async function findPerson(
  reader: Reader<PersonEndpoint>,
  wanted: string,
  item: RawItem = { id: 0 },
  offer: Offer = (people) => people,
): Promise<Option> {
  const word = wanted.trim().replace(/^@/, '');
  if (word === 'me') return personOption(await reader.me());
  const listed = await knownPeople(reader);
  if (listed?.length) return offer(listed).find(({ id }) => id === word) ?? pick('person', word, listed);

  const what = note('zentao.account', { account: word });
  const user = await reader.json('getUser', { params: { account: word } }, what).catch(unlessUnavailable);
  if (user?.account.toLowerCase() === word.toLowerCase()) {
    if (isSet(user.deleted)) throw new GateError('input', note('zentao.accountDeleted', { account: word }));
    return personOption(user);
  }
  const known = [personOption(await reader.me()), ...[...peopleOf(item)].map(([id, name]) => ({ id, name }))];
  if (matching(word, known).length > 0) return pick('person', word, known);
  throw new GateError('input', note('zentao.noAccount', { account: word }), 'Ask the user for it.');
}
