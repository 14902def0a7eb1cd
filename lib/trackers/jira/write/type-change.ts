import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { sameValue, type Value } from '../../../model/value.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Field, IssueType } from '../client/types.ts';
import { likelyScreen, merged, typeIn } from '../lookup/metadata.ts';
import { valueIn } from '../lookup/raw-values.ts';
import { note } from '../messages.ts';
import type { FieldsExpectation } from './edit.ts';
import { withEpicName } from './fields/create-form.ts';
import { FieldEditor } from './fields/editor.ts';
import { settingTo } from './fields/field-edit.ts';
import { assertEachOnce, assertNoneMissing, choicesFor, Form, withoutEmpty } from './fields/form.ts';
import { editStep, fieldSteps, type OwnEndpoint } from './fields/steps.ts';
import { moveUrl } from './move.ts';
import { assemble, guardedFromTheStart, isSent, type PlannedStep } from './steps/planned-step.ts';
import { awaitsScreens, loadEditable, type Subject } from './steps/subject.ts';
import { Converter } from './values/convert.ts';

type TypeStep = PlannedStep<FieldsExpectation, 'editIssue' | OwnEndpoint>;

const RISK: Plan['risk'] = { level: 'high', reason: note('jira.risk.type') };

/** The fields follow in a request of their own: they may be on the new type's screen only, and the type may not take. */
export async function planTypeChange(
  args: Inputs['jira_issue_type_change_append'],
  reader: ReaderOf<'jira_issue_type_change_append'>,
  context: PlanContext,
): Promise<Plan<FieldsExpectation, 'editIssue' | OwnEndpoint>> {
  const [subject, current] = await loadEditable(args.issue_key, reader, context);
  const { issue, target, projected } = subject;
  const issueTypes =
    (await reader.cached('getStatuses', { params: { project: target.scope } }).catch(unlessUnavailable)) ??
    (await reader.project(target.scope)).issueTypes;
  const type = typeIn({ key: target.scope, issueTypes }, args.target_issue_type);
  const notes = isSent(context, 'type') ? [] : checkChange(subject, type, current, reader);

  const own = await likelyScreen(reader, target.scope, type);
  const title = note('jira.screen.type', { type: type.name });
  const form = new Form(reader, merged(own, current), title, { ownEndpoints: true });
  const given = await form.entries(withoutEmpty(args.fields_mapping));
  assertEachOnce(given.map(([field]) => field));
  const required = new Form(
    reader,
    own.filter(({ id, required }) => required && projected.value(id).raw === null),
    title,
  );
  const entries = withEpicName(required, given, target.title);
  assertNoneMissing(
    required.missing((id) => entries.some(([field]) => field.id === id)),
    note('jira.type', { type: type.name }),
    'fields_mapping',
  );
  const editor = new FieldEditor(new Converter(reader, context, subject.place), subject);
  const followUps = fieldSteps(issue, await Promise.all(entries.map(([field, value]) => editor.set(field, value))));

  const change = typeStep(subject, valueIn('issuetype', type));
  return {
    target,
    summary: change.step.label,
    risk: RISK,
    choices: { target_issue_type: (issueTypes ?? []).map(({ name }) => name), ...choicesFor(given, 'fields_mapping') },
    ...assemble(guardedFromTheStart([change, ...followUps]), context, notes),
  };
}

/** Returns to an earlier type, after the steps that put its fields back. */
export function typeBack(subject: Subject, type: Value, first: TypeStep[], notes: Note[], context: PlanContext) {
  const change = typeStep(subject, type);
  const steps = guardedFromTheStart([...first, change]);
  return { target: subject.target, summary: change.step.label, risk: RISK, ...assemble(steps, context, notes) };
}

function typeStep(subject: Subject, type: Value): TypeStep {
  const { issue } = subject;
  const edit = settingTo(subject, { id: 'issuetype', name: 'Issue Type' }, { id: type.raw }, type);
  const label = note('jira.changeType', { issue: issue.key, type: type.words ?? '' });
  return editStep(issue, [edit], 'type', label);
}

function checkChange(subject: Subject, type: IssueType, screen: Field[], reader: Reader): Note[] {
  const { issue, projected } = subject;
  const { issuetype: from, status } = issue.fields;
  if (sameValue(projected.value('issuetype'), valueIn('issuetype', type)))
    throw new GateError('input', note('jira.typeAlready', { issue: issue.key, type: type.name }));
  if (Boolean(from?.subtask) !== Boolean(type.subtask)) {
    throw new GateError(
      'input',
      note('jira.cannotConvert', { from: from?.name ?? '', type: type.name, url: subject.target.url }),
    );
  }
  const warnings = type.subtask ? [note('jira.subtaskType')] : [];
  if (awaitsScreens(subject)) return [...warnings, CHECKED_LATER];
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
