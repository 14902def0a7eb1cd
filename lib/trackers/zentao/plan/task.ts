import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { note } from '../messages.ts';
import type { Reader, Site } from '../reader.ts';
import { siteTime } from '../site-time.ts';
import { accountOf, hoursOf, numberOf } from '../values.ts';
import { LOGGED_HOURS_VERBS } from '../versions.ts';
import { toHtml } from './checks.ts';
import { Draft, type Proposal } from './draft.ts';

/** A call, with its hours rounded as ZenTao stores them and the task's total once they are added. */
type Work = Inputs['updateTask'] & { hours: number; consumed: number };

const ACTIONS = { start, log, finish };
const ONLY_FOR = { left: ['start', 'log'], date: ['log'], assignedTo: ['finish'] };

export async function updateTask(reader: Reader, context: PlanContext, args: Inputs['updateTask']) {
  const { taskId: id, action, comment } = args;
  for (const [name, actions] of Object.entries(ONLY_FOR)) {
    const isMisplaced = name in args && !actions.includes(action) && !(name === 'left' && args.left === 0);
    if (isMisplaced) throw englishOnly('input', `${name} goes only with the action ${actions.join(' or ')}.`);
  }
  const draft = await Draft.of(reader, context, { kind: 'task', id });
  const { mode, children = {} } = draft.item.raw;
  if (mode || Object.keys(children).length > 0) {
    const kind = mode ? 'a team task, whose hours are kept by member' : 'a parent task: update its children';
    throw englishOnly('input', `Task #${id} is ${kind}. The user can change it in ZenTao.`);
  }
  const hours = hoursOf(args.hours);
  const work = { ...args, hours, consumed: hoursOf(hoursOf(draft.text('consumed')) + hours) };
  const proposal = await ACTIONS[action](draft, work, await reader.site());
  // Hours are added to whatever the total is by then, so the total is not among the values that must read back.
  const consumed = String(work.consumed);
  const reactions = { ...proposal.reactions, consumed };
  const parent = numberOf(draft.item.raw.parent);
  const notes = [...(proposal.notes ?? []), ...(parent ? [note('zentao.parentFollows', { id: parent })] : [])];
  const shows = { ...proposal.shows, hoursAdded: hours > 0 ? String(hours) : null, consumed };
  return draft.plan({ ...proposal, notes, reactions, shows, hours, comment });
}

async function start(draft: Draft, work: Work, { timeZone }: Site): Promise<Proposal> {
  const { taskId: id, consumed } = work;
  const isPaused = draft.text('status') === 'pause';
  await draft.require(isPaused ? ['pause'] : ['wait'], 'task', [isPaused ? 'restart' : 'start']);
  const left = hoursLeft(draft, work);
  const assignedTo = draft.text('assignedTo') ?? (await draft.myself());
  const now = Date.now();
  const realStarted = isPaused ? undefined : siteTime(now, timeZone);
  const body = { consumed, left, assignedTo, realStarted, comment: toHtml(work.comment) };
  return {
    summary: note(isPaused ? 'zentao.restart' : 'zentao.start', { id }),
    request: request(isPaused ? 'restartTask' : 'startTask', { params: { id }, body }),
    verbs: ['started', 'restarted'],
    sets: { status: 'doing', left: String(left), assignedTo },
    reactions: isPaused ? {} : { realStarted: new Date(now).toISOString() },
    resends: ['consumed', 'assignedTo', ...leftBasis(work)],
    shows: realStarted ? { startedAt: realStarted } : {},
    risk: { level: 'medium', reason: note('zentao.risk.start') },
  };
}

async function log(draft: Draft, work: Work, { timeZone, dialect }: Site): Promise<Proposal> {
  const { taskId: id, hours } = work;
  await draft.require(['wait', 'doing'], 'task', dialect.rights.logHours);
  if (hours === 0) throw englishOnly('input', 'Logging needs hours above 0.');
  const today = siteTime(Date.now(), timeZone).slice(0, 10);
  const { date = today } = work;
  if (date > today || new Date(date).toJSON()?.slice(0, 10) !== date) {
    throw englishOnly('input', `date must be a real day up to today, which is ${today} on the site.`);
  }
  const left = hoursLeft(draft, work);
  // Unlike other comments, ZenTao escapes this one itself. The HTML is made only to check its length.
  const comment = toHtml(work.comment) && (work.comment ?? '');
  const starts = draft.text('status') === 'wait';
  const row = { id: [0], date: [date], dates: [date], consumed: [hours], left: [left], work: [comment] };
  const remaining = { left: String(left) };
  return {
    summary: note('zentao.log', { id, hours }),
    request: request('logHours', { params: { id }, body: row }),
    verbs: LOGGED_HOURS_VERBS,
    sets: { status: 'doing', ...(date === today && remaining), ...(starts && { assignedTo: await draft.myself() }) },
    reactions: { ...remaining, realStarted: draft.text('realStarted') ?? null },
    // Whether it starts the task, and so takes it over, hangs on the status.
    resends: ['status', ...leftBasis(work)],
    shows: { ...remaining, workDate: date },
    notes: [...(starts ? [note('zentao.logStarts')] : []), ...(date < today ? [note('zentao.earlierDay')] : [])],
    category: starts ? 'workflow' : 'worklogs',
    risk: starts ? { level: 'medium', reason: note('zentao.risk.start') } : undefined,
  };
}

async function finish(draft: Draft, work: Work, { timeZone }: Site): Promise<Proposal> {
  const { taskId: id, hours: currentConsumed } = work;
  await draft.require(['wait', 'doing', 'pause'], 'task', ['finish']);
  if (work.consumed === 0) throw englishOnly('input', `Task #${id} has no hours yet, so finishing it needs hours.`);
  const assignedTo = (await draft.person(work.assignedTo)) ?? accountOf(draft.item.raw.openedBy) ?? '';
  const started = draft.text('realStarted');
  // ZenTao refuses an end before the start, and its clock may be ahead of ours.
  const finishedDate = siteTime(Math.max(Date.now(), Date.parse(started ?? '') || 0), timeZone);
  const realStarted = started ? undefined : finishedDate;
  const body = { currentConsumed, realStarted, finishedDate, assignedTo, comment: toHtml(work.comment) };
  return {
    summary: note('zentao.finish', { id }),
    request: request('finishTask', { params: { id }, body }),
    verbs: ['finished'],
    sets: { status: 'done', left: '0', assignedTo: assignedTo || null },
    reactions: { realStarted: started ?? null },
    shows: { startedAt: realStarted ?? null, finishedAt: finishedDate },
    risk: { level: 'high', reason: note('zentao.risk.finish') },
  };
}

/** With nothing left, ZenTao finishes the task. */
function hoursLeft(draft: Draft, { left, hours }: Work): number {
  const remaining = hoursOf(left ?? hoursOf(draft.text('left')) - hours);
  if (remaining > 0) return remaining;
  throw englishOnly('input', 'With no hours left ZenTao finishes the task. Give left above 0, or use action finish.');
}

function leftBasis({ left }: Work): string[] {
  return left === undefined ? ['left'] : [];
}
