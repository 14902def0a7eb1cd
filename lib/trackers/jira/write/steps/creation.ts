import { request } from '../../../../../generated/jira/client.ts';
import type { Making } from '../../../../model/operation.ts';
import { applied, EMPTY, plainValue } from '../../../../model/value.ts';
import type { IssueType, Project } from '../../client/types.ts';
import { kindOf } from '../../lookup/fields.ts';
import { valueIn } from '../../lookup/raw-values.ts';
import { note } from '../../messages.ts';
import type { CreateExpectation } from '../create-check.ts';
import type { FieldsExpectation } from '../edit.ts';
import { bodyOf, type FieldEdit, gathered } from '../fields/field-edit.ts';
import type { Form } from '../fields/form.ts';
import { type OwnEndpoint, ownEndpointSteps } from '../fields/steps.ts';
import type { Outline } from './named-issue.ts';
import { addition, type PlannedStep } from './planned-step.ts';
import { AwaitedKey, type IssueRef, keyAt, newIssue } from './references.ts';

export type CreationStep = PlannedStep<CreateExpectation | FieldsExpectation, 'createIssue' | OwnEndpoint>;

export interface Creation {
  key: string;
  project: string;
  type: IssueType;
  parent?: IssueRef;
  form: Form;
  edits: FieldEdit[];
}

/** The issue as it will be, for the operations that build on it. */
export function makingOf({ key: step, type, form, edits }: Creation, project: Project | undefined): Making {
  const values = Object.fromEntries([
    ...form.fields.flatMap(({ id, defaultValue }) => (defaultValue ? [[id, valueIn(id, defaultValue)]] : [])),
    ...gathered(edits).effects.map((effect) => [effect.field, applied(effect, EMPTY)]),
    ['issuetype', valueIn('issuetype', type)],
    // Jira does not say which status a workflow starts in.
    ['status', plainValue('(as created)')],
  ]);
  const title = String(values.summary?.words);
  const epicNames = edits.filter(({ field }) => kindOf(field.schema) === 'gh-epic-label');
  const details: Outline = {
    fields: {
      summary: title,
      issuetype: { id: type.id, name: type.name, subtask: type.subtask },
      project: project && {
        id: project.id,
        key: project.key,
        name: project.name,
        projectTypeKey: project.projectTypeKey,
      },
      ...Object.fromEntries(epicNames.map(({ field, set }) => [field.id, set])),
    },
    schema: Object.fromEntries(epicNames.map(({ field }) => [field.id, field.schema ?? {}])),
  };
  return { kind: 'issue', step, title, values, details };
}

/** The request that creates an issue, then those for any fields that its create screen lacks. */
export function creationSteps({ key, project, type, parent, edits }: Creation): [CreationStep, ...CreationStep[]] {
  const onScreen = edits.filter(({ field }) => !field.ownEndpoint);
  const { changes, wanted, notes } = gathered(onScreen);
  const fields = {
    project: { key: project },
    issuetype: { id: type.id },
    ...(parent && { parent: { key: parent.key } }),
    ...bodyOf(onScreen).fields,
  };
  const summary = String(onScreen.find(({ field }) => field.id === 'summary')?.set);
  const named = parent && !parent.createdBy ? [parent] : [];
  const placed = named.map(({ id, key, awaited }) => ({
    field: 'parent',
    label: 'Parent',
    ...(awaited ? { contains: { key: new AwaitedKey({ id, key, awaited }) } } : { raw: id }),
  }));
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
    ...named.map((issue) => addition('parent', 'Parent', issue.key)),
  ];
  return [{ step, changes: [...placing, ...changes], notes }, ...ownEndpointSteps(newIssue(key), edits)];
}
