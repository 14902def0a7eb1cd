import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { ReaderOf } from '../client/reader.ts';
import type { IssueType, Project } from '../client/types.ts';
import { typeIn } from '../lookup/metadata.ts';
import { sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { CreateExpectation } from './create-check.ts';
import type { FieldsExpectation } from './edit.ts';
import { assertMaySet, createForm, withEpicName } from './fields/create-form.ts';
import { FieldEditor } from './fields/editor.ts';
import { assertEachOnce, assertNoneMissing, choicesFor, withoutEmpty } from './fields/form.ts';
import type { OwnEndpoint } from './fields/steps.ts';
import { creationSteps, makingOf } from './steps/creation.ts';
import { projectOfNamed } from './steps/named-issue.ts';
import { assemble } from './steps/planned-step.ts';
import { containerOf } from './steps/records.ts';
import type { IssueRef } from './steps/references.ts';
import { Converter } from './values/convert.ts';
import { readTextFile } from './values/text.ts';

export async function planCreate(
  args: Inputs['jira_issue_create_append'],
  reader: ReaderOf<'jira_issue_create_append'>,
  context: PlanContext,
): Promise<Plan<CreateExpectation | FieldsExpectation, 'createIssue' | OwnEndpoint>> {
  const { summary, priority, assignee, description_file: file } = args;
  if (file && args.description) throw new GateError('input', note('jira.twoDescriptions'));
  const project = await reader.project(args.project_key);
  const type = typeIn(project, args.issue_type);
  const converter = new Converter(reader, context, { project: project.key }, args.format);

  const extras = Object.entries(withoutEmpty(args.extra_fields));
  const givenParent = extras.find(([name]) => sameName(name, 'parent'));
  const [form, parent, description] = await Promise.all([
    createForm(reader, project.key, type),
    parentOf(args.parent_key ?? givenParent?.[1], project, type, converter),
    file ? readTextFile(file, context) : args.description,
  ]);
  const own = await form.entries(
    withoutEmpty({ summary, description: description?.trim() && description, priority, assignee }),
  );
  const others = await form.entries(Object.fromEntries(extras.filter((entry) => entry !== givenParent)));
  const entries = [...own, ...others];
  assertEachOnce(entries.map(([field]) => field));
  const filled = withEpicName(form, entries, summary);
  assertNoneMissing(
    form.missing((id) => filled.some(([field]) => field.id === id)),
    note('jira.typeInProject', { type: type.name, project: project.key }),
    'extra_fields',
  );

  await assertMaySet(
    filled.map(([field]) => field),
    project.key,
    reader,
  );

  const editor = new FieldEditor(converter);
  const edits = await Promise.all(filled.map(([field, value]) => editor.set(field, value)));
  const creation = { key: 'create', project: project.key, type, parent, form, edits };
  const steps = creationSteps(creation);
  const types = project.issueTypes?.filter(({ subtask }) => subtask === type.subtask) ?? [];
  return {
    target: containerOf(project, reader),
    summary: steps[0].step.label,
    makes: makingOf(creation, project),
    choices: { issue_type: types.map(({ name }) => name), ...choicesFor(own), ...choicesFor(others, 'extra_fields') },
    ...assemble(steps, context),
  };
}

async function parentOf(
  given: unknown,
  project: Project,
  type: IssueType,
  converter: Converter,
): Promise<IssueRef | undefined> {
  if (given === undefined && !type.subtask) return undefined;
  if (given === undefined) throw new GateError('input', note('jira.needsParent', { type: type.name }));
  if (!type.subtask) {
    const types = project.issueTypes?.filter(({ subtask }) => subtask).map(({ name }) => name);
    throw new GateError(
      'input',
      note('jira.takesNoParent', { type: type.name }),
      `Choose a sub-task type (${types?.join(', ')}), or set Epic Link in extra_fields.`,
    );
  }
  const parent = await converter.issue(given, ['issuetype']);
  if (projectOfNamed(parent) !== project.key)
    throw new GateError('input', note('jira.parentElsewhere', { parent: parent.key, project: project.key }));
  if (parent.fields.issuetype?.subtask)
    throw new GateError('input', note('jira.parentIsSubtask', { parent: parent.key }));
  return parent;
}
