import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Field, IssueType } from '../client/types.ts';
import { editScreen, likelyScreen, merged, typeIn } from '../lookup/metadata.ts';
import { note } from '../messages.ts';
import type { FieldsExpectation } from './edit.ts';
import { withEpicName } from './fields/create-form.ts';
import { FieldEditor } from './fields/editor.ts';
import { assertEachOnce, assertNoneMissing, Form, withoutEmpty } from './fields/form.ts';
import { fieldSteps, type OwnEndpoint } from './fields/steps.ts';
import { moveUrl } from './move.ts';
import { assemble } from './steps/planned-step.ts';
import { ALL_FIELDS, awaits, loadSubject, type Subject } from './steps/subject.ts';
import { Converter } from './values/convert.ts';

/** The fields follow in a request of their own: they may be on the new type's screen only, and the type may not take. */
export async function planTypeChange(
  args: Inputs['jira_issue_type_change_append'],
  reader: ReaderOf<'jira_issue_type_change_append'>,
  context: PlanContext,
): Promise<Plan<FieldsExpectation, 'editIssue' | OwnEndpoint>> {
  const key = args.issue_key;
  const [subject, current] = await Promise.all([
    loadSubject(key, ALL_FIELDS, reader, context),
    editScreen(reader, key),
  ]);
  const { issue, target, now, projected } = subject;
  const issueTypes =
    (await reader.cached('getStatuses', { params: { project: target.scope } }).catch(unlessUnavailable)) ??
    (await reader.project(target.scope)).issueTypes;
  const type = typeIn({ key: target.scope, issueTypes }, args.target_issue_type);
  const notes = context.completed.includes('type') ? [] : checkChange(subject, type, current, reader);

  const own = await likelyScreen(reader, target.scope, type);
  const title = note('jira.screen.type', { type: type.name });
  const form = new Form(reader, merged(own, current), title, { ownEndpoints: true });
  const given = await form.entries(withoutEmpty(args.fields_mapping));
  assertEachOnce(given.map(([field]) => field));
  const required = new Form(
    reader,
    own.filter(({ id }) => !projected[id]),
    title,
  );
  const entries = withEpicName(required, given, target.title);
  assertNoneMissing(
    required.missing((id) => entries.some(([field]) => field.id === id)),
    note('jira.type', { type: type.name }),
    'fields_mapping',
  );
  const editor = new FieldEditor(new Converter(reader, subject.place), subject);
  const followUps = fieldSteps(issue, await Promise.all(entries.map(([field, value]) => editor.set(field, value))));

  const name = { field: 'issuetype', label: 'Issue Type' };
  const step = {
    key: 'type',
    label: note('jira.changeType', { issue: issue.key, type: type.name }),
    request: request('editIssue', { params: { issue: issue.id }, body: { fields: { issuetype: { id: type.id } } } }),
    // The later fields too, so that drift in one of them stops the operation before any of it is sent.
    guards: [{ ...name, before: now.issuetype ?? null }, ...followUps.flatMap((planned) => planned.step.guards ?? [])],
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
    throw new GateError('input', note('jira.typeAlready', { issue: issue.key, type: type.name }));
  if (Boolean(from?.subtask) !== Boolean(type.subtask)) {
    throw new GateError(
      'input',
      note('jira.cannotConvert', { from: from?.name ?? '', type: type.name, url: reader.urlOf(issue.key) }),
    );
  }
  const warnings = type.subtask ? [note('jira.subtaskType')] : [];
  if (awaits(subject, 'status', 'issuetype')) return [...warnings, CHECKED_LATER];
  if (screen.length === 0)
    throw new GateError('input', note('jira.cannotEdit', { issue: issue.key, status: status?.name ?? '' }));
  // Jira offers only the types that share the issue's workflow and field configuration.
  const offered = screen.find(({ id }) => id === 'issuetype')?.allowedValues;
  const fits =
    (type.statuses?.some(({ id }) => id === status?.id) ?? true) &&
    (type.subtask || !offered || offered.some(({ id }) => id === type.id));
  if (fits) return warnings;
  throw new GateError('input', note('jira.otherWorkflow', { type: type.name, url: moveUrl(reader, issue.id) }));
}
