import { type Note, timeNote } from '../../../model/notes.ts';
import type { Expectations } from '../expectation.ts';
import { note } from '../messages.ts';
import { fieldsOf, transitionsOf } from '../metadata.ts';
import { transitionsCalled } from '../transitions.ts';
import type { Issue, Transition } from '../types.ts';
import { comparable, valuesOf } from '../values.ts';
import { type Check, newestId, oursSince } from './check.ts';
import { newestCommentId } from './comment.ts';
import { compareFields, sameValue } from './fields.ts';

type Expected = Expectations['transition'];

export const transitionCheck: Check<Expected> = {
  async prepare(expected, scene) {
    const [issue, available, newestComment] = await Promise.all([
      scene.issue,
      transitionsOf(scene.reader, scene.issueId),
      expected.sends.includes('comment') ? newestCommentId(scene) : undefined,
    ]);
    const { id, name, to } = expected;
    const leadingThere = available.filter((transition) => !to || transition.to.id === to.id);
    const [found, ...twins] = id
      ? leadingThere.filter((transition) => transition.id === id)
      : transitionsCalled(leadingThere, name);
    const baseline = { newest: newestId(issue.changelog?.histories), newestComment, destination: found?.to.id };
    if (found && twins.length === 0)
      return { baseline, found: { transitionId: found.id }, blocked: obstacleTo(found, expected, issue) };
    const values = {
      name,
      status: issue.fields.status?.name ?? '',
      choices: available.map((transition) => transition.name),
    };
    return {
      baseline,
      blocked: note(
        found ? 'jira.transitionUnclear' : available.length > 0 ? 'jira.transitionGone' : 'jira.noTransitions',
        values,
      ),
    };
  },

  async inspect({ wanted }, scene, { receipt, baseline, before = {} }) {
    const issue = await scene.issue;
    const now = valuesOf(issue);
    const status = issue.fields.status?.name ?? '';
    const since = (issue.changelog?.histories ?? []).filter(({ id }) => Number(id) > (baseline?.newest ?? 0));
    // The history still shows it after an automation, or a colleague, has moved the issue on.
    const entry = oursSince(since, 0, scene.account).find(({ items }) =>
      items.some(({ field, to }) => field === 'status' && to === baseline?.destination),
    );
    const isThere = issue.fields.status?.id === baseline?.destination;
    const hasMoved = status !== before.status;
    // Where Jira shows no history, the status is all the evidence there is.
    if (!entry && !(isThere && (receipt || (hasMoved && !issue.changelog)))) {
      if (!hasMoved && !isThere) return { finding: 'not_applied', notes: [note('jira.statusStill', { status })] };
      const finding = receipt && issue.changelog ? 'partial' : 'unknown';
      return { finding, notes: [note('jira.statusUnexplained', { status })] };
    }

    const { missed, notes, wrote } = compareFields(wanted, issue, before);
    const seen = entry
      ? note('jira.transitionSeen', { time: timeNote(entry.created), status })
      : note('jira.statusNow', { status });
    // When ours is the only change since, whatever else moved was the workflow's own doing.
    const reaction = entry && since.length === 1 ? now : isThere ? { status, resolution: now.resolution ?? null } : {};
    return {
      finding: missed.length > 0 ? 'partial' : 'applied',
      notes: [seen, ...notes],
      wrote: {
        ...Object.fromEntries(Object.entries(reaction).filter(([field, value]) => !sameValue(before[field], value))),
        ...wrote,
      },
      intended: [...(isThere ? ['status'] : []), ...wanted.map(({ field }) => field)],
    };
  },
};

/** The screen could not always be seen when the operation was queued. */
function obstacleTo({ name, fields }: Transition, { sends }: Expected, issue: Issue): Note | undefined {
  if (!fields) return undefined;
  const screen = fieldsOf(fields);
  const hasValue = (id: string) => sends.includes(id) || (id !== 'comment' && comparable(issue.fields[id]));
  const missing = screen.filter((field) => field.required && !field.hasDefaultValue && !hasValue(field.id));
  if (missing.length > 0) return note('jira.transitionNeeds', { name, fields: missing.map((field) => field.name) });
  const unknown = sends.filter((id) => id !== 'comment' && !screen.some((field) => field.id === id));
  return unknown.length > 0
    ? note('jira.transitionLacks', { name, fields: unknown.map((id) => issue.names?.[id] ?? id) })
    : undefined;
}
