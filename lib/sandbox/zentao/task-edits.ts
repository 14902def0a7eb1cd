import { type Exchange, error, goneLinkIn, json, page, stored, storedHtml } from './exchange.ts';
import { fromLocalTime, localTime, type Task, type ZentaoState } from './state.ts';
import { lastEditedAt } from './views.ts';

const NUMBERS = ['pri', 'estimate', 'consumed', 'left', 'story', 'module', 'execution'];
const TIMES = ['realStarted', 'finishedDate', 'canceledDate', 'closedDate'];
const WORDS = ['type', 'status', 'assignedTo', 'estStarted', 'deadline', 'color', 'keywords'];
const ENDERS = ['finishedBy', 'canceledBy', 'closedBy', 'closedReason'];
/** What the form wipes when it is left out, before 20. From then on it wipes everything. */
const WIPED = ['story', 'estimate', 'consumed', 'left', 'realStarted', 'mailto'];
const ALL = [...NUMBERS, ...TIMES, ...WORDS, ...ENDERS, 'name', 'desc', 'mailto'];

/** Work on a task starts its waiting sprint, from 18 on. */
export function startSprint(state: ZentaoState, task: Task): void {
  const sprint = state.executions.find(({ id }) => id === task.execution);
  if (sprint?.status === 'wait' && !state.isBefore('18')) sprint.status = 'doing';
}

/** 22.4 stores a title that it was not sent with one level of escaping less. */
export function unescapeTitle(state: ZentaoState, task: Task): void {
  if (!state.isBefore('22')) task.title = task.title.replaceAll('&amp;', '&');
}

function storedAs(state: ZentaoState, field: string, sent: unknown): Partial<Task> {
  if (field === 'name') return { title: stored(state, sent) };
  if (field === 'mailto') return { mailto: String(sent).split(',').filter(Boolean) };
  if (field === 'desc') {
    // Only its own relative address turns back into the file's placeholder.
    const html = String(sent)
      .replace(/ src="\/[^"]*file-read-(\d+)\.(\w+)" /g, ' src="{$1.$2}" ')
      .replace(/ src="\/[^"]*t=(\w+)&amp;fileID=(\d+)" /g, ' src="{$2.$1}" ');
    return { desc: storedHtml(state, html, 'steps') };
  }
  if (TIMES.includes(field)) return { [field]: sent ? fromLocalTime(sent) : undefined };
  return { [field]: NUMBERS.includes(field) ? Number(sent) : String(sent) };
}

/** Gives a complaint, if it changed nothing. */
function edit({ state, user, id }: Exchange, values: Exchange['body']): string | undefined {
  const task = state.tasks.get(id);
  if (!task || !user.privileges.includes('task-edit')) return 'Access not allowed';
  const sent = ALL.filter((field) => field in values).map((field) => storedAs(state, field, values[field]));
  const edited: Task = Object.assign({ ...task }, ...sent);
  if (!edited.title || !edited.execution) return '不能为空。';
  if (edited.deadline && edited.deadline < (edited.estStarted ?? '')) return '『截止日期』应当不小于『预计开始』。';
  if (edited.status === 'wait' && edited.left === task.left && !edited.consumed && edited.estimate)
    edited.left = edited.estimate;
  if (edited.status === 'wait' && edited.consumed && edited.left) edited.status = 'doing';
  if (edited.status === 'cancel') edited.assignedTo = edited.openedBy;
  Object.assign(task, edited);
  if (!('name' in values)) unescapeTitle(state, task);
  if (task.status === 'doing') startSprint(state, task);
  state.record(task, { actor: user.account, action: 'edited' });
  return undefined;
}

export function editTaskByApi(exchange: Exchange): Response {
  const { state, body, id } = exchange;
  const isStranger = body.assignedTo && !state.user(String(body.assignedTo));
  const complaint = isStranger ? 'User does not exist.' : goneLinkIn(exchange);
  // With a comment it says success, and does nothing. What is left out comes from a form that may offer no story.
  const message = complaint || (!('comment' in body) && edit(exchange, { story: 0, ...body }));
  return json(message ? { status: 'fail', message } : { status: 'success', data: String(id) });
}

export function editTaskByForm(exchange: Exchange): Response {
  const { state, body, id } = exchange;
  if (state.version === '17.8' && !body.team) return error('Uncaught TypeError', 500);
  const task = state.tasks.get(id);
  const isStale = task && body.lastEditedDate && body.lastEditedDate !== localTime(lastEditedAt(task) ?? 0);
  const blanks = Object.fromEntries((state.isOld ? WIPED : ALL).map((field) => [field, '']));
  const message = isStale ? '该记录可能已经被改动。请刷新页面重新编辑！' : edit(exchange, { ...blanks, ...body });
  const outcome = JSON.stringify(message ? { result: 'fail', message } : { result: 'success' });
  return page(state.isOld ? JSON.stringify({ status: 'success', data: outcome }) : outcome);
}
