import { GateError } from '../../../model/errors.ts';
import { allRows } from '../../shared/paging.ts';
import { idOf, type Reader } from '../client/reader.ts';
import type { Issue } from '../client/types.ts';
import { projectOf } from '../lookup/keys.ts';
import { note } from '../messages.ts';
import { confine } from './jql.ts';

interface Search {
  jql: string;
  fields: string[];
  expand?: string[];
}

/** One page of a search that is confined to the scope. `issues` is as Jira sent it: filter it with `inScope`. */
export function searchPage(reader: Reader<'search'>, search: Search, startAt: number, maxResults: number) {
  const { members } = reader.scope;
  const jql = members ? confine(search.jql, members) : search.jql;
  const fields = search.fields.length > 0 ? search.fields : ['key'];
  return reader.json('search', { body: { ...search, jql, startAt, maxResults, fields } }).catch((error) => {
    if (!members || error.kind !== 'input') throw error;
    throw new GateError('input', note('jira.jql.confined', { problem: error.note, jql }));
  });
}

/** Just after a move, the index can still place an issue in its old project. */
export const inScope = (issues: Issue[], { scope }: Reader) =>
  issues.filter((issue) => scope.includes(projectOf(issue)));

/** The first `most` issues of a search, and how many more it has. */
export async function allIssues(
  reader: Reader<'search'>,
  search: Search,
  { most, perPage }: { most: number; perPage: number },
): Promise<{ issues: Issue[]; unread: number }> {
  let total = 0;
  const found = await allRows(async ({ offset }) => {
    const page = await searchPage(reader, search, offset, Math.min(perPage, most - offset));
    total = page.total;
    return { rows: page.issues, total: Math.min(total, most) };
  }, idOf);
  const issues = inScope(found, reader).map((issue) => ({ ...issue, fields: issue.fields ?? {} }));
  return { issues, unread: Math.max(0, total - found.length) };
}
