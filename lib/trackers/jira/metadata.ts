import { englishOnly } from '../../model/errors.ts';
import { choicesText } from '../shared/choices.ts';
import { ifOffered, naming, type Reader, unlessMissing } from './reader.ts';
import type { Field, IssueType, Project, Screen, Transition, User } from './types.ts';
import { sameName } from './values.ts';

const PAGE = 100;
export const MOST_USERS = 50;

/** Where a value will be used, which decides its valid choices. */
export interface Place {
  project: string;
  issueKey?: string;
}

export function fieldsOf(screen: Screen = {}): Field[] {
  return Object.entries(screen).map(([id, field]) => ({ operations: ['set'], ...field, id, name: field.name ?? id }));
}

export async function editScreen(reader: Reader, issue: string): Promise<Field[]> {
  return fieldsOf((await reader.json('getEditScreen', { params: { issue } }).catch(naming(issue))).fields);
}

export async function transitionsOf(reader: Reader, issue: string): Promise<Transition[]> {
  const reading = reader.json('getTransitions', { params: { issue }, query: { expand: 'transitions.fields' } });
  return (await reading.catch(naming(issue))).transitions ?? [];
}

export function typeIn({ key, issueTypes = [] }: Pick<Project, 'key' | 'issueTypes'>, wanted: string): IssueType {
  const type = issueTypes.find(({ id, name }) => id === wanted || sameName(name, wanted));
  if (type) return type;
  const names = issueTypes.map(({ name }) => name);
  throw englishOnly('input', `${key} has no issue type "${wanted}". ${choicesText(wanted, names)}`);
}

/** From the paged route of Jira 8.4 and later, else from the one that Jira 9 removed. */
export async function createScreen(reader: Reader, project: string, type: IssueType): Promise<Field[]> {
  const params = { project, type: type.id };
  const paged = await unlessMissing(allPages((query) => reader.cached('getCreateFields', { params, query })));
  const query = { projectKeys: project, issuetypeIds: type.id, expand: 'projects.issuetypes.fields' };
  const old = paged ? undefined : await unlessMissing(reader.cached('getOldCreateMeta', { query }));
  const screen = paged
    ? Object.fromEntries(paged.map((field) => [field.fieldId, field]))
    : old?.projects?.[0]?.issuetypes?.find(({ id }) => id === type.id)?.fields;
  const fields = fieldsOf(screen);
  if (fields.length > 0) return fields;
  throw englishOnly(
    'denied',
    `This account cannot create a ${type.name} in ${project}. A Jira administrator can allow it.`,
  );
}

/** The nearest thing to an edit screen that cannot be seen yet. Empty for an account that may not create. */
export async function likelyScreen(reader: Reader, project: string, type: IssueType): Promise<Field[]> {
  return (await ifOffered(createScreen(reader, project, type))) ?? [];
}

/** Two screens as one. Where both have a field, the first describes it. */
export function merged(first: Field[], second: Field[]): Field[] {
  return [...first, ...second.filter(({ id }) => !first.some((field) => field.id === id))];
}

/** The active and future sprints of a project's boards. */
export async function openSprints(reader: Reader, project: string) {
  const boards = await allPages((page) =>
    reader.cached('getBoards', { query: { ...page, projectKeyOrId: project, type: 'scrum' } }),
  );
  const sprintsOf = (board: string) =>
    allPages((page) => reader.cached('getSprints', { params: { board }, query: { ...page, state: 'active,future' } }));
  const lists = await Promise.all(boards.map(({ id }) => ifOffered(sprintsOf(String(id)))));
  if (lists.length > 0 && !lists.some(Boolean))
    throw englishOnly('denied', `No board of ${project} shows its sprints to this account.`);
  return [...new Map(lists.flatMap((list) => list ?? []).map((sprint) => [sprint.id, sprint])).values()];
}

/** With a place, only those who can be assigned there. */
export function searchPeople(reader: Reader, username: string, assignableIn?: Place): Promise<User[]> {
  const query = { username, maxResults: MOST_USERS };
  if (!assignableIn) return reader.cached('searchUsers', { query });
  const { project, issueKey } = assignableIn;
  return reader.json('searchAssignable', { query: { ...query, ...(issueKey ? { issueKey } : { project }) } });
}

type Page<T> = { values: T[]; isLast?: boolean; total?: number };

async function allPages<T>(load: (page: { startAt: number; maxResults: number }) => Promise<Page<T>>): Promise<T[]> {
  const all: T[] = [];
  for (;;) {
    const { values, isLast, total = 0 } = await load({ startAt: all.length, maxResults: PAGE });
    all.push(...values);
    if (values.length === 0 || (isLast ?? all.length >= total)) return all;
  }
}
