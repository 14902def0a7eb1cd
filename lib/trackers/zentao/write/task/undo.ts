import type { EndpointsOf } from '../../../../../generated/zentao/tools.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Reader } from '../../client/reader.ts';
import { routesOf } from '../../client/work-routes.ts';
import { accountOf, hoursOf, only } from '../../lookup/values.ts';
import { note, valueNote } from '../../messages.ts';
import { effectsOf } from '../action.ts';
import { isSame } from '../names.ts';
import { noInverse, type Undoing } from '../undoing.ts';
import { editing } from './edit.ts';
import { resuming } from './hours.ts';
import { ASSIGNABLE, assigning, closing } from './moves.ts';
import { requireSingle, storyNote, type Task } from './proposal.ts';

type UndoReader = Reader<EndpointsOf['undoOperations']>;

export const undoHours = noInverse(note('zentao.noUndo.hours'));

export async function undoAssignTask(undoing: Undoing, reader: UndoReader) {
  const task = await taskOf(undoing, reader);
  await task.require(ASSIGNABLE, 'task', ['assignto']);
  const left = undoing.changed('left') ? hoursOf(undoing.earlier(task, 'left')) : undefined;
  const proposal = await assigning(task, reader, await undoing.earlierAssignee(reader, task), left);
  return task.plan([proposal], { ...proposal, notes: undoing.notes });
}

export async function undoPause(undoing: Undoing, reader: UndoReader) {
  const task = await taskOf(undoing, reader);
  await task.require(['pause'], 'task', ['restart']);
  const [consumed, left] = [hoursOf(task.text('consumed')), hoursOf(task.text('left'))];
  if (left === 0) throw new GateError('input', note('zentao.noHoursLeft'));
  const proposal = await resuming(
    task,
    { consumed, left, assignedTo: task.text('assignedTo') ?? '', comment: '' },
    reader,
  );
  return task.plan([proposal], {
    ...proposal,
    notes: [...(proposal.notes ?? []), ...undoing.notes],
    category: 'workflow',
  });
}

/** Only an edit can put back a status together with its dates and people, which the other routes set anew. */
export async function undoByEditing(undoing: Undoing, reader: UndoReader) {
  if (undoing.changed('consumed')) return undoHours();
  const task = await taskOf(undoing, reader);
  await task.require(undefined, 'task', ['edit']);
  const old = undoing.earlierFields(task, undoing.fields);
  if (old.assignedTo) await undoing.earlierAssignee(reader, task);
  const status = old.status?.toString();
  const { name: item, raw } = task.item;
  if (Object.keys(old).length === 0) throw new GateError('input', note('zentao.taskUnchanged', { item }));
  if (
    status === 'cancel' &&
    !isSame('assignedTo' in old ? old.assignedTo : task.value('assignedTo'), accountOf(raw.openedBy))
  ) {
    throw new GateError('input', note('zentao.noUndo.cancelled', { item }), 'Use updateTask with action reopen.');
  }
  if (!status) {
    const proposal = await editing(task, old, reader);
    return task.plan([proposal], proposal);
  }
  const card = {
    summary: note('zentao.statusBack', { item, status: valueNote('status', status) }),
    shows: old,
    category: 'workflow',
    risk: { level: 'high', reason: note('zentao.risk.start') },
  } as const;
  const notes = [note('zentao.backByEditing'), ...undoing.notes];
  // An edit that works out the story's stage says so itself.
  if (!(await routesOf(reader)).editRefreshesLinks) {
    notes.push(...storyNote(task, status === 'closed' ? 'zentao.storyStage' : 'zentao.stageStays'));
  }
  if (status !== 'closed') {
    const proposal = await editing(task, old, reader);
    return task.plan([proposal], { ...card, notes: [...notes, ...(proposal.notes ?? [])] });
  }
  // API v2 does not take `closed` for an assignee, so closing is a step of its own.
  await task.require(undefined, 'task', ['close']);
  const close = await closing(task, [task.text('status') ?? ''], undoing.askedAt);
  const rest = { closedReason: null, ...only(old, (field) => !['status', 'assignedTo'].includes(field)) };
  const proposal = await editing(task, rest, reader, effectsOf(close));
  return task.plan<'closeTask' | typeof proposal.request.endpoint>([close, proposal], {
    ...card,
    notes: [...notes, note('zentao.severalMoves'), ...(proposal.notes ?? [])],
  });
}

async function taskOf(undoing: Undoing, reader: UndoReader): Promise<Task> {
  const task = await undoing.subject(reader, 'task');
  requireSingle(task);
  return task;
}
