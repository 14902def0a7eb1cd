import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import { isRealDate } from '../../shared/time.ts';
import type { Reader } from '../client/reader.ts';
import { siteTime } from '../client/site-time.ts';
import { LOGGED_HOURS_VERBS } from '../client/versions.ts';
import type { ItemEndpoints } from '../lookup/items.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { accountOf, hoursOf, numberOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Action } from './action.ts';
import { type Card, Subject } from './subject.ts';
import { type RichText, richText } from './text.ts';
import { noInverse } from './undoing.ts';

/** A call, with its hours rounded as ZenTao stores them and the task's total once they are added. */
type Work = Omit<Inputs['updateTask'], 'comment'> & {
  comment: RichText;
  taskId: number;
  hours: number;
  consumed: number;
  askedAt: number;
};

type TaskReader = Reader<ItemEndpoints['task'] | PersonEndpoint>;
type TaskProposal = Action<'startTask' | 'restartTask' | 'logHours' | 'finishTask'> & Card;

const ACTIONS = { start, log, finish };
const ONLY_FOR = { left: ['start', 'log'], date: ['log'], assignedTo: ['finish'] };

export async function planUpdateTask(args: Inputs['updateTask'], reader: TaskReader, context: PlanContext) {
  const { action } = args;
  // ZenTao keeps the text of logged hours plain.
  const comment = await richText(args.comment, action === 'log' ? 'text' : args.format);
  for (const [name, actions] of Object.entries(ONLY_FOR)) {
    const isMisplaced = name in args && !actions.includes(action) && !(name === 'left' && args.left === 0);
    if (!isMisplaced) continue;
    const [one = '', other] = actions;
    throw new GateError(
      'input',
      note('zentao.onlyWithAction', { name, action: other ? note('zentao.either', { one, other }) : one }),
    );
  }
  const subject = await Subject.of(reader, context, { kind: 'task', id: args.taskId });
  const { id } = subject.item;
  const { mode, children = {} } = subject.item.raw;
  if (mode || Object.keys(children).length > 0) {
    const why = note(mode ? 'zentao.teamTask' : 'zentao.parentTask', { id });
    throw new GateError('input', why, 'The user can change it in ZenTao.');
  }
  const hours = hoursOf(args.hours);
  const total = hoursOf(hoursOf(subject.text('consumed')) + hours);
  const work = { ...args, comment, taskId: id, hours, consumed: total, askedAt: context.askedAt };
  const proposal = await ACTIONS[action](subject, work, reader);
  // Hours are added to whatever the total is by then, so the total is not among the values that must read back.
  const consumed = String(work.consumed);
  const reactions = { ...proposal.reactions, consumed };
  const parent = numberOf(subject.item.raw.parent);
  const notes = [...(proposal.notes ?? []), ...(parent ? [note('zentao.parentFollows', { id: parent })] : [])];
  const shows = { ...proposal.shows, hoursAdded: hours > 0 ? String(hours) : null, consumed };
  return subject.plan([{ ...proposal, reactions, hours, comment }], { ...proposal, notes, shows });
}

export const undoHours = noInverse(note('zentao.noUndo.hours'));
export const undoTaskStatus = noInverse(note('zentao.noUndo.task'));

async function start(subject: Subject<'task'>, work: Work, reader: TaskReader): Promise<TaskProposal> {
  const timeZone = await reader.timeZone();
  const { taskId: id, consumed } = work;
  const isPaused = subject.text('status') === 'pause';
  const from = [isPaused ? 'pause' : 'wait'];
  await subject.require(from, 'task', [isPaused ? 'restart' : 'start']);
  const left = hoursLeft(subject, work);
  const assignedTo = subject.text('assignedTo') ?? (await subject.myself());
  const realStarted = isPaused ? undefined : siteTime(work.askedAt, timeZone);
  const body = { consumed, left, assignedTo, realStarted, comment: work.comment.html };
  return {
    label: note(isPaused ? 'zentao.restart' : 'zentao.start', { id }),
    request: request(isPaused ? 'restartTask' : 'startTask', { params: { id }, body }),
    from,
    verbs: ['started', 'restarted'],
    sets: { status: 'doing', left: String(left), assignedTo },
    reactions: isPaused ? {} : { realStarted: isoTime(work.askedAt) },
    basis: ['consumed', 'assignedTo', ...leftBasis(work)],
    shows: realStarted ? { startedAt: realStarted } : {},
    risk: { level: 'medium', reason: note('zentao.risk.start') },
  };
}

