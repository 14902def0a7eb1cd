import { GateError } from '../errors.ts';
import { choices } from '../tools/choices.ts';
import type { Reader } from './reader.ts';
import { unlessHidden } from './replies.ts';
import { isSet } from './values.ts';

/** A valid value of a field. ZenTao stores whatever it is sent, so every value is looked up first. */
export interface Option {
  id: string;
  name: string;
}

export const TRUNK: Option = { id: 'trunk', name: 'trunk' };

export async function bugOptions(reader: Reader, product: number) {
  const { options } = await reader.json('getBugOptions', { query: { product } }, `the options of product ${product}`);
  const listed = (names: Record<string, string> = {}) =>
    Object.entries(names).flatMap(([id, name]) => (id && id !== '0' ? [{ id, name }] : []));
  const builds = listed(options.build).filter(({ id }) => /^\d+$/.test(id));
  return { builds: [TRUNK, ...builds.reverse()], modules: listed(options.modules), types: listed(options.type) };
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
  return users.map(({ account, realname }) => ({ id: account, name: realname || account }));
}

export async function listExecutions(reader: Reader, id: number): Promise<(Option & { project: number })[]> {
  const { projects } = await reader.json('listProductProjects', { params: { id } }, `the projects of product ${id}`);
  const lists = projects.map(async (project) => {
    const params = { id: Number(project.id) };
    const fetchPage = async (query: object) => {
      const { total, executions } = await reader.json('listExecutions', { params, query }, 'executions');
      return { total, rows: executions };
    };
    const executions = (await reader.all(fetchPage, (row) => row.id).catch(unlessHidden)) ?? [];
    return executions.map((row) => ({ id: String(row.id), name: `${project.name}/${row.name}`, project: params.id }));
  });
  return (await Promise.all(lists)).flat();
}

/** The option that `wanted` names: by id, by name, or by the end of a path such as `/Login/Form`. */
export function pick<T extends Option>(what: string, wanted: string, options: T[]): T {
  const word = wanted.trim().toLowerCase();
  const described = (list: T[]) => list.map(({ id, name }) => (id === name ? id : `${name} (${id})`));
  const exact = options.filter(({ id, name }) => [id, `#${id}`, name].some((key) => key.toLowerCase() === word));
  const found = exact.length > 0 ? exact : options.filter(({ name }) => name.toLowerCase().endsWith(`/${word}`));
  if (found[0] && found.length === 1) return found[0];
  const problem =
    found.length > 1
      ? `"${wanted}" could be more than one ${what}: ${described(found).join(', ')}. Give its id, as #${found[0]?.id}.`
      : `There is no ${what} "${wanted}". ${choices(wanted, described(options))}`;
  throw new GateError('input', problem);
}

export async function findBuilds(reader: Reader, product: number, wanted: string[]): Promise<Option[]> {
  const isTrunk = (name: string) => /^(trunk|主干)$/i.test(name.trim());
  const builds = wanted.every(isTrunk) ? [] : (await bugOptions(reader, product)).builds;
  return [...new Set(wanted.map((name) => (isTrunk(name) ? TRUNK : pick('build', name, builds))))];
}

/** By account, by name, or `me`. */
export async function findPerson(reader: Reader, wanted: string): Promise<Option> {
  const word = wanted.trim().replace(/^@/, '');
  const named = ({ account, realname }: { account: string; realname?: string }) => ({
    id: account,
    name: realname || account,
  });
  if (word === 'me') return named(await reader.me());
  const people = await reader.remember('people', () => listPeople(reader).catch(unlessHidden));
  if (people) return people.find(({ id }) => id === word) ?? pick('person', word, people);
  const user = await reader.json('getUser', { params: { account: word } }, word).catch(unlessHidden);
  if (user?.account.toLowerCase() === word.toLowerCase() && !isSet(user.deleted)) return named(user);
  throw new GateError('input', `There is no account "${word}". This account may not list people, so ask the user.`);
}
