import { GateError } from '../../../model/errors.ts';
import { choices } from '../../shared/choices.ts';
import { allRows } from '../../shared/paging.ts';
import { naming, unlessMissing, unlessUnavailable } from '../client/catchers.ts';
import { idOf, type Reader } from '../client/reader.ts';
import type { Field, IssueType, Project, Screen, Transition } from '../client/types.ts';
import { note } from '../messages.ts';
import { sameName } from './values.ts';

const PAGE = 100;

export type CreateScreenReads = 'getCreateFields' | 'getOldCreateMeta';
export type SprintReads = 'getBoards' | 'getSprints';

/** Where a value will be used, which decides its valid choices. */
export interface Place {
  project: string;
  issueKey?: string;
}

export function fieldsOf(screen: Screen = {}): Field[] {
  return Object.entries(screen).map(([id, field]) => ({ operations: ['set'], ...field, id, name: field.name ?? id }));
}

export async function editScreen(reader: Reader<'getEditScreen'>, issue: string): Promise<Field[]> {
  return fieldsOf((await reader.json('getEditScreen', { params: { issue } }).catch(naming(issue))).fields);
}

export async function transitionsOf(reader: Reader<'getTransitions'>, issue: string): Promise<Transition[]> {
  const reading = reader.json('getTransitions', { params: { issue }, query: { expand: 'transitions.fields' } });
  return (await reading.catch(naming(issue))).transitions ?? [];
}

export function typeIn({ key, issueTypes = [] }: Pick<Project, 'key' | 'issueTypes'>, wanted: string): IssueType {
  const type = issueTypes.find(({ id, name }) => id === wanted || sameName(name, wanted));
  if (type) return type;
  const names = issueTypes.map(({ name }) => name);
  throw new GateError('input', note('jira.noType', { project: key, name: wanted, choices: choices(wanted, names) }));
}

/** From the paged endpoint of Jira 8.4 and later, else from the one that Jira 9 removed. */
export async function createScreen(
  reader: Reader<CreateScreenReads>,
  project: string,
  type: IssueType,
): Promise<Field[]> {
  const params = { project, type: type.id };
  const paged = await allValues(
    (query) => reader.cached('getCreateFields', { params, query }),
    ({ fieldId }) => fieldId,
  ).catch(unlessMissing);
  const query = { projectKeys: project, issuetypeIds: type.id, expand: 'projects.issuetypes.fields' };
  const old = paged ? undefined : await reader.cached('getOldCreateMeta', { query }).catch(unlessMissing);
  const screen = paged
    ? Object.fromEntries(paged.map((field) => [field.fieldId, field]))
    : old?.projects?.[0]?.issuetypes?.find(({ id }) => id === type.id)?.fields;
  const fields = fieldsOf(screen);
  if (fields.length > 0) return fields;
  throw new GateError('denied', note('jira.cannotCreate', { type: type.name, project }));
}

/** The nearest thing to an edit screen that cannot be seen yet. Empty for an account that may not create. */
export async function likelyScreen(
  reader: Reader<CreateScreenReads>,
  project: string,
  type: IssueType,
): Promise<Field[]> {
  return (await createScreen(reader, project, type).catch(unlessUnavailable)) ?? [];
}

/** Two screens as one. Where both have a field, the first describes it. */
export function merged(first: Field[], second: Field[]): Field[] {
  return [...first, ...second.filter(({ id }) => !first.some((field) => field.id === id))];
}

export function boardsOf(reader: Reader<'getBoards'>, project: string, type?: 'scrum') {
  return allValues((page) => reader.cached('getBoards', { query: { ...page, projectKeyOrId: project, type } }), idOf);
}

/** The sprints of a project's boards as they are now: all, or those in some states, such as `active,future`. */
export function sprintsOf(reader: Reader<SprintReads>, project: string, state?: string) {
  return onBoards(reader, project, (board, page) =>
    reader.json('getSprints', { params: { board }, query: { ...page, state } }),
  );
}

/** The active and future sprints, to choose one by its name. */
export function openSprints(reader: Reader<SprintReads>, project: string) {
  return onBoards(reader, project, (board, page) =>
    reader.cached('getSprints', { params: { board }, query: { ...page, state: 'active,future' } }),
  );
}

async function onBoards<Row extends { id: number }>(
  reader: Reader<'getBoards'>,
  project: string,
  load: (board: string, page: { startAt: number; maxResults: number }) => Promise<Listing<Row>>,
): Promise<Row[]> {
  const boards = await boardsOf(reader, project, 'scrum');
  const lists = await Promise.all(
    boards.map(({ id }) => allValues((page) => load(String(id), page), idOf).catch(unlessUnavailable)),
  );
  if (lists.length > 0 && !lists.some(Boolean)) throw new GateError('denied', note('jira.noBoards', { project }));
  return [...new Map(lists.flatMap((list) => list ?? []).map((sprint) => [sprint.id, sprint])).values()];
}

type Listing<Row> = { values: Row[]; isLast?: boolean; total?: number };

export function allValues<Row>(
  load: (page: { startAt: number; maxResults: number }) => Promise<Listing<Row>>,
  keyOf: (row: Row) => unknown,
): Promise<Row[]> {
  return allRows(async ({ offset }) => {
    const { values, isLast, total = 0 } = await load({ startAt: offset, maxResults: PAGE });
    return { rows: values, isLast, total };
  }, keyOf);
}
