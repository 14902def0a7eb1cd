import { allRows } from '../../shared/paging.ts';
import type { Paging, Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { productsOfTask, readTask, type TaskProductEndpoint } from '../lookup/items.ts';
import { listSprints, type SprintEndpoint } from '../lookup/sprints.ts';
import { accountOf, dateOf, hoursOf, numberOf, type RawItem, taskStatusOf } from '../lookup/values.ts';
import { note } from '../messages.ts';

export type TaskListEndpoint = 'searchTasks' | 'listExecutionTasks' | 'getTask' | TaskProductEndpoint | SprintEndpoint;
type TaskSearch = { assignedTo?: string; status?: string; id?: string };

const SEARCH_PAGE = 1000;
const IDS_A_SEARCH = 200;

export const isUnfinished = (task: RawItem) => !['done', 'cancel', 'closed'].includes(taskStatusOf(task));

export function storyHasChanged({ storyVersion, latestStoryVersion }: RawItem): boolean {
  return Number(latestStoryVersion) > (numberOf(storyVersion) ?? Infinity);
}

/** 18.10 folds an item under its parent when both are in the list. */
export function withChildren(items: RawItem[], keeps = (_child: RawItem) => true): RawItem[] {
  const all = items.flatMap((item) => [item, ...Object.values(item.children ?? {}).filter(keeps)]);
  return [...new Map(all.map((item) => [item.id, item])).values()];
}

export async function tasksOfSprint(reader: Reader<'listExecutionTasks'>, id: number): Promise<RawItem[]> {
  const fetchPage = async (query: Paging) => {
    const { total, tasks } = await reader.json(
      'listExecutionTasks',
      { params: { id }, query },
      note('zentao.execution', { id }),
    );
    return { total, rows: tasks };
  };
  return withChildren(await reader.all(fetchPage, (task) => task.id));
}

/** Undefined on a site without the search. With `editedSince`, it stops once it is past that moment. */
async function searched(reader: Reader<'searchTasks'>, search: TaskSearch, editedSince?: number) {
  let isIgnored = false;
  const fetchPage = async ({ page }: { page: number }) => {
    const order = editedSince === undefined ? undefined : 'lastEditedDate_desc';
    const query = { search: 1, ...search, order, limit: SEARCH_PAGE, page } as const;
    const { total, limit, tasks } = await reader.json('searchTasks', { query }, note('zentao.the.tasks'));
    isIgnored = Number(limit) !== SEARCH_PAGE;
    const isPast = editedSince !== undefined && !(Date.parse(tasks.at(-1)?.lastEditedDate ?? '') >= editedSince);
    return { total: Number(total), rows: tasks, isLast: isIgnored || isPast || undefined };
  };
  const tasks = await allRows(fetchPage, (task) => task.id).catch(unlessUnavailable);
  return isIgnored ? undefined : tasks;
}

/** Anyone's tasks. Without the search, as on 17.8, they are those of the unfinished sprints, and `leftOut` says so. */
export async function tasksFound(
  reader: Reader<TaskListEndpoint>,
  search: Omit<TaskSearch, 'id'>,
  editedSince?: number,
) {
  const found = await searched(reader, search, editedSince);
  if (found) return { tasks: found, leftOut: undefined };
  const lists = (await listSprints(reader, 'undone')).map(({ id }) => tasksOfSprint(reader, Number(id)));
  const tasks = (await withTrueStatus(reader, (await Promise.all(lists)).flat())).filter(
    (task) =>
      (!search.assignedTo || accountOf(task.assignedTo) === search.assignedTo) &&
      (search.status?.split(',').includes(taskStatusOf(task)) ?? true),
  );
  return { tasks, leftOut: 'Tasks of finished sprints, since this site cannot search tasks' };
}

/** From 21 on, a list calls a task `changed` once its story has, even in `rawStatus`. */
export async function withTrueStatus(reader: Reader<TaskListEndpoint>, tasks: RawItem[]): Promise<RawItem[]> {
  const ids = tasks.filter((task) => taskStatusOf(task) === 'changed').map(({ id }) => Number(id));
  const statuses = new Map<number, string>();
  for (let start = 0; start < ids.length; start += IDS_A_SEARCH) {
    const some = ids.slice(start, start + IDS_A_SEARCH);
    const found =
      (await searched(reader, { id: some.join(',') })) ?? (await Promise.all(some.map((id) => readTask(reader, id))));
    for (const task of found) statuses.set(Number(task.id), taskStatusOf(task));
  }
  return tasks.map((task) => ({ ...task, rawStatus: statuses.get(Number(task.id)) ?? task.rawStatus }));
}

export async function tasksInScope(reader: Reader<TaskProductEndpoint>, tasks: RawItem[]): Promise<RawItem[]> {
  if (!reader.scope.members) return tasks;
  const sourceOf = (task: RawItem) => (numberOf(task.story) ? `story ${task.story}` : `execution ${task.execution}`);
  const allowed = new Set<string>();
  for (const [source, task] of new Map(tasks.map((task) => [sourceOf(task), task]))) {
    // A sprint's list already names the story's product.
    const products =
      numberOf(task.story) && numberOf(task.product) ? [task.product] : await productsOfTask(reader, task);
    if (products.every((product) => reader.scope.includes(product))) allowed.add(source);
  }
  return tasks.filter((task) => allowed.has(sourceOf(task)));
}

export function taskRow(task: RawItem) {
  return {
    id: Number(task.id),
    title: task.name,
    status: taskStatusOf(task),
    pri: numberOf(task.pri),
    left: hoursOf(task.left),
    deadline: dateOf(task.deadline),
    storyChanged: storyHasChanged(task) || undefined,
  };
}
