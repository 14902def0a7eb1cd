// A board, and so a sprint, may span projects. It is in scope only if all of them are.
import { GateError } from '../../../model/errors.ts';
import { allRows } from '../../shared/paging.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import { idOf, type Reader } from '../client/reader.ts';
import type { Issue } from '../client/types.ts';
import { note } from '../messages.ts';
import { kindOf } from './fields.ts';
import { projectOf } from './keys.ts';
import { allValues } from './metadata.ts';

const PAGE = 200;

/** Jira names no project for a board whose filter could bring in any. */
export async function assertBoardInScope(board: number | undefined, reader: Reader<'getBoardProjects'>): Promise<void> {
  const { scope } = reader;
  if (!scope.members) return;
  const params = { board: String(board) };
  const listing = board && allValues((query) => reader.json('getBoardProjects', { params, query }), idOf);
  const projects = (listing && (await listing.catch(unlessUnavailable))) || [];
  if (projects.length === 0)
    throw new GateError(
      'policy',
      note('jira.boardUnbounded', { setting: scope.setting }),
      'Only the user can do that.',
    );
  for (const { key } of projects) scope.assert(key, note('jira.boardProject', { key }));
}

/** All that this account can see, sub-tasks included. A sprint can hold issues that its board does not show. */
export async function issuesInSprint(
  sprint: string,
  fields: string[],
  reader: Reader<'getSprintIssues'>,
): Promise<Issue[]> {
  const issues = await allRows(async ({ offset }) => {
    const query = { startAt: offset, maxResults: PAGE, fields: fields.join() };
    const { issues, total } = await reader.json('getSprintIssues', { params: { sprint }, query });
    return { rows: issues, total };
  }, idOf);
  for (const issue of issues) reader.scope.assert(projectOf(issue), note('jira.sprintIssue', { key: issue.key }));
  return issues;
}

/** A board counts the statuses of its last column as done, whatever their category. Undefined if it does not say. */
export async function doneStatusesOf(board: number | undefined, reader: Reader<'getBoardColumns'>) {
  const reading = reader.cached('getBoardColumns', { params: { board: String(board) } });
  const columns = (await reading.catch(unlessUnavailable))?.columnConfig?.columns;
  return columns?.findLast(({ statuses = [] }) => statuses.length > 0)?.statuses?.map(({ id }) => id);
}

/** The id of Jira Software's Sprint or Rank field, which differs from site to site. */
export async function agileField(kind: 'gh-sprint' | 'gh-lexo-rank', reader: Reader<'getFields'>): Promise<string> {
  const field = (await reader.cached('getFields', {})).find(({ schema }) => kindOf(schema) === kind);
  if (!field) throw new GateError('input', note('jira.noAgile'));
  return field.id;
}
