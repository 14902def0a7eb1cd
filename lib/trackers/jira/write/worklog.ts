import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { timeNote } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { ReaderOf } from '../client/reader.ts';
import type { Worklog } from '../client/types.ts';
import { comparable, hoursOf, valuesOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { candidatesIn, newestId } from './checks/baseline.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { addition, assemble } from './steps/planned-step.ts';
import { loadPermitted } from './steps/subject.ts';
import { asWiki, lengthWarnings } from './values/text.ts';
import { durationOf, secondsOf, timeOf } from './values/time.ts';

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
  const [{ words, seconds }, started, comment, { issue, target, projected, notes }, configuration] = await Promise.all([
    durationOf(args.time_spent, reader),
    timeOf(args.started ?? new Date(reader.clock.now()).toISOString().replace(/\.\d+/, ''), reader),
    args.comment?.trim() ? asWiki(args.comment, args.format) : undefined,
    loadPermitted(args.issue_key, 'WORK_ON_ISSUES', ['timeestimate'], reader, context),
    reader.cached('getConfiguration', {}).catch(unlessUnavailable),
  ]);
  if (configuration?.timeTrackingEnabled === false) {
    throw new GateError('denied', note('jira.timeTrackingOff'));
  }
  if (seconds === 0) throw new GateError('input', note('jira.underAMinute'));

  const changes = [addition('worklog', 'Time spent', words), addition('started', 'Started', started)];
  if (comment) changes.push(addition('comment', 'Comment', comment));
  const remaining = adjustEstimate === 'auto' ? projected.timeestimate : undefined;
  if (remaining) notes.push(note('jira.lowersEstimate'));
  if (remaining && seconds) {
    const after = hoursOf(Math.max(0, (await secondsOf(remaining, reader)) - seconds));
    changes.push({ field: 'timeestimate', label: 'Remaining Estimate', before: remaining, after });
  }
  const step = {
    key: 'worklog',
    label: note('jira.logWork', { time: words, issue: issue.key }),
    request: request('addWorklog', {
      params: { issue: issue.id },
      query: { adjustEstimate },
      body: { started, comment, ...(seconds ? { timeSpentSeconds: seconds } : { timeSpent: words }) },
    }),
    expect: { kind: 'worklog' as const, started, seconds, comment },
  };
  return {
    target,
    summary: step.label,
    ...assemble([{ step, changes, notes: lengthWarnings(comment) }], context, notes),
  };
}

export const worklogCheck = checkOnIssue<WorklogExpectation, 'getWorklogs'>({
  prepare: async ({ issueId }, reader) => ({ baseline: { newest: newestId(await reader.worklogs(issueId)) } }),

  async inspect({ expected, record, issue, issueId, account }, reader) {
    const { started, seconds, comment } = expected;
    const candidates = candidatesIn(await reader.worklogs(issueId), record, account);
    const isAsSent = (worklog: Worklog) =>
      (seconds === undefined || worklog.timeSpentSeconds === seconds) &&
      Math.abs(Date.parse(worklog.started) - Date.parse(started)) < 60_000 &&
      comparable(worklog.comment) === comparable(comment);
    const found = candidates.find(isAsSent) ?? candidates[0];
    if (!found) return { finding: 'not_applied', notes: [note('jira.worklogMissing')] };
    const values = { spent: hoursOf(found.timeSpentSeconds ?? 0), time: timeNote(found.created) };
    if (!isAsSent(found))
      return { finding: record.receipt ? 'partial' : 'unknown', notes: [note('jira.worklogDiffers', values)] };
    // Long after a lost reply, the estimate may be a colleague's.
    const wrote = record.receipt && { timeestimate: valuesOf(await issue).timeestimate ?? null };
    return {
      finding: 'applied',
      notes: [note('jira.worklogSeen', values)],
      wrote,
      intended: ['timespent', 'timeestimate'],
    };
  },
});
