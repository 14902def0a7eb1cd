// Starting, logging and finishing: the changes that may add hours.
import { decodeXML } from 'entities/decode';
import { request } from '../../../../../generated/zentao/client.ts';
import { GateError } from '../../../../model/errors.ts';
import { isRealDate } from '../../../shared/time.ts';
import type { Reader } from '../../client/reader.ts';
import { siteTime } from '../../client/site-time.ts';
import { LOGGED_HOURS_VERBS } from '../../client/versions.ts';
import { routesOf } from '../../client/work-routes.ts';
import { accountOf, hoursOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { type Proposal, ripplesOf, type Task, type TaskReader, type Work } from './proposal.ts';

const START_RISK = { level: 'medium', reason: note('zentao.risk.start') } as const;

export async function start(task: Task, work: Work, reader: TaskReader) {
  const isPaused = task.text('status') === 'pause';
  await task.require([isPaused ? 'pause' : 'wait'], 'task', [isPaused ? 'restart' : 'start']);
  const left = hoursLeft(task, work);
  const assignedTo = task.text('assignedTo') ?? (await task.myself());
  const values = { consumed: totalOf(task, work), left, assignedTo, comment: work.comment.html };
  const basis = ['consumed', 'assignedTo', ...leftBasis(work)];
  if (isPaused) return withHours(task, work, { ...(await resuming(task, values, reader)), basis });

  const { id, name: item } = task.item;
  const realStarted = siteTime(work.askedAt, await reader.timeZone());
  return withHours(task, work, {
    label: note('zentao.startItem', { item }),
    request: request('startTask', { params: { id }, body: { ...values, realStarted } }),
    from: ['wait'],
    verbs: ['started', 'restarted'],
    sets: { status: 'doing', left: String(left), assignedTo },
    reactions: { realStarted: isoTime(work.askedAt) },
    basis,
    shows: { startedAt: realStarted },
    notes: await ripplesOf(task, 'start', reader),
    risk: START_RISK,
  });
}

export async function resuming(
  task: Task,
  body: { consumed: number; left: number; assignedTo: string; comment: string },
  reader: Reader<'getExecution'>,
): Promise<Proposal<'startTask' | 'restartTask'>> {
  const { id, name: item } = task.item;
  const { hasRestart } = await routesOf(reader);
  return {
    label: note('zentao.restartItem', { item }),
    request: request(hasRestart ? 'restartTask' : 'startTask', { params: { id }, body }),
    from: ['pause'],
    verbs: ['started', 'restarted'],
    sets: { status: 'doing', left: String(body.left), assignedTo: body.assignedTo || null },
    basis: ['consumed', 'assignedTo', 'left'],
    notes: await ripplesOf(task, 'resume', reader),
    risk: START_RISK,
  };
}

export async function log(task: Task, work: Work, reader: TaskReader) {
  const { dialect } = await reader.site();
  const { id, name: item } = task.item;
  const { hours } = work;
  const from = ['wait', 'doing'];
  await task.require(from, 'task', dialect.rights.logHours);
  if (hours === 0) throw new GateError('input', note('zentao.needsHours'));
  const today = siteTime(work.askedAt, await reader.timeZone()).slice(0, 10);
  const { date = today } = work;
  if (date > today || !isRealDate(date)) {
    throw new GateError('input', note('zentao.badDay', { today }));
  }
  const left = hoursLeft(task, work);
  // Unlike other comments, ZenTao escapes this one itself. PHP takes a lone "0" for no comment at all.
  const comment = work.comment.typed.replace(/^0$/, '0 ');
  const starts = task.text('status') === 'wait';
  const row = { id: [0], date: [date], dates: [date], consumed: [hours], left: [left], work: [comment] };
  const remaining = { left: String(left) };
  // 22.4 saves the title again, unescaped once too often.
  const title = task.peek('title')?.toString() ?? '';
  const retitled = !dialect.escapesTitles && decodeXML(title) !== title && { title: decodeXML(title) };
  return withHours(task, work, {
    label: note('zentao.logItem', { item, hours }),
    request: request('logHours', { params: { id }, body: row }),
    from,
    verbs: LOGGED_HOURS_VERBS,
    comment: { ...work.comment, reads: work.comment.typed },
    sets: { status: 'doing', ...(date === today && remaining), ...(starts && { assignedTo: await task.myself() }) },
    reactions: { ...remaining, ...retitled },
    // Whether it starts the task, and so takes it over, hangs on the status.
    basis: ['status', ...leftBasis(work)],
    shows: { ...remaining, ...retitled, workDate: date },
    notes: [
      ...(starts ? [note('zentao.logStarts')] : []),
      ...(date < today ? [note('zentao.earlierDay')] : []),
      ...(await ripplesOf(task, 'log', reader)),
    ],
    category: starts ? 'workflow' : 'worklogs',
    risk: starts ? START_RISK : undefined,
  });
}

export async function finish(task: Task, work: Work, reader: TaskReader) {
  const { id, name: item, raw } = task.item;
  const from = ['wait', 'doing', 'pause'];
  await task.require(from, 'task', ['finish']);
  if (totalOf(task, work) === 0) throw new GateError('input', note('zentao.noHoursOn', { item }));
  const assignedTo =
    (await task.person(reader, work.assignedTo)) ?? (await task.defaultPerson(reader, accountOf(raw.openedBy))) ?? '';
  const started = task.text('realStarted');
  // ZenTao refuses an end before the start, and its clock may be ahead of ours.
  const end = Math.max(work.askedAt, Date.parse(started ?? '') || 0);
  const finishedDate = siteTime(end, await reader.timeZone());
  const realStarted = started ? undefined : finishedDate;
  const isCut = Date.parse(started ?? '') % 60_000 > 0 && (await routesOf(reader)).cutsStart;
  const body = { currentConsumed: work.hours, realStarted, finishedDate, assignedTo, comment: work.comment.html };
  return withHours(task, work, {
    label: note('zentao.finishItem', { item }),
    request: request('finishTask', { params: { id }, body }),
    from,
    verbs: ['finished'],
    sets: { status: 'done', left: '0', assignedTo: assignedTo || null },
    reactions: { realStarted: started ?? isoTime(end), finishedBy: await task.myself(), finishedDate: isoTime(end) },
    shows: { startedAt: realStarted ?? null, finishedAt: finishedDate, finishedBy: await task.myself() },
    notes: [...(await ripplesOf(task, 'finish', reader)), ...(isCut ? [note('zentao.cutsStart')] : [])],
    risk: { level: 'high', reason: note('zentao.risk.finish') },
  });
}

/** Hours are added to whatever the total is by then, so the total is not among the values that must read back. */
function withHours<Endpoint extends string>(task: Task, work: Work, proposal: Proposal<Endpoint>): Proposal<Endpoint> {
  const { hours } = work;
  const consumed = String(totalOf(task, work));
  const shows = { ...proposal.shows, hoursAdded: hours > 0 ? String(hours) : null, consumed };
  return { ...proposal, hours, shows, reactions: { ...proposal.reactions, consumed } };
}

function totalOf(task: Task, { hours }: Work): number {
  return hoursOf(hoursOf(task.text('consumed')) + hours);
}

/** With nothing left, ZenTao finishes the task. */
function hoursLeft(task: Task, { left, hours }: Work): number {
  const remaining = hoursOf(left ?? hoursOf(task.text('left')) - hours);
  if (remaining > 0) return remaining;
  throw new GateError('input', note('zentao.noHoursLeft'), 'Give left above 0, or use action finish.');
}

/** As ZenTao's replies give it. */
export function isoTime(at: number): string {
  return new Date(at).toISOString().replace(/\.\d+/, '');
}

function leftBasis({ left }: Work): string[] {
  return left === undefined ? ['left'] : [];
}
