import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { Note } from '../../../model/notes.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import { note } from '../messages.ts';
import { editScreen, likelyScreen, merged, typeIn } from '../metadata.ts';
import { ifOffered, type Reader } from '../reader.ts';
import type { Field, IssueType } from '../types.ts';
import { Converter } from './convert.ts';
import { withEpicName } from './create.ts';
import { FieldEditor } from './field-edits.ts';
import { fieldParts } from './field-steps.ts';
import { assertEachOnce, assertNoneMissing, Form, withoutEmpty } from './form.ts';
import { moveUrl } from './move.ts';
import { assemble, type JiraPlan, refusal } from './parts.ts';
import { ALL_FIELDS, awaits, loadSubject, type Subject } from './subject.ts';

/** The fields follow in a request of their own: they may be on the new type's screen only, and the type may not take. */
export async function planTypeChange(
  args: Inputs['jira_issue_type_change_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  const key = args.issue_key;
  const [subject, current] = await Promise.all([
    loadSubject(key, ALL_FIELDS, reader, context),
    editScreen(reader, key),
  ]);
  const { issue, target, now, projected } = subject;
  const issueTypes =
    (await ifOffered(reader.cached('getStatuses', { params: { project: target.scope } }))) ??
    (await reader.project(target.scope)).issueTypes;
  const type = typeIn({ key: target.scope, issueTypes }, args.target_issue_type);
  const notes = context.completed.includes('type') ? [] : checkChange(subject, type, current, reader);

  const own = await likelyScreen(reader, target.scope, type);
  const form = new Form(reader, merged(own, current), `the screens of a ${type.name}`, { ownRoutes: true });
  const given = await form.slots(withoutEmpty(args.fields_mapping));
  assertEachOnce(given.map(([slot]) => slot));
  const required = new Form(
    reader,
    own.filter(({ id }) => !projected[id]),
    type.name,
  );
  const slots = withEpicName(required, given, target.title);
  assertNoneMissing(
    required.missing((id) => slots.some(([slot]) => slot.id === id)),
    `A ${type.name}`,
    'fields_mapping',
  );
  const editor = new FieldEditor(new Converter(reader, subject.place), subject);
  const followUps = fieldParts(issue, await Promise.all(slots.map(([slot, value]) => editor.set(slot, value))));

  const name = { field: 'issuetype', label: 'Issue Type' };
  const step = {
    key: 'type',
    label: note('jira.changeType', { issue: issue.key, type: type.name }),
    request: request('editIssue', { params: { issue: issue.id }, body: { fields: { issuetype: { id: type.id } } } }),
    // The later fields too, so that drift in one of them stops the operation before any of it is sent.
    guards: [{ ...name, before: now.issuetype ?? null }, ...followUps.flatMap((part) => part.step.guards ?? [])],
    expect: { kind: 'fields' as const, wanted: [{ ...name, is: type.name }] },
  };
  const changes = [{ ...name, before: projected.issuetype ?? null, after: type.name }];
  return {
    target,
    summary: step.label,
    risk: { level: 'high', reason: note('jira.risk.type') },
    ...assemble([{ step, changes }, ...followUps], context, notes),
  };
}

function checkChange(subject: Subject, type: IssueType, screen: Field[], reader: Reader): Note[] {
  const { issue, projected } = subject;
  const { issuetype: from, status } = issue.fields;
  if (projected.issuetype === type.name)
    throw refusal(`${issue.key} is a ${type.name} already, or will be once what is pending has run.`);
  if (Boolean(from?.subtask) !== Boolean(type.subtask)) {
    throw refusal(
      `Jira's API cannot turn a ${from?.name} into a ${type.name}. The user can, with More > Convert at ${reader.urlOf(issue.key)}.`,
    );
  }
  const warnings = type.subtask ? [note('jira.subtaskType')] : [];
  if (awaits(subject, 'status', 'issuetype')) return [...warnings, CHECKED_LATER];
  if (screen.length === 0) throw refusal(`This account cannot edit ${issue.key} while it is ${status?.name}.`);
  // Jira offers only the types that share the issue's workflow and field configuration.
  const offered = screen.find(({ id }) => id === 'issuetype')?.allowedValues;
  const fits =
    (type.statuses?.some(({ id }) => id === status?.id) ?? true) &&
    (type.subtask || !offered || offered.some(({ id }) => id === type.id));
  if (fits) return warnings;
  throw refusal(
    `A ${type.name} has another workflow or field configuration, which Jira's API cannot cross. The user can, at ${moveUrl(reader, issue.id)}.`,
  );
}
