import type { Inputs } from '../../../../../generated/jira/inputs.ts';
import type { ToolOutput } from '../../../../model/tool.ts';
import { filledColumns, fitting, jsonBytes, REPLY_BUDGET, table } from '../../../shared/reply.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import type { ReaderOf } from '../../client/reader.ts';
import { findAuthor } from '../../lookup/people.ts';
import { hoursOf, personOf, sameName } from '../../lookup/values.ts';
import { type Event, eventsOf, rankTest } from './events.ts';
import { gather, KINDS, type Past } from './gather.ts';
import { minuteIn, type Period, periodOf } from './period.ts';

const COLUMNS = ['time', 'key', 'author', 'what', 'from', 'to', 'spent', 'text', 'visibility', 'summary'];
/** More than these are an import or a plan, which would bury the rest. */
const MOST_CREATED = 10;
/** More than fit in a reply. */
const MOST_ROWS = 600;
const TOTALS_BYTES = 2500;

export async function queryHistory(
  args: Inputs['jira_query_history'],
  reader: ReaderOf<'jira_query_history'>,
): Promise<ToolOutput> {
  const { jql, start_at: offset = 0 } = args;
  const kinds = args.kinds?.length ? args.kinds : KINDS;
  const [period, author, fields] = await Promise.all([
    periodOf(args, reader),
    args.author ? findAuthor(args.author, reader) : undefined,
    kinds.includes('changes') ? reader.cached('getFields', {}).catch(unlessUnavailable) : undefined,
  ]);
  const { pasts, unread } = await gather({ jql, kinds, period, author: author?.name }, reader);

  const isRank = rankTest(fields ?? []);
  const all = pasts
    .flatMap((past) => eventsOf(past, isRank))
    .filter(({ at }) => at >= period.since && at <= period.until)
    .filter((event) => !author || sameName(event.author?.name, author.name))
    .filter(({ what }) => what !== 'created' || kinds.includes('changes'))
    .sort((a, b) => b.at - a.at);
  const created = all.filter(({ what }) => what === 'created').length;
  const events = created > MOST_CREATED ? all.filter(({ what }) => what !== 'created') : all;

  const around = {
    since: minuteIn(period, period.since),
    until: Number.isFinite(period.until) ? minuteIn(period, period.until) : undefined,
    time_zone: period.zone,
    incomplete: gapsIn(pasts, unread, events),
    created: created > MOST_CREATED ? `${created} issues, which jira_jql_search lists` : undefined,
    ...timesheetOf(events, period),
  };
  return { data: { ...around, ...pageOf(events, offset, period, REPLY_BUDGET - jsonBytes(around)) } };
}

/** A row leaves out what one above it has said: the day, an issue's summary, a person's name. */
function pageOf(events: Event[], offset: number, period: Period, budget: number) {
  const [people, issues] = [new Set<string | undefined>(), new Set<string>()];
  let lastDay = '';
  const records = events.slice(offset, offset + MOST_ROWS).map(({ at, issue, author, what, cells }) => {
    const [day = '', minute] = minuteIn(period, at).split(' ');
    const record = {
      time: day === lastDay ? minute : `${day} ${minute}`,
      key: issue.key,
      author: people.has(author?.name) ? author?.name : personOf(author),
      what,
      ...cells,
      summary: issues.has(issue.key) ? undefined : issue.fields.summary,
    };
    lastDay = day;
    people.add(author?.name);
    issues.add(issue.key);
    return record;
  });
  const used = filledColumns(records);
  const columns = COLUMNS.filter((column) => used.includes(column));
  return table(records, { total: events.length, offset, budget, columns });
}

function timesheetOf(events: Event[], period: Period) {
  const worklogs = events.filter(({ seconds }) => seconds !== undefined);
  if (worklogs.length === 0) return undefined;
  const byAuthor = secondsBy(worklogs, ({ author }) => author?.name ?? '');
  const mostFirst = (totals: [string, number][]) => totals.sort(([, a], [, b]) => b - a);
  return {
    total_time: hoursOf(worklogs.reduce((sum, { seconds = 0 }) => sum + seconds, 0)),
    time_by_day: listed(secondsBy(worklogs, ({ at }) => minuteIn(period, at).slice(0, 10))),
    time_by_issue: listed(mostFirst(secondsBy(worklogs, ({ issue }) => issue.key))),
    time_by_author: byAuthor.length > 1 ? listed(mostFirst(byAuthor)) : undefined,
  };
}

function secondsBy(worklogs: Event[], labelOf: (worklog: Event) => string): [string, number][] {
  const totals = new Map<string, number>();
  for (const worklog of worklogs) {
    const label = labelOf(worklog);
    totals.set(label, (totals.get(label) ?? 0) + (worklog.seconds ?? 0));
  }
  return [...totals];
}

/** Those that do not fit are added up as one, so the list still comes to the total. */
function listed(totals: [string, number][]): Record<string, string> {
  const shown = fitting(totals, TOTALS_BYTES);
  const rest = totals.slice(shown.length);
  const others: typeof totals = [[`(${rest.length} others)`, rest.reduce((sum, [, seconds]) => sum + seconds, 0)]];
  return Object.fromEntries(
    [...shown, ...(rest.length > 0 ? others : [])].map(([label, sum]) => [label, hoursOf(sum)]),
  );
}

function gapsIn(pasts: Past[], unread: number, events: Event[]): string[] {
  const gaps = KINDS.flatMap((kind) => {
    const keys = pasts.filter(({ withheld }) => withheld.includes(kind)).map(({ issue }) => issue.key);
    const more = keys.length > 3 ? ` and ${keys.length - 3} more` : '';
    return keys.length > 0 ? `Jira did not show all the ${kind} of ${keys.slice(0, 3).join(', ')}${more}.` : [];
  });
  const untimed = events.filter(({ what, seconds }) => what === 'worklog' && seconds === undefined).length;
  if (untimed > 0) gaps.push(`Totals leave out ${untimed} worklogs whose length Jira gave only in words.`);
  const cut = `Only the ${pasts.length} issues last updated were read, and ${unread} more were not. Narrow the query.`;
  return unread > 0 ? [cut, ...gaps] : gaps;
}
