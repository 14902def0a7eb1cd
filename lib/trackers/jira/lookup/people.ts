import { GateError } from '../../../model/errors.ts';
import { choices } from '../../shared/choices.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader } from '../client/reader.ts';
import type { User } from '../client/types.ts';
import { note } from '../messages.ts';
import type { Place } from './metadata.ts';
import { personOf, sameName } from './values.ts';

export type PeopleReads = 'searchUsers' | 'searchAssignable' | 'getMyself' | 'getUser';

const MOST_USERS = 50;

/** With a place, only those who can be assigned there. */
export function searchPeople(
  reader: Reader<'searchUsers' | 'searchAssignable'>,
  username: string,
  assignableIn?: Place,
): Promise<User[]> {
  const query = { username, maxResults: MOST_USERS };
  if (!assignableIn) return reader.cached('searchUsers', { query });
  const { project, issueKey } = assignableIn;
  return reader.json('searchAssignable', { query: { ...query, ...(issueKey ? { issueKey } : { project }) } });
}

/** By login, key, e-mail address or display name, or as our replies write people. Never by a part of one. */
export async function findPerson(given: string, reader: Reader<PeopleReads>, assignableIn?: Place): Promise<User> {
  const wanted = (await identified(given, reader))?.name ?? given.trim();
  const login = loginIn(wanted);

  const search = (text: string) => searchPeople(reader, text, assignableIn).catch(unlessUnavailable);
  const found = (await search(login)) ?? (assignableIn ? undefined : []);
  if (!found) return findPerson(given, reader);
  const byLogin = found.find(({ name }) => sameName(name, login));
  if (byLogin) return byLogin;
  // A display name can end in parentheses of its own.
  const others = login === wanted ? found : ((await search(wanted)) ?? []);
  const matches = others.filter((user) => sameName(user.emailAddress, wanted) || sameName(user.displayName, wanted));
  if (matches.length > 1)
    throw new GateError(
      'input',
      note('jira.userTwins', { count: matches.length, name: wanted, people: matches.map(personOf) }),
      'Use a login.',
    );
  if (matches[0]) return matches[0];

  // A search is cut short, and finds nobody for an account that may not browse users.
  const user = await reader.cached('getUser', { query: { username: login } }).catch(unlessUnavailable);
  if (user?.active === false) throw new GateError('input', note('jira.inactive', { person: personOf(user) }));
  if (user && !(assignableIn && found.length < MOST_USERS)) return user;
  const similar = found.length > 0 ? found : ((await search(assignableIn ? '' : wanted.slice(0, 2))) ?? []);
  const offered = choices(wanted, similar.map(personOf), 8);
  const problem =
    user && assignableIn
      ? note('jira.unassignable', { person: personOf(user), project: assignableIn.project, choices: offered })
      : note('jira.noUser', { name: wanted, choices: offered });
  throw new GateError('input', problem);
}

/** Someone who has left is still the author of what they did. */
export async function findAuthor(given: string, reader: Reader<PeopleReads>): Promise<User> {
  const query = { username: loginIn(given.trim()) };
  const user =
    (await identified(given, reader)) ?? (await reader.cached('getUser', { query }).catch(unlessUnavailable));
  return user ?? findPerson(given, reader);
}

/** Whoever is named in a way that no search finds: as `me`, or by the key that Jira gave them. */
async function identified(given: string, reader: Reader<'getMyself' | 'getUser'>): Promise<User | undefined> {
  const text = given.trim();
  if (/^(me|currentUser\(\))$/i.test(text)) return reader.cached('getMyself', {});
  if (!/^JIRAUSER\d+$/i.test(text)) return undefined;
  return reader.cached('getUser', { query: { key: text.toUpperCase() } }).catch(unlessUnavailable);
}

const loginIn = (text: string) => /^.+ \(([^()]+)\)$/.exec(text)?.[1] ?? /^\[~(.+)\]$/.exec(text)?.[1] ?? text;
