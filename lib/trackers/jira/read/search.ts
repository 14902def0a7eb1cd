import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, table } from '../../shared/reply.ts';
import type { ReaderOf } from '../client/reader.ts';
import type { Issue, User } from '../client/types.ts';
import { projectOf } from '../lookup/keys.ts';
import { note } from '../messages.ts';
import { cellOf, cutCell, fieldsNamed, headingsOf, wantsAll } from './cells.ts';
import { CUTS } from './cuts.ts';
import { confine } from './jql.ts';

const USUAL_COLUMNS = ['summary', 'issuetype', 'status', 'priority', 'assignee', 'updated'];
const USUAL_ROWS = 20;

export async function search(
  args: Inputs['jira_jql_search'],
  reader: ReaderOf<'jira_jql_search'>,
): Promise<ToolOutput> {
  const { fields: names = [], start_at: startAt = 0, max_results: maxResults = USUAL_ROWS } = args;
  if (wantsAll(names))
    throw new GateError('input', note('jira.needsColumns'), 'jira_query_issue shows all of one issue.');
  const { scope } = reader;
  const jql = scope.members ? confine(args.jql, scope.members) : args.jql;
  const headings = headingsOf(await fieldsNamed(reader, names.length > 0 ? names : USUAL_COLUMNS));
  const fields = headings.size > 0 ? [...headings.keys()] : ['key'];
  const page = await reader.json('search', { body: { jql, startAt, maxResults, fields } }).catch((error) => {
    if (!scope.members || error.kind !== 'input') throw error;
    throw new GateError('input', note('jira.jql.confined', { problem: error.note, jql }));
  });

  // Just after a move, the index can still place an issue in its old project.
  const issues = page.issues.filter((issue) => scope.includes(projectOf(issue)));
  const cell = names.length > 0 ? namedCell : usualCell;
  const { columns, rows } = table(
    issues.map((issue) => ({
      key: issue.key,
      ...Object.fromEntries([...headings].map(([id, heading]) => [heading, cell(issue, id)])),
    })),
  );
  const firstUnshown = issues[rows.length];
  const next = startAt + (firstUnshown ? page.issues.indexOf(firstUnshown) : page.issues.length);
  const total = page.total - (page.issues.length - issues.length);
  return { data: { total, columns, rows, next: next > startAt && next < page.total ? next : undefined } };
}

function namedCell({ fields }: Issue, id: string): Cell {
  return cutCell(id, cellOf(id, fields?.[id]), CUTS.short);
}

/** An overview needs only a person's name and the day. */
function usualCell(issue: Issue, id: string): Cell {
  if (id === 'assignee') return (issue.fields.assignee as User | null)?.displayName;
  return id === 'updated' ? String(issue.fields.updated ?? '').slice(0, 10) : namedCell(issue, id);
}
