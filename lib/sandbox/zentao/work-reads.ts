import { type Exchange, error, type Handler, json, list, newestFirst, productShownFor } from './exchange.ts';
import type { Task } from './state.ts';
import { bareRow, escaped, formattedRow, taskParts } from './views.ts';

export function myRequirements({ state, user }: Exchange) {
  const mine = newestFirst(state.stories).filter((row) => row.isRequirement && row.assignedTo === user.account);
  return mine.map((row) => bareRow(state, row));
}

/** Its rows are the table's own: the real status, and no names. */
function searchTasks(exchange: Exchange): Response {
  const { state, query } = exchange;
  const has = (task: Task, field: 'id' | 'status' | 'assignedTo') =>
    query.get(field)?.split(',').includes(`${task[field]}`) ?? true;
  const rows = newestFirst(state.tasks)
    .filter((task) => has(task, 'id') && has(task, 'status') && has(task, 'assignedTo'))
    .map((task) => ({
      ...formattedRow(state, task),
      ...taskParts(state, task),
      status: task.status,
      rawStatus: undefined,
      latestStoryVersion: undefined,
      executionName: undefined,
    }));
  if (state.isOld) return json({ ...list(exchange, 'tasks', rows, (row) => row), tasks: rows.reverse() });
  if (query.has('order')) rows.sort((a, b) => (b.lastEditedDate ?? '').localeCompare(a.lastEditedDate ?? ''));
  return json(list(exchange, 'tasks', rows, (row) => row));
}

export const workReads: Record<string, Handler> = {
  '/tasks': searchTasks,
  '/tasks/:id/estimate'({ state, user, id }) {
    if (!state.isOld && !user.privileges.includes('task-recordworkhour')) return error('Access not allowed', 403);
    const rows = (state.tasks.get(id)?.efforts ?? []).map((row) => ({ ...row, work: escaped(row.work) }));
    return json({ effort: state.isOld ? rows : Object.fromEntries(rows.map((row, index) => [index + 1, row])) });
  },
  '/products/:id/stories'(exchange) {
    const { state, query, id } = exchange;
    const stories = newestFirst(state.stories).filter(
      ({ product, status, isRequirement = false }) =>
        product === productShownFor(state, id) &&
        (status !== 'closed' || query.get('status') === 'all') &&
        isRequirement === (query.get('type') === 'requirement'),
    );
    return json(
      list(exchange, 'stories', stories, (story) => formattedRow(state, story), 500),
      state.isOld ? 200 : 201,
    );
  },
  'api.php/v2/my/requirements': (exchange) =>
    exchange.state.isOld
      ? error('not found', 404)
      : json({ status: 'success', requirements: myRequirements(exchange) }),
};