async function log(subject: Subject<'task'>, work: Work, reader: TaskReader): Promise<TaskProposal> {
  const { dialect } = await reader.site();
  const timeZone = await reader.timeZone();
  const { taskId: id, hours } = work;
  const from = ['wait', 'doing'];
  await subject.require(from, 'task', dialect.rights.logHours);
  if (hours === 0) throw new GateError('input', note('zentao.needsHours'));
  const today = siteTime(work.askedAt, timeZone).slice(0, 10);
  const { date = today } = work;
  if (date > today || !isRealDate(date)) {
    throw new GateError('input', note('zentao.badDay', { today }));
  }
  const left = hoursLeft(subject, work);
  // Unlike other comments, ZenTao escapes this one itself.
  // PHP takes a lone "0" for no comment at all.
  const comment = work.comment.typed.replace(/^0$/, '0 ');
  const starts = subject.text('status') === 'wait';
  const row = { id: [0], date: [date], dates: [date], consumed: [hours], left: [left], work: [comment] };
  const remaining = { left: String(left) };
  return {
    label: note('zentao.log', { id, hours }),
    request: request('logHours', { params: { id }, body: row }),
    from,
    verbs: LOGGED_HOURS_VERBS,
    sets: { status: 'doing', ...(date === today && remaining), ...(starts && { assignedTo: await subject.myself() }) },
    reactions: remaining,
    // Whether it starts the task, and so takes it over, hangs on the status.
    basis: ['status', ...leftBasis(work)],
    shows: { ...remaining, workDate: date },
    notes: [...(starts ? [note('zentao.logStarts')] : []), ...(date < today ? [note('zentao.earlierDay')] : [])],
    category: starts ? 'workflow' : 'worklogs',
    risk: starts ? { level: 'medium', reason: note('zentao.risk.start') } : undefined,
  };
}

async function finish(subject: Subject<'task'>, work: Work, reader: TaskReader): Promise<TaskProposal> {
  const timeZone = await reader.timeZone();
  const { taskId: id, hours: currentConsumed } = work;
  const from = ['wait', 'doing', 'pause'];
  await subject.require(from, 'task', ['finish']);
  if (work.consumed === 0) throw new GateError('input', note('zentao.noHoursYet', { id }));
  const assignedTo = (await subject.person(reader, work.assignedTo)) ?? accountOf(subject.item.raw.openedBy) ?? '';
  const started = subject.text('realStarted');
  // ZenTao refuses an end before the start, and its clock may be ahead of ours.
  const finishedDate = siteTime(Math.max(work.askedAt, Date.parse(started ?? '') || 0), timeZone);
  const realStarted = started ? undefined : finishedDate;
  const body = { currentConsumed, realStarted, finishedDate, assignedTo, comment: work.comment.html };
  return {
    label: note('zentao.finish', { id }),
    request: request('finishTask', { params: { id }, body }),
    from,
    verbs: ['finished'],
    sets: { status: 'done', left: '0', assignedTo: assignedTo || null },
    reactions: started ? {} : { realStarted: isoTime(work.askedAt) },
    shows: { startedAt: realStarted ?? null, finishedAt: finishedDate },
    risk: { level: 'high', reason: note('zentao.risk.finish') },
  };
}

/** With nothing left, ZenTao finishes the task. */
function hoursLeft(subject: Subject<'task'>, { left, hours }: Work): number {
  const remaining = hoursOf(left ?? hoursOf(subject.text('left')) - hours);
  if (remaining > 0) return remaining;
  throw new GateError('input', note('zentao.noHoursLeft'), 'Give left above 0, or use action finish.');
}

/** As ZenTao's replies give it. */
function isoTime(at: number): string {
  return new Date(at).toISOString().replace(/\.\d+/, '');
}

function leftBasis({ left }: Work): string[] {
  return left === undefined ? ['left'] : [];
}
