import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { kindOf } from '../fields.ts';
import { projectOf } from '../keys.ts';
import { note } from '../messages.ts';
import { createScreen, typeIn } from '../metadata.ts';
import type { Reader } from '../reader.ts';
import type { IssueType, Project } from '../types.ts';
import { sameName } from '../values.ts';
import { Converter } from './convert.ts';
import { bodyOf, type FieldEdit, FieldEditor, gathered } from './field-edits.ts';
import { routedParts } from './field-steps.ts';
import { assertEachOnce, assertNoneMissing, Form, permissionsFor, type Slot, withoutEmpty } from './form.ts';
import { addition, assemble, type Handle, type JiraPlan, keyAt, newIssue, type Part, refusal } from './parts.ts';
import { deniedOn } from './subject.ts';
import { readTextFile } from './text.ts';

export interface Creation {
  key: string;
  project: string;
  type: IssueType;
  parent?: Handle;
  edits: FieldEdit[];
}

export async function planCreate(
  args: Inputs['jira_issue_create_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  const { summary, priority, assignee, description_file: file } = args;
  if (file && args.description) throw refusal('Give description or description_file, not both.');
  const project = await reader.project(args.project_key);
  const type = typeIn(project, args.issue_type);
  const converter = new Converter(reader, { project: project.key }, args.format);

  const extras = Object.entries(withoutEmpty(args.extra_fields));
  const givenParent = extras.find(([name]) => sameName(name, 'parent'));
  const [form, parent, description] = await Promise.all([
    createForm(reader, project.key, type),
    parentOf(args.parent_key ?? givenParent?.[1], project, type, converter),
    file ? readTextFile(file, context) : args.description,
  ]);
  const slots = [
    ...(await form.slots(
      withoutEmpty({ summary, description: description?.trim() && description, priority, assignee }),
    )),
    ...(await form.slots(Object.fromEntries(extras.filter((entry) => entry !== givenParent)))),
  ];
  assertEachOnce(slots.map(([slot]) => slot));
  const filled = withEpicName(form, slots, summary);
  assertNoneMissing(
    form.missing((id) => filled.some(([slot]) => slot.id === id)),
    `A ${type.name} in ${project.key}`,
    'extra_fields',
  );

  await assertRoutesOpen(
    filled.map(([slot]) => slot),
    project.key,
    reader,
  );

  const editor = new FieldEditor(converter);
  const edits = await Promise.all(filled.map(([slot, value]) => editor.set(slot, value)));
  const parts = creationParts({ key: 'create', project: project.key, type, parent, edits });
  return {
    target: {
      kind: 'project',
      id: project.id,
      key: project.key,
      title: project.name,
      url: reader.urlOf(project.key),
      scope: project.key,
      container: true,
    },
    summary: parts[0].step.label,
    ...assemble(parts, context),
  };
}

export async function createForm(reader: Reader, project: string, type: IssueType): Promise<Form> {
  return new Form(
    reader,
    await createScreen(reader, project, type),
    `the create screen of a ${type.name} in ${project}`,
    { ownRoutes: true },
  );
}

/** A field is often off the screen because the account may not set it. The issue would then be left half made. */
export async function assertRoutesOpen(slots: Slot[], projectKey: string, reader: Reader): Promise<void> {
  const needed = permissionsFor(slots);
  const denied = needed.length > 0 ? await deniedOn({ projectKey }, reader) : [];
  const lacking = needed.find((permission) => denied.includes(permission));
  if (!lacking) return;
  throw englishOnly(
    'denied',
    `This account lacks the permission ${lacking} in ${projectKey}. Leave that field out, or ask a Jira administrator.`,
  );
}

/** Jira requires an Epic Name, which people nearly always make the same as the summary. */
export function withEpicName(form: Form, slots: [Slot, unknown][], summary: string): [Slot, unknown][] {
  const missing = form.missing((id) => slots.some(([slot]) => slot.id === id));
  const epicName = missing.find(({ schema }) => kindOf(schema) === 'gh-epic-label');
  return epicName ? [...slots, [epicName, summary]] : slots;
}

/** The request that creates an issue, then those for any fields that its create screen lacks. */
export function creationParts({ key, project, type, parent, edits }: Creation): [Part, ...Part[]] {
  const onScreen = edits.filter(({ slot }) => !slot.route);
  const { changes, wanted, notes } = gathered(onScreen);
  const fields = {
    project: { key: project },
    issuetype: { id: type.id },
    ...(parent && { parent: { key: parent.key } }),
    ...bodyOf(onScreen).fields,
  };
  const summary = String(onScreen.find(({ slot }) => slot.id === 'summary')?.set);
  const placed = parent && !parent.createdBy ? [{ field: 'parent', label: 'Parent', is: parent.key }] : [];
  const step = {
    key,
    label: note('jira.create', { type: type.name, project, summary }),
    request: request('createIssue', { body: { fields } }),
    references: parent && keyAt(parent, 'body', 'fields', 'parent', 'key'),
    creates: true,
    expect: { kind: 'create' as const, project, typeId: type.id, summary, wanted: [...placed, ...wanted] },
  };
  const placing = [
    addition('issuetype', 'Issue Type', type.name),
    ...placed.map(({ field, label, is }) => addition(field, label, is)),
  ];
  return [{ step, changes: [...placing, ...changes], notes }, ...routedParts(newIssue(key), edits)];
}

async function parentOf(
  given: unknown,
  project: Project,
  type: IssueType,
  converter: Converter,
): Promise<Handle | undefined> {
  if (given === undefined && !type.subtask) return undefined;
  if (given === undefined) throw refusal(`A ${type.name} needs parent_key.`);
  if (!type.subtask) {
    const types = project.issueTypes?.filter(({ subtask }) => subtask).map(({ name }) => name);
    throw refusal(
      `A ${type.name} has no parent. Choose a sub-task type (${types?.join(', ')}), or set Epic Link in extra_fields.`,
    );
  }
  const parent = await converter.issue(given, ['issuetype']);
  if (projectOf(parent) !== project.key)
    throw refusal(`${parent.key} is not in ${project.key}, and a sub-task lives in its parent's project.`);
  if (parent.fields.issuetype?.subtask) throw refusal(`${parent.key} is a sub-task itself, so it cannot have any.`);
  return parent;
}
