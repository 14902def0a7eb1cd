import { type Exchange, error, type Handler, json, stored, storedHtml } from './exchange.ts';
import { fromLocalTime, localTime, type Task } from './state.ts';
import { escaped, taskDetail } from './views.ts';

const first = (value: unknown) => [value].flat()[0];

/** `change` edits the task and names the history row, or answers by itself. */
function action(privilege: string, change: (task: Task, exchange: Exchange) => string | Response): Handler {
  return (exchange) => {
    const { state, user, body, id } = exchange;
    if (!state.isOld && !user.privileges.includes(`task-${privilege}`)) return error('Access not allowed', 403);
    const task = state.tasks.get(id);
    if (!task) return error('error');
    const outcome = change(task, exchange);
    if (outcome instanceof Response) return outcome;
    const comment = storedHtml(state, body.comment ?? escaped(String(first(body.work) ?? '')));
    const extra = outcome.startsWith('record') ? String(first(body.consumed)) : '';
    state.record(task, { actor: user.account, action: outcome, comment, extra });
    return json(taskDetail(exchange, task));
  };
}

/** Whatever the call, a task with no hours left is done. */
function unlessSpent(task: Task, verb: string): string {
  if (task.left > 0) return verb;
  Object.assign(task, { status: 'done', assignedTo: task.openedBy });
  return 'finished';
}

const starting = (privilege: string, verb: string) =>
  action(privilege, (task, { state, body }) => {
    if (task.status === 'doing') return error('此任务已被启动，不能重复启动！');
    if (Number(body.consumed ?? 0) < task.consumed) return error({ consumed: '总计消耗必须大于之前消耗' });
    Object.assign(task, { status: 'doing', consumed: Number(body.consumed ?? 0), left: Number(body.left ?? 0) });
    task.assignedTo = String(body.assignedTo ?? (state.isOld ? task.assignedTo : ''));
    if (verb === 'started') task.realStarted = body.realStarted ? fromLocalTime(body.realStarted) : Date.now();
    return unlessSpent(task, verb);
  });

const log = action('recordworkhour', (task, exchange) => {
  const { state, body, user } = exchange;
  const date = first(state.isOld ? body.dates : body.date);
  if (!date || String(date) > localTime(Date.now())) {
    return state.isOld ? json(taskDetail(exchange, task)) : error('日期不能大于今天');
  }
  const starts = task.status === 'wait';
  Object.assign(task, { consumed: task.consumed + Number(first(body.consumed)), left: Number(first(body.left)) });
  task.realStarted ??= Date.now();
  if (task.status !== 'doing') Object.assign(task, { status: 'doing', assignedTo: user.account });
  return unlessSpent(task, starts ? 'started' : state.isOld ? 'recordestimate' : 'recordworkhour');
});

const finish = action('finish', (task, { body }) => {
  const realStarted = body.realStarted ? fromLocalTime(body.realStarted) : task.realStarted;
  const consumed = task.consumed + Number(body.currentConsumed ?? 0);
  if (!realStarted || !body.finishedDate || consumed === 0) return error('不能为空');
  if (localTime(realStarted) > String(body.finishedDate)) return error('"实际完成"不能小于"实际开始"');
  // A finished task can be finished again, which adds the hours again.
  Object.assign(task, {
    status: 'done',
    left: 0,
    consumed,
    realStarted,
    assignedTo: body.assignedTo ?? task.assignedTo,
  });
  return 'finished';
});

function create(exchange: Exchange): Response {
  const { state, body, user, id } = exchange;
  const hours = Number(body.estimate ?? 0);
  const task = state.addTask({
    ...{ execution: id, title: stored(state, body.name), openedBy: user.account },
    ...{ assignedTo: String(body.assignedTo), estimate: hours, left: hours },
  });
  return json(taskDetail(exchange, task), 201);
}

export const taskWrites: Record<string, Handler> = {
  '/executions/:id/tasks': create,
  '/tasks/:id/start': starting('start', 'started'),
  '/tasks/:id/restart': starting('restart', 'restarted'),
  '/tasks/:id/estimate': log,
  '/tasks/:id/finish': finish,
};
