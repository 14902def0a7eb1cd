import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, table } from '../../shared/reply.ts';
import type { ReaderOf } from '../client/reader.ts';
import type { Issue, User } from '../client/types.ts';
import { note } from '../messages.ts';
import { cellOf, cutCell, fieldsNamed, headingsOf, wantsAll } from './cells.ts';
import { CUTS } from './cuts.ts';
import { inScope, searchPage } from './pages.ts';
import { totalsOf } from './totals.ts';

type Args = Inputs['jira_jql_search'];

const USUAL_COLUMNS = ['summary', 'issuetype', 'status', 'priority', 'assignee', 'updated'];
const USUAL_ROWS = 20;

export async function search(args: Args, reader: ReaderOf<'jira_jql_search'>): Promise<ToolOutput> {
  if (args.group_by) return { data: await totalsOf(args, reader) };
  const [rows, totals] = await Promise.all([rowsOf(args, reader), args.sum ? totalsOf(args, reader) : undefined]);
  return { data: { ...totals, ...rows } };
}

async function rowsOf(args: Args, reader: ReaderOf<'jira_jql_search'>) {
  const { jql, fields: names = [], start_at: startAt = 0, max_results: maxResults = USUAL_ROWS } = args;
  if (wantsAll(names))
    throw new GateError('input', note('jira.needsColumns'), 'jira_query_issue shows all of one issue.');
  const isNamed = names.length > 0;
  const headings = headingsOf(await fieldsNamed(reader, isNamed ? names : USUAL_COLUMNS));
  const page = await searchPage(reader, { jql, fields: [...headings.keys()] }, startAt, maxResults);

  const issues = inScope(page.issues, reader);
  const cell = isNamed ? namedCell : usualCell;
  const { columns, rows } = table(
    issues.map((issue) => ({
      key: issue.key,
      ...Object.fromEntries([...headings].map(([id, heading]) => [heading, cell(issue, id)])),
    })),
    { columns: isNamed ? ['key', ...headings.values()] : undefined },
  );
  const firstUnshown = issues[rows.length];
  const next = startAt + (firstUnshown ? page.issues.indexOf(firstUnshown) : page.issues.length);
  const total = page.total - (page.issues.length - issues.length);
  return { total, columns, rows, next: next > startAt && next < page.total ? next : undefined };
}

function namedCell({ fields }: Issue, id: string): Cell {
  return cutCell(id, cellOf(id, fields?.[id]), CUTS.short);
}

/** An overview needs only a person's name and the day. */
function usualCell(issue: Issue, id: string): Cell {
  if (id === 'assignee') return (issue.fields.assignee as User | null)?.displayName;
  return id === 'updated' ? String(issue.fields.updated ?? '').slice(0, 10) : namedCell(issue, id);
}
