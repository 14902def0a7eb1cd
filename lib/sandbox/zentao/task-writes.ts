import { type Exchange, error, type Handler, json, storedHtml } from './exchange.ts';
import { fromLocalTime, localTime, type Task } from './state.ts';
import { startSprint, unescapeTitle } from './task-edits.ts';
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
    if (body.realStarted) task.realStarted = fromLocalTime(body.realStarted);
    task.realStarted ??= Date.now();
    if (verb === 'started' || !state.isOld) startSprint(state, task);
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
  const effort = { account: user.account, date: String(date), consumed: Number(first(body.consumed)) };
  task.efforts = [...(task.efforts ?? []), { ...effort, work: String(first(body.work) ?? '') }];
  task.realStarted ??= Date.now();
  unescapeTitle(state, task);
  startSprint(state, task);
  if (task.status !== 'doing') Object.assign(task, { status: 'doing', assignedTo: user.account });
  return unlessSpent(task, starts ? 'started' : state.isOld ? 'recordestimate' : 'recordworkhour');
});

const finish = action('finish', (task, { state, body, user }) => {
  const realStarted = body.realStarted ? fromLocalTime(body.realStarted) : task.realStarted;
  const consumed = task.consumed + Number(body.currentConsumed ?? 0);
  if (!realStarted || !body.finishedDate || consumed === 0) return error('不能为空');
  if (localTime(realStarted) > String(body.finishedDate)) return error('"实际完成"不能小于"实际开始"');
  // A finished task can be finished again, which adds the hours again.
  Object.assign(task, {
    status: 'done',
    left: 0,
    consumed,
    realStarted: state.isOld ? realStarted : realStarted - (realStarted % 60_000),
    finishedBy: user.account,
    finishedDate: fromLocalTime(body.finishedDate),
    assignedTo: body.assignedTo ?? task.assignedTo,
  });
  startSprint(state, task);
  return 'finished';
});

const assign = action('assignto', (task, { state, body }) => {
  const left = Number(body.left ?? (state.isOld ? task.left : 0));
  if (left === 0 && (!state.isOld || 'left' in body) && !['done', 'closed'].includes(task.status)) {
    return error({ left: '『预计剩余』不能为空。' });
  }
  Object.assign(task, { assignedTo: String(body.assignedTo), left });
  return 'assigned';
});

const pause = action('pause', (task) => {
  task.status = 'pause';
  return 'paused';
});

const close = action('close', (task, { state, user }) => {
  const readsAsChanged = task.oldStory && !state.isOld;
  if (task.status === 'cancel' || (task.status === 'done' && !readsAsChanged)) task.closedReason = task.status;
  Object.assign(task, { status: 'closed', assignedTo: 'closed', closedBy: user.account, closedDate: Date.now() });
  return 'closed';
});

const activate = action('activate', (task, { body }) => {
  if (!Number(body.left)) return error({ left: '『预计剩余』不能为空。' });
  Object.assign(task, { status: 'doing', left: Number(body.left), assignedTo: String(body.assignedTo ?? '') });
  Object.assign(task, { finishedBy: '', canceledBy: '', closedBy: '', closedReason: '' });
  Object.assign(task, { finishedDate: undefined, canceledDate: undefined, closedDate: undefined });
  return 'activated';
});

const restart = starting('restart', 'restarted');

export const taskWrites: Record<string, Handler> = {
  '/tasks/:id/start': starting('start', 'started'),
  '/tasks/:id/restart': (exchange) => (exchange.state.isBefore('18') ? error('not found', 404) : restart(exchange)),
  '/tasks/:id/estimate': log,
  '/tasks/:id/finish': finish,
  '/tasks/:id/assignto': assign,
  '/tasks/:id/pause': pause,
  '/tasks/:id/close': close,
  '/tasks/:id/active'(exchange) {
    const reply = activate(exchange);
    // 21.7.5 answers with an error when it has worked.
    return exchange.state.version === '21.7.5' ? error('error') : reply;
  },
};
