import { choicesText } from '../../shared/choices.ts';
import { MOST_USERS, type Place, searchPeople } from '../metadata.ts';
import { ifOffered, type Reader } from '../reader.ts';
import type { User } from '../types.ts';
import { personOf, sameName } from '../values.ts';
import { refusal } from './parts.ts';

/** By login, e-mail address or display name, or as our replies write people. Never by a part of one. */
export async function findPerson(given: string, reader: Reader, assignableIn?: Place): Promise<User> {
  const isMe = /^(me|currentUser\(\))$/i.test(given.trim());
  const wanted = isMe ? (await reader.cached('getMyself', {})).name : given.trim();
  const login = /^.+ \(([^()]+)\)$/.exec(wanted)?.[1] ?? /^\[~(.+)\]$/.exec(wanted)?.[1] ?? wanted;

  const search = (text: string) => ifOffered(searchPeople(reader, text, assignableIn));
  const found = (await search(login)) ?? (assignableIn ? undefined : []);
  if (!found) return findPerson(given, reader);
  const byLogin = found.find(({ name }) => sameName(name, login));
  if (byLogin) return byLogin;
  // A display name can end in parentheses of its own.
  const others = login === wanted ? found : ((await search(wanted)) ?? []);
  const matches = others.filter((user) => sameName(user.emailAddress, wanted) || sameName(user.displayName, wanted));
  if (matches.length > 1)
    throw refusal(`${matches.length} people are called "${wanted}". Use a login: ${matches.map(personOf).join(', ')}.`);
  if (matches[0]) return matches[0];

  // A search is cut short, and finds nobody for an account that may not browse users.
  const user = await ifOffered(reader.cached('getUser', { query: { username: login } }));
  if (user?.active === false) throw refusal(`${personOf(user)} is no longer active.`);
  if (user && !(assignableIn && found.length < MOST_USERS)) return user;
  const similar = found.length > 0 ? found : ((await search(assignableIn ? '' : wanted.slice(0, 2))) ?? []);
  const problem = user
    ? `${personOf(user)} cannot be assigned in ${assignableIn?.project}.`
    : `There is no user "${wanted}".`;
  throw refusal(`${problem} ${choicesText(wanted, similar.map(personOf), 8)}`);
}
