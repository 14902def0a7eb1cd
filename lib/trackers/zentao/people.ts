import { englishOnly } from '../../model/errors.ts';
import { matching, type Option, pick } from './options.ts';
import type { Reader } from './reader.ts';
import { unlessUnavailable } from './replies.ts';
import { isSet, peopleOf, type RawItem } from './values.ts';

function named({ account, realname }: { account: string; realname?: string }): Option {
  return { id: account, name: realname || account };
}

export async function listPeople(reader: Reader): Promise<Option[]> {
  const users = await reader.all(
    async (paging) => {
      const query = { browse: 'all', ...paging } as const;
      const { total, users } = await reader.json('listUsers', { query }, 'the list of people');
      return { total, rows: users };
    },
    ({ account }) => account,
  );
  return users.map(named);
}

/** By account, by name, or `me`. Where the site lists nobody, the people on `item` are still known. */
export async function findPerson(reader: Reader, wanted: string, item: RawItem = { id: 0 }): Promise<Option> {
  const word = wanted.trim().replace(/^@/, '');
  if (word === 'me') return named(await reader.me());
  const listed = await reader.remember('people', () => listPeople(reader).catch(unlessUnavailable));
  if (listed?.length) return listed.find(({ id }) => id === word) ?? pick('person', word, listed);

  const user = await reader.json('getUser', { params: { account: word } }, word).catch(unlessUnavailable);
  if (user?.account.toLowerCase() === word.toLowerCase()) {
    if (isSet(user.deleted)) throw englishOnly('input', `The account "${word}" is deleted.`);
    return named(user);
  }
  const known = [named(await reader.me()), ...[...peopleOf(item)].map(([id, name]) => ({ id, name }))];
  if (matching(word, known).length > 0) return pick('person', word, known);
  throw englishOnly('input', `ZenTao shows no account "${word}", and does not list people. Ask the user for it.`);
}
