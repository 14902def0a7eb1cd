import { isEmpty } from '../../shared/reply.ts';
import { findField, kindOf, unknownField } from '../fields.ts';
import type { Reader } from '../reader.ts';
import type { Field } from '../types.ts';
import { wordsOf } from '../values.ts';
import { few, refusal } from './parts.ts';

/** Fields that are not edited, and where to go instead. */
const OTHER_TOOLS: Record<string, string> = {
  status: 'use jira_issue_transition_append',
  issuetype: 'use jira_issue_type_change_append, or issue_type when creating',
  project: 'use jira_issue_move_append, or project_key when creating',
  comment: 'use jira_comment_add_append. Comments are never changed or deleted',
  attachment: 'use jira_attachment_add_append. Attachments are never deleted',
  worklog: 'use jira_worklog_add_append. Worklogs are never changed or deleted',
  issuelinks: 'use jira_issuelink_add_append. Links are never deleted',
  subtasks: 'create a sub-task with parent_key',
  parent: "Jira's API sets it only when creating a sub-task",
};
const ESTIMATES = {
  originalEstimate: /^(time)?original[ _]?estimate$/i,
  remainingEstimate: /^(remaining[ _]?|time)estimate$/i,
};

const ROUTE_PERMISSIONS = { assignee: 'ASSIGN_ISSUES', 'gh-sprint': 'SCHEDULE_ISSUES', 'gh-epic-link': 'EDIT_ISSUES' };

/** A field to fill in. `route` is the endpoint of its own that it needs, when it is not on the screen. */
export interface Slot extends Field {
  route?: 'assignee' | 'gh-sprint' | 'gh-epic-link';
}

export const isEditable = ({ id }: Field) => !Object.hasOwn(OTHER_TOOLS, id);

/** The fields of one screen, by the names that an agent uses for them. */
export class Form {
  constructor(
    private readonly reader: Reader,
    readonly fields: Field[],
    /** Ends "is not on …". */
    private readonly title: string,
    /** `mayChange`: a pending operation could put any field on it. `ownRoutes`: some fields can go around it. */
    private readonly rules: { mayChange?: boolean; ownRoutes?: boolean } = {},
  ) {}

  async slots(values: Record<string, unknown> = {}): Promise<[Slot, unknown][]> {
    return Promise.all(
      few(withEstimates(values), 'fields').map(
        async ([name, value]): Promise<[Slot, unknown]> => [await this.slot(name), value],
      ),
    );
  }

  async slot(name: string): Promise<Slot> {
    const onScreen = findField(this.fields, name);
    const field = onScreen ?? findField(await this.reader.cached('getFields', {}), name);
    const id = field?.id ?? name.toLowerCase();
    if (Object.hasOwn(OTHER_TOOLS, id))
      throw refusal(`${field?.name ?? name} is not set as a field here: ${OTHER_TOOLS[id]}.`);
    if (!field)
      throw unknownField(
        name,
        this.fields.length > 0 ? this.fields.filter(isEditable) : await this.reader.cached('getFields', {}),
      );
    if (onScreen) return onScreen;

    const route = routeOf(field);
    if (route && this.rules.ownRoutes) return { ...field, route };
    if (this.rules.mayChange) return field;
    const offered = this.fields.filter(isEditable).map((other) => other.name);
    const hint =
      offered.length > 0 ? `It has: ${offered.join(', ')}.` : 'It has no fields for this account, in this status.';
    throw refusal(`${field.name} (${field.id}) is not on ${this.title}, so Jira would refuse it. ${hint}`);
  }

  /** The required fields that have no value yet, and no default. */
  missing(hasValue: (id: string) => boolean): Field[] {
    // Jira calls the reporter required, and then fills it in by itself.
    return this.fields.filter(
      (field) =>
        field.required && !field.hasDefaultValue && isEditable(field) && field.id !== 'reporter' && !hasValue(field.id),
    );
  }
}

export function routeOf({ id, schema }: Field): Slot['route'] {
  const kind = id === 'assignee' ? id : kindOf(schema);
  return kind === 'assignee' || kind === 'gh-sprint' || kind === 'gh-epic-link' ? kind : undefined;
}

/** What the fields that go around a screen need. */
export function permissionsFor(slots: Slot[]): string[] {
  return slots.flatMap(({ route }) => (route ? ROUTE_PERMISSIONS[route] : []));
}

export function assertNoneMissing(missing: Field[], what: string, parameter: string): void {
  if (missing.length === 0) return;
  const described = missing.map(({ name, allowedValues = [] }) =>
    allowedValues.length > 0 ? `${name} (${allowedValues.slice(0, 20).map(wordsOf).join(', ')})` : name,
  );
  throw refusal(
    `${what} requires ${described.join('; ')}. Give ${missing.length > 1 ? 'them' : 'it'} in ${parameter}.`,
  );
}

export function assertEachOnce(fields: Field[]): void {
  const twice = fields.find(({ id }, index) => fields.findIndex((other) => other.id === id) < index);
  if (twice) throw refusal(`${twice.name} is given twice. Give each field once.`);
}

/** Where nothing is overwritten, an empty value is simply not given. */
export function withoutEmpty(values: Record<string, unknown> = {}): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isEmpty(value)));
}

/** The two estimates read as fields of their own, and are written as parts of `timetracking`. */
function withEstimates(values: Record<string, unknown>): [string, unknown][] {
  const partOf = (name: string) => Object.entries(ESTIMATES).find(([, spelling]) => spelling.test(name))?.[0];
  const entries = Object.entries(values);
  const parts = entries.filter(([name]) => partOf(name)).map(([name, value]) => [partOf(name), value]);
  const others = entries.filter(([name]) => !partOf(name));
  return parts.length > 0 ? [...others, ['timetracking', Object.fromEntries(parts)]] : others;
}
