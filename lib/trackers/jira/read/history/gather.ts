// Finds the issues that may have something in a period, with all of their entries that may be in it.
import pLimit from 'p-limit';
import { allRows } from '../../../shared/paging.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import { idOf, newestFirst, type ReaderOf } from '../../client/reader.ts';
import type { Comment, History, Issue, Worklog } from '../../client/types.ts';
import { partsOfQuery } from '../jql.ts';
import { allIssues } from '../pages.ts';
import { DAY, HOUR, minuteIn, type Period } from './period.ts';

export const KINDS = ['changes', 'comments', 'worklogs'] as const;
export type Kind = (typeof KINDS)[number];
type HistoryReader = ReaderOf<'jira_query_history'>;

export interface Wanted {
  jql: string;
  kinds: readonly Kind[];
  period: Period;
  /** A login. */
  author?: string;
}

export interface Past {
  issue: Issue;
  changes: History[];
  /** Newest first, with none missing before the last. */
  comments: Comment[];
  worklogs: Worklog[];
  /** What Jira did not give in full. */
  withheld: Kind[];
}

const MOST_ISSUES = 500;
const PAGE = 100;
const AT_ONCE = 6;
const FIELDS: Record<Kind, string[]> = {
  changes: ['created', 'creator'],
  comments: ['comment'],
  worklogs: ['worklog'],
};

export async function gather(wanted: Wanted, reader: HistoryReader): Promise<{ pasts: Past[]; unread: number }> {
  const { kinds, period } = wanted;
  const { condition } = partsOfQuery(wanted.jql);
  const fields = ['summary', ...kinds.flatMap((kind) => FIELDS[kind])];
  const expand = kinds.includes('changes') ? ['changelog'] : undefined;
  const find = (narrowing: string) => {
    const jql = `${condition.trim() && `(${condition}) AND `}(${narrowing}) ORDER BY updated DESC`;
    return allIssues(reader, { jql, fields, expand }, { most: MOST_ISSUES, perPage: PAGE });
  };
  const { issues, unread } = await find(narrowingOf(wanted)).catch((error) => {
    // With time tracking off, JQL has no worklog fields. A fault of the query itself comes back again.
    if (error.kind !== 'input' || !kinds.includes('worklogs')) throw error;
    return find(updatedIn(period));
  });
  const limit = pLimit(AT_ONCE);
  const pasts = await limit.map(issues, (issue) => pastOf(issue, wanted, reader)).finally(limit.clearQueue);
  return { pasts, unread };
}

/** Wide enough for any time zone or change of clocks. Entries are then chosen by their own times. */
function narrowingOf({ kinds, period, author }: Wanted): string {
  const day = (moment: number) => `"${minuteIn(period, moment).slice(0, 10)}"`;
  // Work can be logged ahead of its day, so `updated` would miss it.
  const worked = [
    `worklogDate >= ${day(period.since - DAY)}`,
    Number.isFinite(period.until) && `worklogDate <= ${day(period.until + DAY)}`,
    author && `worklogAuthor = ${JSON.stringify(author)}`,
  ];
  const clauses = kinds.map((kind) => (kind === 'worklogs' ? worked.filter(Boolean).join(' AND ') : updatedIn(period)));
  return [...new Set(clauses)].join(' OR ');
}

function updatedIn(period: Period): string {
  return `updated >= "${minuteIn(period, period.since - (period.isAccountsZone ? HOUR : DAY))}"`;
}

/** A search embeds only so many entries of an issue, and says how many there are. */
async function pastOf(issue: Issue, { kinds, period }: Wanted, reader: HistoryReader): Promise<Past> {
  const { comment, worklog } = issue.fields;
  const withheld: Kind[] = [];
  const complete = async <Entry>(
    kind: Kind,
    embedded: Entry[] | undefined,
    total: number | undefined,
    readAll: () => Promise<Entry[] | undefined>,
  ) => {
    if (!kinds.includes(kind)) return [];
    if (embedded && embedded.length >= (total ?? 0)) return embedded;
    const all = embedded && (await readAll().catch(unlessUnavailable));
    if (!all) withheld.push(kind);
    return all ?? embedded ?? [];
  };
  const [changes, comments, worklogs] = await Promise.all([
    complete('changes', issue.changelog?.histories, issue.changelog?.total, () => allChanges(issue, reader)),
    complete('comments', comment?.comments, comment?.total, () => commentsSince(period.since, issue, reader)),
    complete('worklogs', worklog?.worklogs, worklog?.total, () => reader.worklogs(issue.id)),
  ]);
  return {
    issue,
    changes,
    comments: newestFirst(comments, 'created'),
    worklogs: newestFirst(worklogs, 'started'),
    withheld,
  };
}

async function allChanges(issue: Issue, reader: HistoryReader): Promise<History[] | undefined> {
  const { histories, total = 0 } = (await reader.issue(issue, ['summary'], 'changelog')).changelog ?? {};
  return histories && histories.length >= total ? histories : undefined;
}

function commentsSince(since: number, { id }: Issue, reader: HistoryReader): Promise<Comment[]> {
  return allRows(async ({ offset }) => {
    const { comments, total } = await reader.comments(id, offset, PAGE);
    return { rows: comments, total, isLast: comments.some(({ created }) => Date.parse(created) < since) || undefined };
  }, idOf);
}
