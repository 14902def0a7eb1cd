import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Destination } from '../expectation.ts';
import { note } from '../messages.ts';
import { transitionsOf } from '../metadata.ts';
import type { Reader } from '../reader.ts';
import { destinationOf } from '../transitions.ts';
import { commentPart } from './comment.ts';
import { Converter } from './convert.ts';
import { bodyOf, FieldEditor, gathered } from './field-edits.ts';
import { assertEachOnce, assertNoneMissing, withoutEmpty } from './form.ts';
import { addition, assemble, type JiraPlan, type Part, refusal } from './parts.ts';
import { type Route, routeFor } from './route.ts';
import { ALL_FIELDS, demand, deniedOn, loadSubject, type Subject } from './subject.ts';
import { asWiki } from './text.ts';

type Args = Inputs['jira_issue_transition_append'];

/**
 * Some workflows require the comment inline, and a transition without a screen drops it. So it goes inline, and a
 * second step posts it only if it did not arrive.
 */
export async function planTransition(args: Args, reader: Reader, context: PlanContext): Promise<JiraPlan> {
  const key = args.issue_key;
  const comment = args.comment?.trim() ? await asWiki(args.comment, args.format) : undefined;
  const [subject, available, denied] = await Promise.all([
    loadSubject(key, ALL_FIELDS, reader, context),
    transitionsOf(reader, key),
    comment ? deniedOn({ issueKey: key }, reader) : [],
  ]);
  const { issue, target } = subject;
  const remark = comment ? [commentPart(issue, { body: comment, sentWith: 'transition' })] : [];
  const notes = demand('ADD_COMMENTS', denied, subject);
  if (context.completed.includes('transition')) {
    return { target, summary: note('jira.afterTransition', { issue: issue.key }), ...assemble(remark, context, notes) };
  }

  const route = await routeFor(args.transition_name, available, subject, reader);
  const part = await transitionPart(route, subject, args, comment, reader);
  return {
    target,
    summary: part.step.label,
    risk: riskOf(subject, route.to, part),
    ...assemble([part, ...remark], context, notes),
  };
}

async function transitionPart(
  { id, name, to, form }: Route,
  subject: Subject,
  args: Args,
  comment: string | undefined,
  reader: Reader,
): Promise<Part> {
  const { issue, now, projected } = subject;
  const slots = await form.slots(withoutEmpty(args.fields));
  assertEachOnce(slots.map(([slot]) => slot));
  const sends = [...slots.map(([slot]) => slot.id), ...(comment ? ['comment'] : [])];
  assertNoneMissing(
    form.missing((field) => sends.includes(field) || Boolean(projected[field])),
    `"${name}"`,
    'fields',
  );
  if (!comment && form.fields.some((field) => field.id === 'comment' && field.required))
    throw refusal(`"${name}" requires a comment.`);

  const editor = new FieldEditor(new Converter(reader, subject.place, args.format), subject);
  const edits = await Promise.all(slots.map(([slot, value]) => editor.set(slot, value)));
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

function riskOf(subject: Subject, to: Destination | undefined, { changes }: Part): JiraPlan['risk'] {
  if (!to) return { level: 'high', reason: note('jira.risk.unknownStatus') };
  if (to.isDone || changes.some(({ field }) => field === 'resolution'))
    return { level: 'high', reason: note('jira.risk.finishes') };
  return wasDone(subject) ? { level: 'high', reason: note('jira.risk.reopens') } : undefined;
}
