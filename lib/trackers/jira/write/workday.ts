import type { Note } from '../../../model/notes.ts';
import type { PlanContext } from '../../../model/planning.ts';
import { wallTimeOf } from '../../shared/time.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader } from '../client/reader.ts';
import type { Issue, Worklog } from '../client/types.ts';
import { projectOf } from '../lookup/keys.ts';
import { hoursOf, sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';

export type WorkdayReads = 'getMyself' | 'search' | 'getWorklogs';

const DAY_SECONDS = 86_400;
/** Two computers' clocks differ a little. */
const LEEWAY_MS = 5 * 60_000;
const MOST_ISSUES = 100;

/** The day that some work starts on, and the seconds that this account has logged on it. */
interface Workday {
  started: string;
  day: string;
  logged: number;
}

/** What looks like a slip in a worklog of this length. */
export function dayWarnings({ started, day, logged }: Workday, seconds: number, { askedAt }: PlanContext): Note[] {
  const total = logged + seconds;
  return [
    ...(Date.parse(started) > askedAt + LEEWAY_MS ? [note('jira.futureWork')] : []),
    ...(total > DAY_SECONDS ? [note('jira.longDay', { day, total: hoursOf(total) })] : []),
  ];
}

export async function workdayOf(started: string, reader: Reader<WorkdayReads>, exceptId?: string): Promise<Workday> {
  const [me, worklogs = []] = await Promise.all([
    reader.cached('getMyself', {}),
    worklogsAround(started.slice(0, 10), reader).catch(unlessUnavailable),
  ]);
  const day = dayIn(me.timeZone, started);
  const logged = worklogs
    .filter(({ id, author }) => id !== exceptId && sameName(author?.name, me.name))
    .filter((worklog) => dayIn(me.timeZone, worklog.started) === day)
    .reduce((sum, { timeSpentSeconds = 0 }) => sum + timeSpentSeconds, 0);
  return { started, day, logged };
}

/** In a zone that is unknown here, the day as it is written. */
function dayIn(timeZone: string | undefined, time: string): string {
  try {
    return wallTimeOf(Date.parse(time), timeZone).slice(0, 10);
  } catch {
    return time.slice(0, 10);
  }
}

/** With the days on either side, since JQL counts days in the server's zone. */
async function worklogsAround(day: string, reader: Reader<WorkdayReads>): Promise<Worklog[]> {
  const shifted = (days: number) => new Date(Date.parse(day) + days * DAY_SECONDS * 1000).toISOString().slice(0, 10);
  const jql = `worklogAuthor = currentUser() AND worklogDate >= "${shifted(-1)}" AND worklogDate <= "${shifted(1)}"`;
  const { issues } = await reader.json('search', { body: { jql, maxResults: MOST_ISSUES, fields: ['worklog'] } });
  const worklogsOf = ({ id, fields: { worklog } }: Issue) =>
    worklog && worklog.worklogs.length >= (worklog.total ?? 0) ? worklog.worklogs : reader.worklogs(id);
  const lists = await Promise.all(issues.filter((issue) => reader.scope.includes(projectOf(issue))).map(worklogsOf));
  return lists.flat();
}
