// What can be done to one field, given values that are already in Jira's shapes.
import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Change, Guard } from '../../../../model/operation.ts';
import { type Effect, EMPTY, type Value } from '../../../../model/value.ts';
import type { Field, IssueEdit } from '../../client/types.ts';
import { kindOf } from '../../lookup/fields.ts';
import { heldIn, listOf, valueIn } from '../../lookup/raw-values.ts';
import { hoursOf, isClosedSprint, sprintIn } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { closingAmong } from '../steps/closing-sprints.ts';
import { AwaitedKey } from '../steps/references.ts';
import type { Subject } from '../steps/subject.ts';
import { type Converted, shapeOf } from '../values/plain.ts';
import type { Wanted } from './compare.ts';
import type { FormField } from './form.ts';

/** What is done to one field: `set` goes in a request's `fields`, and `verbs` in its `update`. */
export interface FieldEdit {
  field: FormField;
  set?: unknown;
  verbs?: Record<string, unknown>[];
  changes: Change[];
  guards: Guard[];
  effects: Effect[];
  wanted: Wanted[];
  notes?: Note[];
}

/** The parts of `timetracking`, and the fields that they read as. */
export const ESTIMATES = [
  { part: 'originalEstimate', id: 'timeoriginalestimate', name: 'Original Estimate' },
  { part: 'remainingEstimate', id: 'timeestimate', name: 'Remaining Estimate' },
];

export const nameOf = ({ id, name }: Field) => ({ field: id, label: name });
export const isSprint = (field: Field) => kindOf(field.schema) === 'gh-sprint';
export const isList = (field: Field) =>
  field.schema?.type === 'array' && !isSprint(field) && kindOf(field.schema) !== 'cascadingselect';

/** As Jira will hold it, or else as it is sent, with any awaited key in words. */
export const foreseen = ({ wire, held }: Converted): unknown => held ?? JSON.parse(JSON.stringify(wire));

/** Without a subject, the field is a new issue's. `exact` is for a value that was built from the one before. */
export function settingTo(
  subject: Pick<Subject, 'projected'> | undefined,
  field: FormField,
  set: unknown,
  value: Value,
  exact?: boolean,
): FieldEdit {
  const name = nameOf(field);
  const projected = subject?.projected;
  return {
    field,
    set,
    changes: [{ ...name, before: (projected?.value(field.id) ?? EMPTY).words, after: value.words }],
    guards: projected ? [projected.guard(field.id, field.name, { exact })] : [],
    effects: [{ field: field.id, value }],
    wanted: [{ ...name, raw: value.raw }],
  };
}

/** Jira's own verbs leave the other members alone, whoever changes them meanwhile, so there is no guard. */
export function changingMembers(field: FormField, added: Converted[], removed: Converted[]): FieldEdit {
  if (added.length > 0) assertTakes(field, 'add');
  if (removed.length > 0) assertTakes(field, 'remove');
  const valuesOf = (members: Converted[]) => members.map((member) => valueIn(field.id, [foreseen(member)]));
  const wordsOf = (members: Converted[]) => valueIn(field.id, members.map(foreseen)).words;
  const sought = (members: Converted[]) => members.map(({ wire, held }) => held ?? wire);
  return {
    field,
    verbs: [...added.map(({ wire }) => ({ add: wire })), ...removed.map(({ wire }) => ({ remove: wire }))],
    changes: [{ ...nameOf(field), before: wordsOf(removed), after: wordsOf(added), members: true }],
    guards: [],
    effects: [{ field: field.id, add: valuesOf(added), remove: valuesOf(removed) }],
    wanted: [{ ...nameOf(field), has: sought(added), lacks: sought(removed) }],
  };
}

const isOpen = (sprint: unknown) => !isClosedSprint(sprint);

/** An issue leaves its open sprint for the new one, and stays listed in the closed ones. */
export function movingToSprint(subject: Subject | undefined, field: FormField, sprint?: Converted): FieldEdit {
  const members = listOf(subject && heldIn(subject.projected.value(field.id)));
  const closing = subject ? closingAmong(members.filter(isOpen), subject) : [];
  const closed = [...listOf(subject?.issue.fields[field.id]).filter(isClosedSprint), ...closing];
  const has = sprint ? [sprint.held ?? { id: sprint.wire, name: `${sprint.wire}`, state: 'future' }] : [];
  const sought = sprint?.wire instanceof AwaitedKey ? [{ ...shapeOf(sprint.held), id: sprint.wire }] : has;
  const staying = [sprint?.wire, ...closing.map(({ id }) => id)];
  const lacks = members.filter((held) => isOpen(held) && !staying.includes(sprintIn(held)?.id));
  return {
    ...settingTo(subject, field, sprint?.wire ?? null, valueIn(field.id, [...closed, ...has])),
    wanted: [{ ...nameOf(field), has: sought, lacks }],
  };
}

/** `seconds` is by the id of the field that each estimate reads as. */
export function estimating(subject: Subject | undefined, field: FormField, seconds: Record<string, number>): FieldEdit {
  const given = ESTIMATES.filter(({ id }) => id in seconds);
  const wire = Object.fromEntries(given.map(({ part, id }) => [part, hoursOf(seconds[id] ?? 0)]));
  const edits = given.map(({ id, name }) => settingTo(subject, { id, name }, undefined, valueIn(id, seconds[id])));
  // `edit` keeps the estimate that is not given.
  const how = subject && field.operations?.includes('edit') ? { verbs: [{ edit: wire }] } : { set: wire };
  return { field, ...how, ...gathered(edits) };
}

export function gathered(edits: FieldEdit[]): Required<Omit<FieldEdit, 'field' | 'set' | 'verbs'>> {
  return {
    changes: edits.flatMap((edit) => edit.changes),
    guards: edits.flatMap((edit) => edit.guards),
    effects: edits.flatMap((edit) => edit.effects),
    wanted: edits.flatMap((edit) => edit.wanted),
    notes: edits.flatMap((edit) => edit.notes ?? []),
  };
}

export function bodyOf(edits: FieldEdit[]): IssueEdit {
  const fields = edits.flatMap(({ field, set, verbs }) => (verbs ? [] : [[field.id, set]]));
  const update = edits.flatMap(({ field, verbs }) => (verbs ? [[field.id, verbs]] : []));
  return {
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    ...(update.length > 0 && { update: Object.fromEntries(update) }),
  };
}

/** Jira ignores a field that has no `set`, and reports success. */
export function assertTakes({ name, operations }: FormField, verb: string): void {
  if (!operations || operations.includes(verb)) return;
  throw new GateError(
    'input',
    operations.length > 0
      ? note('jira.noVerb', { verb, field: name, verbs: operations })
      : note('jira.readOnly', { field: name }),
  );
}
