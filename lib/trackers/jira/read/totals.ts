import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { choices } from '../../shared/choices.ts';
import { isEmpty, table } from '../../shared/reply.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Field, Issue } from '../client/types.ts';
import { listOf, wordsIn } from '../lookup/raw-values.ts';
import { dayIn, JIRA_TIME } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { cellOf, cutCell, fieldsNamed, headingsOf } from './cells.ts';
import { CUTS } from './cuts.ts';
import { partsOfQuery } from './jql.ts';
import { allIssues } from './pages.ts';

/** From Jira 11.3, a search reaches no further by default. */
const MOST_ISSUES = 10_000;

/** Counts by a field, the sum of another, or both, over every page of a search. */
export async function totalsOf(args: Inputs['jira_jql_search'], reader: ReaderOf<'jira_jql_search'>) {
  const [by, summed] = await Promise.all([groupField(args.group_by, reader), numberField(args.sum, reader)]);
  // Pages in an order that edits do not change miss nothing.
  const { condition, order } = partsOfQuery(args.jql);
  const search = { jql: `${condition} ${order || 'ORDER BY key'}`, fields: [by?.id ?? [], summed?.id ?? []].flat() };
  const { issues, unread } = await allIssues(reader, search, { most: MOST_ISSUES, perPage: 1000 });
  const totals = {
    total: issues.length + unread,
    incomplete: unread > 0 ? `Only the first ${issues.length} issues are counted. Narrow the query.` : undefined,
    sum: summed && sumOf(issues, summed),
    without_value: (summed && issues.filter(({ fields }) => isEmpty(fields[summed.id])).length) || undefined,
  };
  if (!by) return totals;

  const { start_at: offset = 0, max_results: most = Number.POSITIVE_INFINITY } = args;
  const hasTimes = issues.some(({ fields }) => isTime(fields[by.id]));
  const groups = groupsOf(issues, by, hasTimes ? (await reader.cached('getMyself', {})).timeZone : undefined);
  const heading = headingsOf([by]).get(by.id) ?? by.id;
  const records = groups.slice(offset, offset + most).map(([value, members]) => ({
    [heading]: cutCell(by.id, value, CUTS.short),
    count: members.length,
    sum: summed && sumOf(members, summed),
  }));
  const columns = summed ? [heading, 'count', 'sum'] : [heading, 'count'];
  const { total: _, ...page } = table(records, { total: groups.length, offset, columns });
  const overlaps = groups.reduce((count, [, members]) => count + members.length, 0) > issues.length;
  return {
    ...totals,
    groups: groups.length,
    ...page,
    note: overlaps ? 'An issue with several values counts under each.' : undefined,
  };
}

async function groupField(name: string | undefined, reader: Reader<'getFields'>): Promise<Field | undefined> {
  if (!name) return undefined;
  const [field] = await fieldsNamed(reader, [name]);
  if (field) return field;
  throw new GateError('input', note('jira.groupByKey'), 'Name a field such as status or assignee.');
}

async function numberField(name: string | undefined, reader: Reader<'getFields'>): Promise<Field | undefined> {
  if (!name) return undefined;
  const [field] = await fieldsNamed(reader, [name]);
  const isNumber = ({ schema }: Field) => schema?.type === 'number';
  if (field && isNumber(field)) return field;
  const numbers = (await reader.cached('getFields', {})).filter(isNumber).map((other) => other.name);
  throw new GateError('input', note('jira.sumNeedsNumber', { name, choices: choices(name, numbers) }));
}

const isTime = (held: unknown): held is string => typeof held === 'string' && JIRA_TIME.test(held);

/** Largest first. Issues without a value are under the empty one, and times are by the account's day, as in JQL. */
function groupsOf(issues: Issue[], { id }: Field, timeZone?: string): [string, Issue[]][] {
  const labelOf = (held: unknown) =>
    isTime(held) ? dayIn(timeZone, held) : String(typeof held === 'number' ? cellOf(id, held) : wordsIn(id, held));
  const groups = new Map<string, Issue[]>();
  for (const issue of issues) {
    const labels = listOf(issue.fields[id]).map(labelOf);
    for (const label of new Set(labels.length > 0 ? labels : [''])) {
      const members = groups.get(label) ?? [];
      members.push(issue);
      groups.set(label, members);
    }
  }
  return [...groups].sort(([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1));
}

function sumOf(issues: Issue[], { id }: Field) {
  const sum = issues.reduce((soFar, { fields }) => soFar + (Number(fields[id]) || 0), 0);
  // Decimal fractions do not add up exactly.
  return cellOf(id, Number(sum.toPrecision(12)));
}
