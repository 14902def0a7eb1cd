import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { type Note, timeNote } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Issue, Transition } from '../client/types.ts';
import { fieldsOf, transitionsOf } from '../lookup/metadata.ts';
import { type Destination, destinationOf, transitionsCalled } from '../lookup/transitions.ts';
import { comparable, valuesOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { newestId, oursSince } from './checks/baseline.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { type CommentExpectation, commentStep, newestCommentId } from './comment.ts';
import { compareFields, sameValue, type Wanted } from './fields/compare.ts';
import { bodyOf, FieldEditor, gathered } from './fields/editor.ts';
import { assertEachOnce, assertNoneMissing, withoutEmpty } from './fields/form.ts';
import { type ChosenTransition, chooseTransition } from './steps/choose-transition.ts';
import { addition, assemble, type PlannedStep } from './steps/planned-step.ts';
import { ALL_FIELDS, demand, deniedOn, loadSubject, type Subject } from './steps/subject.ts';
import { Converter, type ValueReads } from './values/convert.ts';
import { asWiki } from './values/text.ts';

export interface TransitionExpectation extends OnIssue {
  kind: 'transition';
  /** This, and often `to`, is unknown for a transition that an earlier operation has yet to make available. */
  id?: string;
  name: string;
  to?: Destination;
  wanted: Wanted[];
  sends: string[];
}

type Args = Inputs['jira_issue_transition_append'];

/**
 * Some workflows require the comment inline, and a transition without a screen drops it. So it goes inline, and a
 * second step posts it only if it did not arrive.
 */
export async function planTransition(
  args: Args,
  reader: ReaderOf<'jira_issue_transition_append'>,
  context: PlanContext,
): Promise<Plan<TransitionExpectation | CommentExpectation, 'transitionIssue' | 'addComment'>> {
  const key = args.issue_key;
  const comment = args.comment?.trim() ? await asWiki(args.comment, args.format) : undefined;
  const [subject, available, denied] = await Promise.all([
    loadSubject(key, ALL_FIELDS, reader, context),
    transitionsOf(reader, key),
    comment ? deniedOn({ issueKey: key }, reader) : [],
  ]);
  const { issue, target } = subject;
  const remark = comment ? [commentStep(issue, { body: comment, sentWith: 'transition' })] : [];
  const notes = demand('ADD_COMMENTS', denied, subject);
  if (context.completed.includes('transition')) {
    return { target, summary: note('jira.afterTransition', { issue: issue.key }), ...assemble(remark, context, notes) };
  }

  const chosen = await chooseTransition(args.transition_name, available, subject, reader);
  const planned = await transitionStep(chosen, subject, args, comment, reader);
  return {
    target,
    summary: planned.step.label,
    risk: riskOf(subject, chosen.to, planned),
    ...assemble([planned, ...remark], context, notes),
  };
}

async function transitionStep(
  { id, name, to, form }: ChosenTransition,
  subject: Subject,
  args: Args,
  comment: string | undefined,
  reader: Reader<ValueReads>,
): Promise<PlannedStep<TransitionExpectation, 'transitionIssue'>> {
  const { issue, now, projected } = subject;
  const entries = await form.entries(withoutEmpty(args.fields));
  assertEachOnce(entries.map(([field]) => field));
  const sends = [...entries.map(([field]) => field.id), ...(comment ? ['comment'] : [])];
  assertNoneMissing(
    form.missing((field) => sends.includes(field) || Boolean(projected[field])),
    note('jira.named', { name }),
    'fields',
  );
  if (!comment && form.fields.some((field) => field.id === 'comment' && field.required))
    throw new GateError('input', note('jira.needsComment', { name }));

  const editor = new FieldEditor(new Converter(reader, subject.place, args.format), subject);
  const edits = await Promise.all(entries.map(([field, value]) => editor.set(field, value)));
  const { changes, guards, wanted, notes } = gathered(edits);
  const body = { transition: { id: id ?? `(id of ${name})` }, ...bodyOf(edits) };
  if (comment) body.update = { ...body.update, comment: [{ add: { body: comment } }] };

  const status = { field: 'status', label: 'Status' };
  const leavesDone = wasDone(subject) && to && !to.isDone;
  return {
    step: {
      key: 'transition',
      label: to
        ? note('jira.transition', { issue: issue.key, name, status: to.name })
        : note('jira.transitionByName', { issue: issue.key, name }),
      request: request('transitionIssue', { params: { issue: issue.id }, body }),
      references: id ? undefined : [{ kind: 'transitionId', at: ['body', 'transition', 'id'] }],
      guards: [{ ...status, before: now.status ?? null, passedThrough: true }, ...guards],
      expect: { kind: 'transition', id, name, to, wanted, sends },
    },
    changes: [
      to ? { ...status, before: projected.status ?? null, after: to.name } : addition('transition', 'Transition', name),
      ...changes,
    ],
    notes: [
      ...notes,
      ...(id ? [] : [CHECKED_LATER]),
      ...(to?.isDone && !sends.includes('resolution') && !projected.resolution ? [note('jira.setsResolution')] : []),
      ...(leavesDone && projected.resolution ? [note('jira.clearsResolution')] : []),
    ],
  };
}

/** Now or after any pending transition, since each of those may yet be cancelled. */
function wasDone({ issue, pending }: Subject): boolean {
  const expectations = pending.flatMap(({ steps }) => steps.map((step) => step.expect));
  return (
    (issue.fields.status && destinationOf(issue.fields.status).isDone) ||
    expectations.some((expect) => expect.kind === 'transition' && (expect.to?.isDone ?? true))
  );
}

function riskOf(subject: Subject, to: Destination | undefined, { changes }: PlannedStep): Plan['risk'] {
  if (!to) return { level: 'high', reason: note('jira.risk.unknownStatus') };
  if (to.isDone || changes.some(({ field }) => field === 'resolution'))
    return { level: 'high', reason: note('jira.risk.finishes') };
  return wasDone(subject) ? { level: 'high', reason: note('jira.risk.reopens') } : undefined;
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

  async inspect(run) {
    const { wanted } = run.expected;
    const { receipt, baseline, before = {} } = run.record;
    const issue = await run.issue;
    const now = valuesOf(issue);
    const status = issue.fields.status?.name ?? '';
    const since = (issue.changelog?.histories ?? []).filter(({ id }) => Number(id) > (baseline?.newest ?? 0));
    // The history still shows it after an automation, or a colleague, has moved the issue on.
    const entry = oursSince(since, 0, run.account).find(({ items }) =>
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
