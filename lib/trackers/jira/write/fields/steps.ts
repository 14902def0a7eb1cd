import { request } from '../../../../../generated/jira/client.ts';
import { fieldNote, type Note } from '../../../../model/notes.ts';
import type { Step } from '../../../../model/operation.ts';
import type { User } from '../../client/types.ts';
import { note } from '../../messages.ts';
import type { FieldsExpectation } from '../edit.ts';
import type { PlannedStep } from '../steps/planned-step.ts';
import { AwaitedKey, type IssueRef, keyAt } from '../steps/references.ts';
import { bodyOf, type FieldEdit, gathered } from './field-edit.ts';
import type { FormField } from './form.ts';

/** For the fields that can be set without being on a screen. */
export type OwnEndpoint = 'assignIssue' | 'putInEpic' | 'putInSprint' | 'putInBacklog';

type Sending<Endpoint extends string> = Pick<Step<unknown, Endpoint>, 'request' | 'references'>;

export const stepKeyOf = ({ ownEndpoint, id }: FormField) => (ownEndpoint ? id : 'fields');

/** One request for all that is on the screen, then one for each field that has to go by its own endpoint. */
export function fieldSteps(
  issue: IssueRef,
  edits: FieldEdit[],
): PlannedStep<FieldsExpectation, 'editIssue' | OwnEndpoint>[] {
  const onScreen = edits.filter(({ field }) => !field.ownEndpoint);
  return [...(onScreen.length > 0 ? [editStep(issue, onScreen)] : []), ...ownEndpointSteps(issue, edits)];
}

export function editStep(issue: IssueRef, edits: FieldEdit[], key = 'fields', label?: Note) {
  const sending = {
    request: request('editIssue', { params: { issue: issue.id }, body: bodyOf(edits) }),
    references: keyAt(issue, 'params', 'issue'),
  };
  return stepOf(issue, key, edits, sending, label);
}

export function ownEndpointSteps(issue: IssueRef, edits: FieldEdit[]): PlannedStep<FieldsExpectation, OwnEndpoint>[] {
  const prefix = issue.createdBy ? `${issue.createdBy} ` : '';
  return edits
    .filter(({ field }) => field.ownEndpoint)
    .map((edit) => stepOf(issue, prefix + stepKeyOf(edit.field), [edit], toOwnEndpoint(issue, edit)));
}

export function editNote(issue: IssueRef, edits: Pick<FieldEdit, 'changes'>[]) {
  const fields = edits.flatMap(({ changes }) => changes).map((change) => fieldNote('jira', change));
  return issue.createdBy ? note('jira.editNew', { fields }) : note('jira.edit', { fields, issue: issue.key });
}

function stepOf<Endpoint extends string>(
  issue: IssueRef,
  key: string,
  edits: FieldEdit[],
  sending: Sending<Endpoint>,
  label = editNote(issue, edits),
): PlannedStep<FieldsExpectation, Endpoint> {
  const { changes, guards, effects, wanted, notes } = gathered(edits);
  const expect = { kind: 'fields' as const, createdBy: issue.createdBy, wanted };
  // Effects are on the operation's target, which an issue that it creates is not.
  const step = { key, label, ...sending, guards, effects: issue.createdBy ? [] : effects, expect };
  return { step, changes, notes };
}

function toOwnEndpoint(issue: IssueRef, { field, set }: FieldEdit): Sending<OwnEndpoint> {
  if (field.ownEndpoint === 'assignee') {
    const body = { name: (set as User | null)?.name ?? null };
    return {
      request: request('assignIssue', { params: { issue: issue.id }, body }),
      references: keyAt(issue, 'params', 'issue'),
    };
  }
  const body = { issues: [issue.key] };
  const parameter = field.ownEndpoint === 'gh-epic-link' ? 'epic' : 'sprint';
  const awaited = set instanceof AwaitedKey ? set : undefined;
  const references = [...keyAt(issue, 'body', 'issues', 0), ...(awaited?.at('params', parameter) ?? [])];
  const id = awaited?.issue.id ?? String(set ?? 'none');
  if (parameter === 'epic') return { request: request('putInEpic', { params: { epic: id }, body }), references };
  if (set === null) return { request: request('putInBacklog', { body }), references };
  return { request: request('putInSprint', { params: { sprint: id }, body }), references };
}
