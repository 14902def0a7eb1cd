// Assigning, pausing, closing and reopening. ZenTao's API takes each from any status; its pages do not.
import { request } from '../../../../../generated/zentao/client.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Reader } from '../../client/reader.ts';
import { routesOf } from '../../client/work-routes.ts';
import { accountOf, hoursOf, TASK_ENDING } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { NO_TEXT } from '../text.ts';
import { isoTime } from './hours.ts';
import { type Proposal, ripplesOf, type Task, type TaskReader, type Work } from './proposal.ts';

export const ASSIGNABLE = ['wait', 'doing', 'pause', 'done'];

export async function assign(task: Task, work: Work, reader: TaskReader) {
  await task.require(ASSIGNABLE, 'task', ['assignto']);
  const account = await task.person(reader, work.assignedTo);
  if (!account) throw new GateError('input', note('zentao.needsAssignee'));
  if (account === task.text('assignedTo')) {
    const already = note('zentao.alreadyAssigned', { item: task.item.name, account });
    throw new GateError('input', already, 'To comment, use addComment.');
  }
  return assigning(task, reader, account, work.left, work.comment);
}

export async function assigning(
  task: Task,
  reader: Reader,
  assignedTo: string,
  newLeft?: number,
  comment = NO_TEXT,
): Promise<Proposal<'assignTask'>> {
  const { id, name: item } = task.item;
  const sendsLeft = newLeft !== undefined || (await routesOf(reader)).assignsWithHours;
  const left = sendsLeft ? hoursOf(newLeft ?? task.text('left')) : undefined;
  if (left !== undefined && (left === 0) !== (task.text('status') === 'done')) {
    throw new GateError('input', note(left === 0 ? 'zentao.needsLeft' : 'zentao.doneHasNoLeft', { item }));
  }
  const person = task.names.word('assignedTo', assignedTo);
  const hours = left === undefined ? undefined : { left: String(left) };
  return {
    label: person ? note('zentao.assignItem', { item, person }) : note('zentao.unassignItem', { item }),
    request: request('assignTask', { params: { id }, body: { assignedTo, left, comment: comment.html } }),
    from: ASSIGNABLE,
    verbs: ['assigned'],
    sets: { assignedTo: assignedTo || null, ...(newLeft !== undefined && hours) },
    keeps: newLeft === undefined ? hours : undefined,
    category: 'fields',
    risk: { level: 'medium', reason: note('zentao.risk.assignTask') },
  };
}

export async function pause(task: Task, { comment }: Work, reader: TaskReader): Promise<Proposal<'pauseTask'>> {
  const { id, name: item } = task.item;
  const from = ['doing'];
  await task.require(from, 'task', ['pause']);
  return {
    label: note('zentao.pauseItem', { item }),
    request: request('pauseTask', { params: { id }, body: { comment: comment.html } }),
    from,
    verbs: ['paused'],
    sets: { status: 'pause' },
    notes: await ripplesOf(task, 'pause', reader),
    risk: { level: 'medium', reason: note('zentao.risk.start') },
  };
}

export async function close(task: Task, { comment, askedAt }: Work, reader: TaskReader) {
  const from = ['done', 'cancel'];
  await task.require(from, 'task', ['close']);
  const notes = await ripplesOf(task, 'close', reader);
  return { ...(await closing(task, from, askedAt, comment)), notes };
}

export async function closing(
  task: Task,
  from: string[],
  at: number,
  comment = NO_TEXT,
): Promise<Proposal<'closeTask'>> {
  const { id, name: item, raw } = task.item;
  const status = task.text('status') ?? '';
  // The reason is the status. From 21 on, a done task whose story has changed has the status `changed`, and gets none.
  const hasReason = status === 'cancel' || (status === 'done' && raw.status !== 'changed');
  const ending = { closedBy: await task.myself(), closedReason: hasReason ? status : null };
  return {
    label: note('zentao.closeItem', { item }),
    request: request('closeTask', { params: { id }, body: { comment: comment.html } }),
    from,
    verbs: ['closed'],
    sets: { status: 'closed', assignedTo: null },
    reactions: { ...ending, closedDate: isoTime(at) },
    shows: ending,
    risk: { level: 'high', reason: note('zentao.risk.closeTask') },
  };
}

export async function reopen(task: Task, work: Work, reader: TaskReader): Promise<Proposal<'activateTask'>> {
  const { id, name: item, raw } = task.item;
  const { version = '', dialect } = await reader.site();
  if (!dialect.hasBugActions) {
    throw new GateError('config', note('zentao.noTaskReopening', { version }), 'The user can do it in ZenTao.');
  }
  const from = ['done', 'cancel', 'closed'];
  await task.require(from, 'task', ['activate']);
  const left = hoursOf(work.left ?? task.text('left'));
  if (left === 0) throw new GateError('input', note('zentao.needsLeft', { item }));
  const assignedTo =
    (await task.person(reader, work.assignedTo)) ??
    (await task.defaultPerson(reader, task.text('finishedBy') ?? accountOf(raw.openedBy))) ??
    '';
  const cleared = Object.fromEntries(TASK_ENDING.map((field) => [field, null]));
  return {
    label: note('zentao.activateItem', { item }),
    request: request('activateTask', { params: { id }, body: { left, assignedTo, comment: work.comment.html } }),
    from,
    verbs: ['activated'],
    sets: { status: 'doing', left: String(left), assignedTo: assignedTo || null },
    reactions: cleared,
    shows: cleared,
    notes: await ripplesOf(task, 'reopen', reader),
    risk: { level: 'high', reason: note('zentao.risk.reopenTask') },
  };
}
