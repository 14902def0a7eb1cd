import { GateError } from '../../../model/errors.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { matching, type Option, pick } from '../lookup/options.ts';
import { findPerson, type PersonEndpoint, personOption } from '../lookup/people.ts';
import { peopleOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';

/**
 * Like `findPerson`, but a deleted person counts: their work is still there. No list has them, so they are known by
 * account or else by their name on one of `items`.
 */
export async function findAnyone(
  reader: Reader<PersonEndpoint>,
  wanted: string,
  items: RawItem[] = [],
): Promise<Option> {
  try {
    return await findPerson(reader, wanted);
  } catch (error) {
    if (!(error instanceof GateError) || error.kind !== 'input' || error.note.code === 'zentao.ambiguous') throw error;
    const account = wanted.trim().replace(/^@/, '');
    const named = [...new Map(items.flatMap((item) => [...peopleOf(item)]))].map(([id, name]) => ({ id, name }));
    if (matching(account, named).length > 0) return pick('person', account, named);
    const asking = reader.json('getUser', { params: { account } }, note('zentao.account', { account }));
    const user = await asking.catch(unlessUnavailable);
    if (user?.account.toLowerCase() === account.toLowerCase()) return personOption(user);
    throw error;
  }
}
