import { type Note, timeNote } from '../../../model/notes.ts';
import { sameValue } from '../../../model/value.ts';
import type { Issue, Transition } from '../client/types.ts';
import { fieldsOf, transitionsOf } from '../lookup/metadata.ts';
import { type Destination, transitionsCalled } from '../lookup/transitions.ts';
import { comparable } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { isAccepted, newestId } from './checks/baseline.ts';
import { Changes } from './checks/history.ts';
import { checkOnIssue, type OnIssue, watchedValues } from './checks/on-issue.ts';
import { newestCommentId } from './comment-check.ts';
import { compareFields, type Wanted } from './fields/compare.ts';

export interface TransitionExpectation extends OnIssue {
  kind: 'transition';
  /** This, and often `to`, is unknown for a transition that an earlier operation has yet to make available. */
  id?: string;
  name: string;
  to?: Destination;
  wanted: Wanted[];
  sends: string[];
}

export const transitionCheck = checkOnIssue<TransitionExpectation, 'getTransitions' | 'getComments'>({
  needsHistory: true,

  async prepare(run, reader) {
    const { expected, issueId } = run;
    const [issue, available, newestComment] = await Promise.all([
      run.issue,
      transitionsOf(reader, issueId),
      expected.sends.includes('comment') ? newestCommentId(issueId, reader) : undefined,
    ]);
    const { id, name, to } = expected;
    const leadingThere = available.filter((transition) => !to || transition.to.id === to.id);
    const [found, ...twins] = id
      ? leadingThere.filter((transition) => transition.id === id)
      : transitionsCalled(leadingThere, name);
    const hasScreen = expected.sends.includes('comment') && fieldsOf(found?.fields).length > 0;
    const baseline = {
      newest: newestId(issue.changelog?.histories),
      newestComment,
      destination: found?.to.id,
      hasScreen,
    };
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

  async inspect({ expected: { wanted }, record, account, ...run }) {
    const { baseline, before = {} } = record;
    const issue = await run.issue;
    const now = watchedValues(issue);
    const status = issue.fields.status?.name ?? '';
    const changes = Changes.of(issue, account, ({ id }) => Number(id) > (baseline?.newest ?? 0));
    // The history still shows it after an automation, or a colleague, has moved the issue on.
    const ours = changes?.ours('status') ?? [];
    const entry = ours.find(({ items }) =>
      items.some(({ field, to }) => field === 'status' && to === baseline?.destination),
    );
    const isThere = issue.fields.status?.id === baseline?.destination;
    const hasMoved = !sameValue(before.status, now.status);
    // Where Jira shows no history, the status is all the evidence there is.
    if (!entry && !(isThere && (isAccepted(record) || (hasMoved && !changes)))) {
      if (!hasMoved && (changes || !isThere) && ours.length === 0)
        return { finding: 'not_applied', notes: [note('jira.statusStill', { status })] };
      const notes = [note('jira.statusUnexplained', { status })];
      if (ours.length === 0 && changes?.theirs('status')) return { finding: 'not_applied', notes };
      return { finding: isAccepted(record) && changes ? 'partial' : 'unknown', hasSigns: hasMoved, notes };
    }

    const { missed, notes, wrote, isAltered } = compareFields(wanted, issue, { before, changes, isAccepted: true });
    const seen = entry
      ? note('jira.transitionSeen', { time: timeNote(entry.created), status })
      : note('jira.statusNow', { status });
    // When ours is the only change since, whatever else moved was the workflow's own doing.
    const isAlone = entry && changes?.isOnly(entry);
    const reactions = Object.entries(now).filter(([field, value]) => {
      if (field === 'status' || field === 'resolution') return isThere && !changes?.theirs(field);
      const isOurs = isAlone || (entry && changes?.ours(field).at(-1) === entry && !changes.theirs(field));
      return isOurs && !sameValue(before[field], value);
    });
    return {
      finding: missed.length > 0 ? 'partial' : 'applied',
      isAltered,
      notes: [seen, ...notes],
      wrote: { ...Object.fromEntries(reactions), ...wrote },
      intended: [...(isThere ? ['status'] : []), ...wanted.map(({ field }) => field)],
    };
  },
});

/** The screen could not always be seen when the operation was queued. */
function obstacleTo({ name, fields }: Transition, { sends }: TransitionExpectation, issue: Issue): Note | undefined {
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
