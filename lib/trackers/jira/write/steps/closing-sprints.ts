// What a pending close of a sprint means for a change of an issue's Sprint field.
import { GateError } from '../../../../model/errors.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import { listOf } from '../../lookup/raw-values.ts';
import { sprintIn } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import type { Subject } from './subject.ts';

/** An effect of a close on its sprint: the keys of the issues that it moves to another. */
export const CARRIED_OVER = 'carriedOver';

const pendingOn = (id: number, { project }: Pick<PlanContext, 'project'>) =>
  project({ kind: 'sprint', id: String(id) }, {});

export function willBeClosed(id: number, context: Pick<PlanContext, 'project'>): boolean {
  return pendingOn(id, context).peek('status').raw === 'closed';
}

/** Those of an issue's sprints that will have closed. The change builds on the close, whose card counts the issue. */
export function closingAmong(members: unknown[], subject: Subject) {
  const { key } = subject.issue;
  const closing = members.flatMap((member) => sprintIn(member) ?? []).filter(({ id }) => willBeClosed(id, subject));
  for (const { id, name } of closing) {
    if (listOf(pendingOn(id, subject).value(CARRIED_OVER).raw).includes(key)) {
      const advice = 'Queue this change before the close, retracting that first if it is queued.';
      throw new GateError('conflict', note('jira.carriedByClose', { issue: key, name }), advice);
    }
  }
  return closing.map((sprint) => ({ ...sprint, state: 'closed' }));
}
