import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { timeNote } from '../../../model/notes.ts';
import type { Guard } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { type Effect, EMPTY, sameValue } from '../../../model/value.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { ReaderOf } from '../client/reader.ts';
import type { Worklog } from '../client/types.ts';
import { valueIn } from '../lookup/raw-values.ts';
import { comparable, hoursOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { candidatesIn, newestId } from './checks/baseline.ts';
import { keepsWords } from './checks/likeness.ts';
import { checkOnIssue, hiddenList, type OnIssue } from './checks/on-issue.ts';
import { addition, assemble } from './steps/planned-step.ts';
import { keyAt } from './steps/references.ts';
import { loadPermitted } from './steps/subject.ts';
import { asWiki, excerpt, lengthWarnings } from './values/text.ts';
import { durationOf, secondsOf, timeOf } from './values/time.ts';
import { dayWith, workdayOf } from './workday.ts';

export interface WorklogExpectation extends OnIssue {
  kind: 'worklog';
  started: string;
  /** Without it, Jira was sent days and works them out. */
  seconds?: number;
  comment?: string;
}

export async function planWorklog(
  args: Inputs['jira_worklog_add_append'],
  reader: ReaderOf<'jira_worklog_add_append'>,
  context: PlanContext,
): Promise<Plan<WorklogExpectation, 'addWorklog'>> {
  const { adjust_estimate: adjustEstimate = 'auto' } = args;
  const started = await timeOf(args.started ?? new Date(context.askedAt).toISOString().replace(/\.\d+/, ''), reader);
  const [{ words, seconds }, workday, comment, { issue, target, projected, notes }, configuration] = await Promise.all([
    durationOf(args.time_spent, reader),
    workdayOf(started, reader),
    args.comment?.trim() ? asWiki(args.comment, args.format) : undefined,
    loadPermitted(args.issue_key, 'WORK_ON_ISSUES', ['timeestimate'], reader, context),
    reader.cached('getConfiguration', {}).catch(unlessUnavailable),
  ]);
  if (configuration?.timeTrackingEnabled === false) {
    throw new GateError('denied', note('jira.timeTrackingOff'));
  }
  if (seconds === 0) throw new GateError('input', note('jira.underAMinute'));
  const day = dayWith({ started, seconds: seconds ?? 0 }, workday, context);
  notes.push(...day.notes);

  const changes = [addition('worklog', 'Time spent', words), addition('started', 'Started', started)];
  if (comment) changes.push(addition('comment', 'Comment', comment));
  const remaining = adjustEstimate === 'auto' ? projected.value('timeestimate') : EMPTY;
  const effects: Effect[] = [];
  const guards: Guard[] = [];
  if (remaining.words) notes.push(note('jira.lowersEstimate'));
  if (remaining.words && seconds) {
    const value = lowered(remaining.isWords ? await secondsOf(remaining.words, reader) : remaining.raw, seconds);
    changes.push({ field: 'timeestimate', label: 'Remaining Estimate', before: remaining.words, after: value.words });
    effects.push({ field: 'timeestimate', value });
    // Jira would subtract from whatever is there, and the card's two figures would be untrue.
    guards.push(projected.guard('timeestimate', 'Remaining Estimate'));
  }
  const step = {
    key: 'worklog',
    label: note('jira.logWork', { time: words, issue: issue.key }),
    request: request('addWorklog', {
      params: { issue: issue.id },
      query: { adjustEstimate },
      body: { started, comment, ...(seconds ? { timeSpentSeconds: seconds } : { timeSpent: words }) },
    }),
    references: keyAt(issue, 'params', 'issue'),
    guards,
    effects,
    expect: { kind: 'worklog' as const, started, seconds, comment },
  };
  return {
    target,
    summary: step.label,
    tallies: day.tallies,
    ...assemble([{ step, changes, notes: lengthWarnings(comment) }], context, notes),
  };
}

const lowered = (remaining: unknown, seconds: number) =>
  valueIn('timeestimate', Math.max(0, Number(remaining) - seconds));

export const worklogCheck = checkOnIssue<WorklogExpectation, 'getWorklogs' | 'getIssue'>({
  prepare: async ({ issueId }, reader) => ({ baseline: { newest: newestId(await reader.worklogs(issueId)) } }),

  async inspect({ expected, record, issue, issueId, account }, reader) {
    const { started, seconds, comment } = expected;
    const [{ fields }, worklogs] = await Promise.all([issue, reader.worklogs(issueId)]);
    const candidates = candidatesIn(worklogs, record, account);
    const isSameWork = (worklog: Worklog) =>
      (seconds === undefined || worklog.timeSpentSeconds === seconds) &&
      Math.abs(Date.parse(worklog.started) - Date.parse(started)) < 60_000 &&
      keepsWords(worklog.comment, comment);
    const found = candidates.find(isSameWork) ?? candidates[0];
    if (!found) {
      // Where Log Work is hidden, the list is empty and the issue lacks the field. The total may still show it.
      const hasSigns = !sameValue(record.before?.timespent, valueIn('timespent', fields.timespent));
      const isHidden =
        worklogs.length === 0 && (hasSigns || !(await reader.issue(await issue, ['worklog'])).fields.worklog);
      return isHidden
        ? { ...hiddenList('worklog'), hasSigns }
        : { finding: 'not_applied', notes: [note('jira.worklogMissing')] };
    }
    const values = { spent: hoursOf(found.timeSpentSeconds ?? 0), time: timeNote(found.created) };
    if (!record.receipt?.id && !isSameWork(found))
      return { finding: 'unknown', hasSigns: true, notes: [note('jira.worklogDiffers', values)] };
    const isAltered = !isSameWork(found) || comparable(found.comment) !== comparable(comment) || undefined;
    const stored = { ...values, started: timeNote(found.started), text: excerpt(found.comment) };
    const timeestimate = valueIn('timeestimate', fields.timeestimate);
    // Any other estimate is a colleague's.
    const isOurs = sameValue(timeestimate, lowered(record.before?.timeestimate?.raw, found.timeSpentSeconds ?? 0));
    return {
      finding: 'applied',
      isAltered,
      notes: [isAltered ? note('jira.worklogAltered', stored) : note('jira.worklogSeen', values)],
      wrote: isOurs || (record.before?.timeestimate?.isWords && record.receipt) ? { timeestimate } : undefined,
      intended: ['timespent', 'timeestimate'],
    };
  },
});
