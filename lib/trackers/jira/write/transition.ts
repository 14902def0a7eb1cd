import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Finished, Plan, PlanContext } from '../../../model/planning.ts';
import { sameValue } from '../../../model/value.ts';
import type { ReaderOf } from '../client/reader.ts';
import { transitionsOf } from '../lookup/metadata.ts';
import { destinationOf } from '../lookup/transitions.ts';
import { note } from '../messages.ts';
import { audienceRisk, type CommentExpectation, commentStep, isInternalOn, unusedOn } from './comment.ts';
import { editForm, type FieldsExpectation } from './edit.ts';
import type { Wanted } from './fields/compare.ts';
import { FieldEditor } from './fields/editor.ts';
import { assertEachOnce, choicesFor, withoutEmpty } from './fields/form.ts';
import { restoring } from './fields/restore.ts';
import { fieldSteps, type OwnEndpoint } from './fields/steps.ts';
import { chooseTransition, offered } from './steps/choose-transition.ts';
import { existingKey } from './steps/named-issue.ts';
import { assemble, guardedFromTheStart, isSent } from './steps/planned-step.ts';
import { ALL_FIELDS, awaitsScreens, demand, deniedOnIssue, loadEditable, loadSubject } from './steps/subject.ts';
import { assertFilledIn, transitionStep } from './steps/transition-step.ts';
import type { TransitionExpectation } from './transition-check.ts';
import { Converter } from './values/convert.ts';
import { asWiki } from './values/text.ts';

/**
 * Some workflows require the comment inline, and a transition without a screen drops it. So it goes inline, and a
 * second step posts it only if it did not arrive.
 */
export async function planTransition(
  args: Inputs['jira_issue_transition_append'],
  reader: ReaderOf<'jira_issue_transition_append'>,
  context: PlanContext,
): Promise<Plan<TransitionExpectation | CommentExpectation, 'transitionIssue' | 'addComment'>> {
  const key = existingKey(args.issue_key, context);
  const body = args.comment?.trim() ? await asWiki(args.comment, args.format) : undefined;
  const [subject, available, denied] = await Promise.all([
    loadSubject(args.issue_key, ALL_FIELDS, reader, context),
    key ? transitionsOf(reader, key) : [],
    deniedOnIssue(body && key, reader),
  ]);
  const { issue, target } = subject;
  const comment = body ? { body, isInternal: isInternalOn(issue, args.public) } : undefined;
  const remark = comment ? [commentStep(issue, { ...comment, sentWith: 'transition' })] : [];
  const notes = demand('ADD_COMMENTS', denied, subject);
  if (isSent(context, 'transition')) {
    const summary = note('jira.afterTransition', { issue: issue.key });
    return { target, summary, risk: audienceRisk(comment), ...assemble(remark, context, notes) };
  }

  const chosen = await chooseTransition(args.transition_name, available, subject, reader);
  const { form, name } = chosen;
  const entries = await form.entries(withoutEmpty(args.fields));
  const fields = entries.map(([field]) => field);
  assertEachOnce(fields);
  assertFilledIn(chosen, subject, fields);
  const needsComment = form.fields.some((field) => field.id === 'comment' && field.required);
  if (needsComment && !comment) throw new GateError('input', note('jira.needsComment', { name }));

  const editor = new FieldEditor(new Converter(reader, context, subject.place, args.format), subject);
  const edits = await Promise.all(entries.map(([field, value]) => editor.set(field, value)));
  // A Jira that ignored an inline comment's properties would show it to the customer.
  const inline = comment?.isInternal && !needsComment ? undefined : comment;
  const { risk, ...planned } = await transitionStep(chosen, subject, edits, inline, reader);
  const names = chosen.id ? { transition_name: available.map((transition) => transition.name) } : undefined;
  return {
    target,
    summary: planned.step.label,
    risk: bothRisks(risk, audienceRisk(comment)),
    unused: unusedOn(issue),
    choices: { ...names, ...choicesFor(entries, 'fields') },
    ...assemble([planned, ...remark], context, notes),
  };
}

function bothRisks(one: Plan['risk'], other: Plan['risk']): Plan['risk'] {
  if (!one || !other) return one ?? other;
  return { level: 'high', reason: note('jira.risk.both', { reasons: [one.reason, other.reason] }) };
}

/** Takes a transition that leads back, and restores the fields that the first one set, and its assignee. */
export async function undoTransition(
  finished: Finished<{ wanted?: Wanted[]; kind: string }>,
  reader: ReaderOf<'jira_undo_append'>,
  context: PlanContext,
): Promise<Plan<TransitionExpectation | FieldsExpectation, 'transitionIssue' | 'editIssue' | OwnEndpoint>> {
  const { operation, before, after } = finished;
  const { key } = operation.target;
  const [[subject, current], available] = await Promise.all([
    loadEditable(key, reader, context),
    transitionsOf(reader, key),
  ]);
  const { issue, target, projected } = subject;
  if (!before.status || !sameValue(projected.value('status'), after.status))
    throw new GateError('conflict', note('jira.undo.statusChanged', { issue: issue.key }));
  const status = { id: String(before.status.raw), name: String(before.status.words) };
  const isLater = awaitsScreens(subject);
  const way = isLater ? undefined : available.find(({ to }) => to.id === status.id);
  if (!way && !isLater) {
    const values = { issue: issue.key, status: status.name, choices: offered(available) };
    throw new GateError('input', note('jira.undo.noWayBack', values), 'Take other transitions, one after another.');
  }
  const found = await chooseTransition(way?.id ?? status.name, way ? [way] : [], subject, reader);
  const chosen = { ...found, to: found.to?.id === status.id ? found.to : destinationOf(status) };

  // The screen of a transition that is yet to become available is a guess, so only a resolution is left to it.
  const setsResolution = Boolean(before.resolution?.raw) && chosen.to.isDone;
  const isInline = (id: string) =>
    chosen.form.fields.some((field) => field.id === id) && (id === 'resolution' ? setsResolution : Boolean(way));
  const reactions = ['assignee', 'resolution']
    .filter((field) => after[field])
    .map((field) => ({ field, label: field }));
  const all = [...reactions, ...operation.steps.flatMap(({ expect }) => expect.wanted ?? [])];
  const wanted = [...new Map(all.map((want) => [want.field, want])).values()].filter(
    ({ field }) => field !== 'resolution' || isInline(field),
  );
  const form = await editForm(subject, current, reader, true);
  const { edits, notes } = await restoring(wanted, finished, subject, (id) =>
    (isInline(id) ? chosen.form : form).field(id),
  );
  const inline = edits.filter(({ field }) => isInline(field.id));
  assertFilledIn(
    chosen,
    subject,
    inline.map(({ field }) => field),
  );
  const { risk, ...back } = await transitionStep(chosen, subject, inline, undefined, reader);
  const others = fieldSteps(
    issue,
    edits.filter((edit) => !inline.includes(edit)),
  );
  // A finished issue often cannot be edited.
  const steps = guardedFromTheStart(chosen.to.isDone ? [...others, back] : [back, ...others]);
  const kept = operation.steps.some(({ expect }) => expect.kind === 'comment') ? [note('jira.undo.commentStays')] : [];
  return { target, summary: back.step.label, risk, ...assemble(steps, context, [...notes, ...kept]) };
}
