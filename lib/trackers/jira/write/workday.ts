import type { Plan, PlanContext } from '../../../model/planning.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader } from '../client/reader.ts';
import type { Issue, Worklog } from '../client/types.ts';
import { dayIn, hoursOf, sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { inScope } from '../read/pages.ts';

export type WorkdayReads = 'getMyself' | 'search' | 'getWorklogs';

const DAY_SECONDS = 86_400;
/** Two computers' clocks differ a little. */
const LEEWAY_MS = 5 * 60_000;
const MOST_ISSUES = 100;

interface Work {
  started: string;
  seconds: number;
}

/** The seconds that this account has logged on the day that some work starts on. */
interface Workday {
  logged: number;
  dayOf(time: string): string;
}

/** What some work does to its day, in place of `replaced` if it is a correction, and what looks like a slip in it. */
export function dayWith(
  { started, seconds }: Work,
  { logged, dayOf }: Workday,
  context: PlanContext,
  replaced?: Work,
): Required<Pick<Plan, 'notes' | 'tallies'>> {
  const tallyOf = (time: string) => `work on ${dayOf(time)}`;
  const tally = tallyOf(started);
  const tallies = replaced ? { [tallyOf(replaced.started)]: -replaced.seconds } : {};
  tallies[tally] = (tallies[tally] ?? 0) + seconds;
  const known = logged + tallies[tally];
  const pending = context.tally(tally, DAY_SECONDS - known);
  const values = { day: dayOf(started), total: hoursOf(known + pending) };
  const notes = [
    ...(Date.parse(started) > context.askedAt + LEEWAY_MS ? [note('jira.futureWork')] : []),
    ...(known + pending > DAY_SECONDS ? [note(pending ? 'jira.longPendingDay' : 'jira.longDay', values)] : []),
  ];
  return { notes, tallies };
}

export async function workdayOf(started: string, reader: Reader<WorkdayReads>): Promise<Workday> {
  const [me, worklogs = []] = await Promise.all([
    reader.cached('getMyself', {}),
    worklogsAround(started.slice(0, 10), reader).catch(unlessUnavailable),
  ]);
  const dayOf = (time: string) => dayIn(me.timeZone, time);
  const day = dayOf(started);
  const logged = worklogs
    .filter((worklog) => sameName(worklog.author?.name, me.name) && dayOf(worklog.started) === day)
    .reduce((sum, { timeSpentSeconds = 0 }) => sum + timeSpentSeconds, 0);
  return { logged, dayOf };
}

/** With the days on either side, since JQL counts days in the server's zone. */
async function worklogsAround(day: string, reader: Reader<WorkdayReads>): Promise<Worklog[]> {
  const shifted = (days: number) => new Date(Date.parse(day) + days * DAY_SECONDS * 1000).toISOString().slice(0, 10);
  const jql = `worklogAuthor = currentUser() AND worklogDate >= "${shifted(-1)}" AND worklogDate <= "${shifted(1)}"`;
  const { issues } = await reader.json('search', { body: { jql, maxResults: MOST_ISSUES, fields: ['worklog'] } });
  const worklogsOf = ({ id, fields: { worklog } }: Issue) =>
    worklog && worklog.worklogs.length >= (worklog.total ?? 0) ? worklog.worklogs : reader.worklogs(id);
  const lists = await Promise.all(inScope(issues, reader).map(worklogsOf));
  return lists.flat();
}
