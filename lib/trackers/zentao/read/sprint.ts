import { decodeXML } from 'entities/decode';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, jsonBytes, REPLY_BUDGET, table } from '../../shared/reply.ts';
import type { Paging, Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { listSprints, loadSprint, type Sprint } from '../lookup/sprints.ts';
import {
  accountOf,
  bugStatusOf,
  dateOf,
  hoursOf,
  isSet,
  numberOf,
  peopleOf,
  type RawItem,
  taskStatusOf,
} from '../lookup/values.ts';
import { note } from '../messages.ts';
import { today } from './days.ts';
import { pageOf } from './lists.ts';
import { tally } from './tally.ts';
import {
  isUnfinished,
  type TaskListEndpoint,
  taskRow,
  tasksInScope,
  tasksOfSprint,
  withTrueStatus,
} from './task-lists.ts';

type SprintReader = Reader<'listExecutionBugs' | TaskListEndpoint>;

const MOST_ACTIVITY = 15;
const PART_BUDGET = 3000;

export async function getSprint({ execution, offset }: Inputs['getSprint'], reader: SprintReader): Promise<ToolOutput> {
  if (!execution) {
    const running = (await listSprints(reader, 'undone')).filter(({ status }) => status === 'doing');
    const records = running.map(({ id, name, projectName, begin, end, progress }) => {
      // Progress counts the hours of every product served.
      const percent = reader.scope.members ? undefined : Math.round(Number(progress)) || 0;
      return { id: Number(id), name, project: projectName, begin, end, progress: percent };
    });
    return { data: pageOf(records, offset) };
  }

  const sprint = await loadSprint(reader, execution, { fields: 'dynamics' });
  const id = Number(sprint.id);
  const tasks = await withTrueStatus(reader, await tasksInScope(reader, await tasksOfSprint(reader, id)));
  const bugs = (await bugsOfSprint(reader, id).catch(unlessHidden))?.filter((bug) =>
    reader.scope.includes(bug.product),
  );
  const day = await today(reader);
  const isLate = ({ deadline }: RawItem) => (dateOf(deadline) ?? day) < day;
  const lateBugs = bugs?.filter((bug) => bugStatusOf(bug) === 'active' && isLate(bug)) ?? [];
  const overdue = [
    ...tasks.filter((task) => isUnfinished(task) && isLate(task)).map((task) => overdueRow('task', task)),
    ...lateBugs.map((bug) => overdueRow('bug', bug)),
  ].sort((a, b) => `${a.deadline}`.localeCompare(`${b.deadline}`));
  const work = tasks.filter((task) => !isParent(task));
  const summary = {
    id,
    name: sprint.name,
    status: sprint.status,
    begin: sprint.begin,
    end: sprint.end,
    today: day,
    manager: accountOf(sprint.PM),
    ...progressOf(work),
    leftOut: sprint.isWhollyInScope ? undefined : `Work of products outside ${reader.scope.setting}`,
    taskCounts: tally(work.map(taskStatusOf)),
    bugCounts: bugs ? tally(bugs.map(bugStatusOf)) : 'This account may not see them',
    people: part(byPerson(work)),
    overdue: part(overdue),
    activity: part(await activityOf(reader, sprint, tasks)),
  };
  const records = tasks
    .sort((a, b) => Number(isUnfinished(b)) - Number(isUnfinished(a)) || Number(a.id) - Number(b.id))
    .map((task) => ({ ...taskRow(task), person: personOn(task), parent: numberOf(task.parent) }));
  const head = offset ? { id } : summary;
  return { data: { ...head, tasks: pageOf(records, offset, REPLY_BUDGET - jsonBytes(head)) } };
}

function bugsOfSprint(reader: Reader<'listExecutionBugs'>, id: number): Promise<RawItem[]> {
  const fetchPage = async (paging: Paging) => {
    const query = { branch: 'all', ...paging } as const;
    const { total, bugs } = await reader.json(
      'listExecutionBugs',
      { params: { id }, query },
      note('zentao.execution', { id }),
    );
    return { total, rows: bugs };
  };
  return reader.all(fetchPage, (bug) => bug.id);
}

/** A parent's hours are its children's over again. */
const isParent = (task: RawItem) => isSet(task.isParent) || Number(task.parent) < 0;

/** Finishing a task hands it to its creator, but it stays the work of whoever finished it. */
const personOn = (task: RawItem) => (!isUnfinished(task) && accountOf(task.finishedBy)) || accountOf(task.assignedTo);

const sumOf = (tasks: RawItem[], field: 'estimate' | 'consumed' | 'left') =>
  hoursOf(tasks.reduce((sum, task) => sum + hoursOf(task[field]), 0));

/** As ZenTao reckons it: the share of the hours that is spent. */
function progressOf(tasks: RawItem[]) {
  const consumed = sumOf(tasks, 'consumed');
  const left = sumOf(tasks.filter(isUnfinished), 'left');
  const progress = Math.round((100 * consumed) / (consumed + left || 1));
  return { progress: `${progress}%`, hours: { estimate: sumOf(tasks, 'estimate'), consumed, left } };
}

function byPerson(tasks: RawItem[]): Record<string, Cell>[] {
  const names = new Map(tasks.flatMap((task) => [...peopleOf(task)]));
  const statuses = Object.fromEntries(tasks.map((task) => [taskStatusOf(task), 0]));
  const rows = [...new Set(tasks.map(personOn))].map((account) => {
    const theirs = tasks.filter((task) => personOn(task) === account);
    const counts = { ...statuses, ...tally(theirs.map(taskStatusOf)) };
    return {
      account: account ?? '(none)',
      name: names.get(account ?? ''),
      ...counts,
      hoursLeft: progressOf(theirs).hours.left,
    };
  });
  return rows.sort((a, b) => b.hoursLeft - a.hoursLeft);
}

function overdueRow(kind: string, { id, title, name, assignedTo, deadline }: RawItem) {
  return { kind, id: Number(id), title: title ?? name, assignedTo: accountOf(assignedTo), deadline };
}

/** The latest, newest first. */
async function activityOf(reader: Reader, { dynamics = [] }: Sprint, tasks: RawItem[]) {
  // Unlike its other lists, 22 gives these titles as they are stored, which may be escaped.
  const plain = (await reader.site()).dialect.escapesTitles ? String : decodeXML;
  const shown = new Set(tasks.map(({ id }) => Number(id)));
  const isInScope = ({ objectType, objectID, product }: (typeof dynamics)[number]) =>
    objectType === 'task'
      ? shown.has(Number(objectID))
      : `${product}`.split(',').filter(Boolean).every(reader.scope.includes) && /[1-9]/.test(`${product}`);
  return Object.values(dynamics)
    .filter((row) => !reader.scope.members || isInScope(row))
    .slice(0, MOST_ACTIVITY)
    .map(({ originalDate, actor, action, objectType, objectID, objectName }) => ({
      time: originalDate?.slice(0, 16),
      account: accountOf(actor),
      action,
      on: `${objectType} ${objectID}`,
      title: plain(objectName ?? ''),
    }));
}

function part(records: Record<string, Cell>[]) {
  const { next, ...page } = table(records, { budget: PART_BUDGET });
  return page.total > 0 ? { ...page, leftOut: next && `The last ${page.total - next}` } : undefined;
}
