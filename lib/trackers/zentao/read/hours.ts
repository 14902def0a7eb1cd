import type { components } from '../../../../generated/zentao/api.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { clip } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { momentOfSiteTime } from '../client/site-time.ts';
import { readTask } from '../lookup/items.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import type { Option } from '../lookup/options.ts';
import { accountOf, hoursOf, type RawItem } from '../lookup/values.ts';
import { itemNote } from '../messages.ts';
import { withMarksQuoted } from './content.ts';
import { daysOf, today } from './days.ts';
import { pageOf } from './lists.ts';
import { type TaskListEndpoint, tasksFound, tasksInScope } from './task-lists.ts';

type HoursReader = Reader<'listEfforts' | TaskListEndpoint>;
type Effort = components['schemas']['Effort'];

const USUAL_DAYS = 7;
const DAY_MS = 86_400_000;
const MOST_TASKS = 200;
const WORK_BYTES = 300;

/**
 * ZenTao lists hours only by task. Logging them edits the task, and never for a day to come, so the tasks to look
 * at are those edited since the first day.
 */
export async function loggedHours(reader: HoursReader, person: Option, args: Inputs['getMyWork']) {
  const { until = await today(reader) } = args;
  const usualStart = new Date(Date.parse(daysOf({ until }).until) - (USUAL_DAYS - 1) * DAY_MS)
    .toISOString()
    .slice(0, 10);
  const days = daysOf({ since: args.since ?? usualStart, until });
  const start = momentOfSiteTime(`${days.since} 00:00:00`, await reader.timeZone());
  const { tasks, leftOut } = await tasksFound(reader, {}, start);
  const worked = tasks.filter((task) => hoursOf(task.consumed) > 0 && Date.parse(task.lastEditedDate ?? '') >= start);
  const isTheirs = (task: RawItem) =>
    [task.assignedTo, task.finishedBy, task.lastEditedBy].some((who) => accountOf(who) === person.id);
  const likely = (await tasksInScope(reader, worked)).sort((a, b) => Number(isTheirs(b)) - Number(isTheirs(a)));

  const lists = await Promise.all(likely.slice(0, MOST_TASKS).map((task) => effortsOn(reader, task, person)));
  const records = lists
    .flatMap(({ task, efforts }) =>
      efforts.map(({ date, consumed, work = '' }) => ({
        date,
        task: Number(task.id),
        title: task.name,
        hours: hoursOf(consumed),
        work: clip(withMarksQuoted(toMarkdown(work)), WORK_BYTES, () => 'getWorkDetail has it'),
      })),
    )
    .filter(({ date, hours }) => hours > 0 && date >= days.since && date <= days.until)
    .sort((a, b) => b.date.localeCompare(a.date));
  const unread = likely.length - lists.length;
  return {
    ...days,
    sum: hoursOf(records.reduce((sum, { hours }) => sum + hours, 0)),
    ...pageOf(records, args.offset),
    leftOut: unread > 0 ? `Any on ${unread} more tasks edited since ${days.since}; ask for a later since` : leftOut,
    caveat: lists.some(({ isFromHistory }) => isFromHistory)
      ? "The site withholds work logs, so these are from tasks' histories: by display name, and dated when entered."
      : undefined,
  };
}

async function effortsOn(reader: HoursReader, task: RawItem, person: Option) {
  const id = Number(task.id);
  const reply = await reader
    .json('listEfforts', { params: { id } }, itemNote({ kind: 'task', id }))
    .catch(unlessUnavailable);
  const logged = Object.values(reply?.effort ?? []);
  if (logged.length > 0) return { task, efforts: logged.filter(({ account }) => account === person.id) };

  const { actions = [] } = await readTask(reader, id);
  // A history cuts a name at its colon.
  const names = [person.name, person.name.replace(/^.*?:/, '')];
  const efforts = Object.values(actions).flatMap(({ actor, action, date, comment, history = [] }): Effort[] => {
    const change = history.find(({ field }) => field === 'consumed');
    if (!change || action === 'edited' || !names.includes(actor)) return [];
    const consumed = hoursOf(change.new ?? 0) - hoursOf(change.old ?? 0);
    return [{ account: person.id, date: date.slice(0, 10), consumed, work: comment }];
  });
  return { task, efforts, isFromHistory: efforts.length > 0 };
}
