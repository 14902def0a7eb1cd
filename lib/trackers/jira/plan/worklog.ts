import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { note } from '../messages.ts';
import { ifOffered, type Reader } from '../reader.ts';
import { hoursOf } from '../values.ts';
import { addition, assemble, type JiraPlan, refusal } from './parts.ts';
import { loadPermitted } from './subject.ts';
import { asWiki, lengthWarnings } from './text.ts';
import { durationOf, secondsOf, timeOf } from './time.ts';

export async function planWorklog(
  args: Inputs['jira_worklog_add_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  const { adjust_estimate: adjustEstimate = 'auto' } = args;
  const [{ words, seconds }, started, comment, { issue, target, projected, notes }, configuration] = await Promise.all([
    durationOf(args.time_spent, reader),
    timeOf(args.started ?? new Date().toISOString().replace(/\.\d+/, ''), reader),
    args.comment?.trim() ? asWiki(args.comment, args.format) : undefined,
    loadPermitted(args.issue_key, 'WORK_ON_ISSUES', ['timeestimate'], reader, context),
    ifOffered(reader.cached('getConfiguration', {})),
  ]);
  if (configuration?.timeTrackingEnabled === false) {
    throw englishOnly('denied', 'Time tracking is switched off. A Jira administrator can switch it on.');
  }
  if (seconds === 0) throw refusal('Jira logs no less than one minute.');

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
