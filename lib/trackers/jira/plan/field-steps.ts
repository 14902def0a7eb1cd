import { request } from '../../../../generated/jira/client.ts';
import { fieldNote } from '../../../model/notes.ts';
import type { Step } from '../../../model/operation.ts';
import { note } from '../messages.ts';
import type { User } from '../types.ts';
import { bodyOf, type FieldEdit, gathered } from './field-edits.ts';
import type { Slot } from './form.ts';
import { type Handle, keyAt, type Part } from './parts.ts';

type Sending = Pick<Step, 'request' | 'references'>;

export const stepKeyOf = ({ route, id }: Slot) => (route ? id : 'fields');

/** One request for all that is on the screen, then one for each field that has to go by its own route. */
export function fieldParts(issue: Handle, edits: FieldEdit[]): Part[] {
  const onScreen = edits.filter(({ slot }) => !slot.route);
  const together = { request: request('editIssue', { params: { issue: issue.id }, body: bodyOf(onScreen) }) };
  return [...(onScreen.length > 0 ? [partOf(issue, 'fields', onScreen, together)] : []), ...routedParts(issue, edits)];
}

export function routedParts(issue: Handle, edits: FieldEdit[]): Part[] {
  const prefix = issue.createdBy ? `${issue.createdBy} ` : '';
  return edits
    .filter(({ slot }) => slot.route)
    .map((edit) => partOf(issue, prefix + stepKeyOf(edit.slot), [edit], routed(issue, edit)));
}

export function editNote(issue: Handle, edits: FieldEdit[]) {
  const fields = gathered(edits).changes.map((change) => fieldNote('jira', change));
  return issue.createdBy ? note('jira.editNew', { fields }) : note('jira.edit', { fields, issue: issue.key });
}

function partOf(issue: Handle, key: string, edits: FieldEdit[], sending: Sending): Part {
  const { changes, guards, wanted, notes } = gathered(edits);
  const expect = { kind: 'fields' as const, createdBy: issue.createdBy, wanted };
  return { step: { key, label: editNote(issue, edits), ...sending, guards, expect }, changes, notes };
}

function routed(issue: Handle, { slot, set }: FieldEdit): Sending {
  if (slot.route === 'assignee') {
    const body = { name: (set as User | null)?.name ?? null };
    return {
      request: request('assignIssue', { params: { issue: issue.id }, body }),
      references: keyAt(issue, 'params', 'issue'),
    };
  }
  const body = { issues: [issue.key] };
  const references = keyAt(issue, 'body', 'issues', 0);
  if (slot.route === 'gh-epic-link')
    return { request: request('putInEpic', { params: { epic: String(set ?? 'none') }, body }), references };
  if (set === null) return { request: request('putInBacklog', { body }), references };
  return { request: request('putInSprint', { params: { sprint: String(set) }, body }), references };
}
