// What is not an issue and has fields of its own: a comment, a worklog, a version, a sprint.
import { GateError } from '../../../../model/errors.ts';
import type { Reference, Target } from '../../../../model/operation.ts';
import type { NewItem, PlanContext, Projection } from '../../../../model/planning.ts';
import { REFERENCE } from '../../../../model/tool.ts';
import { sameValue } from '../../../../model/value.ts';
import type { Reader } from '../../client/reader.ts';
import type { Project } from '../../client/types.ts';
import { heldIn, valueIn } from '../../lookup/raw-values.ts';
import { sameName } from '../../lookup/values.ts';
import { jiraMessages, note } from '../../messages.ts';
import { gathered, settingTo } from '../fields/field-edit.ts';
import { quoted } from './planned-step.ts';

/** Each has a name in both languages, as `jira.field.<field>`. */
type RecordField = keyof typeof jiraMessages extends infer Code
  ? Code extends `jira.field.${infer Field}`
    ? Field
    : never
  : never;

export type RecordFields = Partial<Record<RecordField, string | string[] | null>>;

export interface JiraRecord {
  target: Target;
  fields: RecordFields;
  /** Set while it is a pending create. */
  item?: NewItem;
}

const labelOf = (field: string) => jiraMessages[`jira.field.${field as RecordField}`].en;

export const guardOn = (projected: Projection, field: RecordField) =>
  projected.guard(field, labelOf(field), { exact: true });

/** What a step needs to set fields. One that stays as it is has only a guard. Without a projection, the record is new. */
export function setting(projected: Projection | undefined, fields: RecordFields, exact?: boolean) {
  const edits = Object.entries(fields).flatMap(([id, held]) => {
    if (held === undefined) return [];
    const value = valueIn(id, held);
    const edit = settingTo(projected && { projected }, { id, name: labelOf(id) }, held, value, exact);
    return sameValue(projected?.value(id), value) ? { ...edit, changes: [], effects: [], wanted: [] } : edit;
  });
  return gathered(edits);
}

export function pendingRecord(item: NewItem): JiraRecord {
  const fields = Object.entries(item.values).map(([field, value]) => [field, heldIn(value)]);
  return { target: item.target, fields: Object.fromEntries(fields), item };
}

/** Says where in a request the record's id belongs, if it is not yet known. */
export function idAt({ item }: JiraRecord, ...at: Reference['at']): Reference[] {
  return item ? [{ kind: 'createdKey', operation: item.operation, step: item.step, as: 'id', at }] : [];
}

/** The name for a new version or sprint, which must tell it from the others. */
export function newNameOf(given: string, others: JiraRecord[], { completed }: PlanContext): string {
  const name = given.trim();
  if (!name || /[\r\n]/.test(name) || REFERENCE.test(name))
    throw new GateError('input', note('jira.notAName', { value: quoted(given) }));
  const twin = completed.length === 0 && others.find(({ target }) => sameName(target.key, name));
  if (twin) throw new GateError('input', note('jira.nameTaken', { name: twin.target.key }));
  return name;
}

export function assertIn(project: string, { target }: NewItem): void {
  if (target.scope !== project)
    throw new GateError('input', note('jira.madeElsewhere', { name: target.key, other: target.scope, project }));
}

/** The target of an operation that creates something in a project. */
export function containerOf({ id, key, name }: Project, reader: Reader): Target {
  return { kind: 'project', id, key, title: name, url: reader.urlOf(key), scope: key, container: true };
}

/** Refuses arguments that the chosen action would silently ignore. */
export function assertUnused<Args>(args: Args, names: (keyof Args & string)[], action: string): void {
  const given = names.filter((name) => args[name] !== undefined);
  if (given.length > 0) throw new GateError('input', note('jira.notForAction', { names: given, action }));
}
