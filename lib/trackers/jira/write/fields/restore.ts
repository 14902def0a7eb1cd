// Putting fields back as they were just before a finished operation was sent.
import { GateError } from '../../../../model/errors.ts';
import { fieldNote, type Note } from '../../../../model/notes.ts';
import type { Finished } from '../../../../model/planning.ts';
import { EMPTY, sameValue, type Value } from '../../../../model/value.ts';
import { heldIn, listOf, valueIn } from '../../lookup/raw-values.ts';
import { isClosedSprint, sprintIn } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import type { Subject } from '../steps/subject.ts';
import { asSent } from '../values/plain.ts';
import { newMembers, type Wanted } from './compare.ts';
import {
  assertTakes,
  changingMembers,
  ESTIMATES,
  estimating,
  type FieldEdit,
  isList,
  isSprint,
  movingToSprint,
  settingTo,
} from './field-edit.ts';
import type { FormField } from './form.ts';

type Values = Pick<Finished, 'before' | 'after'>;

/** The edits that take back `wanted`, and a note on the fields that cannot be. Each is of what really changed. */
export async function restoring(
  wanted: Wanted[],
  { before, after }: Values,
  subject: Subject,
  fieldCalled: (id: string) => Promise<FormField>,
): Promise<{ edits: FieldEdit[]; notes: Note[] }> {
  const left = wanted.filter(({ field }) => !after[field]);
  const edits: FieldEdit[] = [];
  const seconds: Record<string, number> = {};
  for (const want of wanted) {
    const [old = EMPTY, ours] = [before[want.field], after[want.field]];
    if (!ours || sameValue(old, ours)) continue;
    if (ESTIMATES.some(({ id }) => id === want.field)) {
      if (old.raw === null) left.push(want);
      else seconds[want.field] = Number(old.raw);
      continue;
    }
    const field = await fieldCalled(want.field);
    if (want.has && !isSprint(field)) edits.push(restoringMembers(field, old, ours, subject));
    else if (field.required && old.raw === null) left.push(want);
    else edits.push(restoringValue(field, old, subject));
  }
  if (Object.keys(seconds).length > 0) edits.push(estimating(subject, await fieldCalled('timetracking'), seconds));
  const fields = left.map((want) => fieldNote('jira', want));
  return { edits, notes: fields.length > 0 ? [note('jira.undo.fieldsLeft', { fields })] : [] };
}

function restoringValue(field: FormField, old: Value, subject: Subject): FieldEdit {
  assertTakes(field, 'set');
  const members = listOf(heldIn(old));
  if (!isSprint(field)) {
    const wires = members.map((member) => asSent(field, member).wire);
    return settingTo(subject, field, isList(field) || Array.isArray(old.raw) ? wires : (wires[0] ?? null), old);
  }
  const open = sprintIn(members.find((member) => !isClosedSprint(member)));
  return movingToSprint(subject, field, open && { wire: open.id, held: open });
}

/** Other members may have changed since, and are left alone. */
function restoringMembers(field: FormField, old: Value, ours: Value, subject: Subject): FieldEdit {
  const [added, removed] = [newMembers(field.id, heldIn(ours), old), newMembers(field.id, heldIn(old), ours)];
  const now = new Set(listOf(subject.projected.peek(field.id).raw).map((raw) => JSON.stringify([raw])));
  const isThere = (member: unknown) => now.has(JSON.stringify(valueIn(field.id, [member]).raw));
  if (!added.every(isThere) || removed.some(isThere))
    throw new GateError('conflict', note('jira.undo.membersChanged', { field: field.name, issue: subject.issue.key }));
  const sent = (members: unknown[]) => members.map((member) => asSent(field, member));
  return changingMembers(field, sent(removed), sent(added));
}
