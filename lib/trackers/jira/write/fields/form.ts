import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import { isEmpty } from '../../../shared/reply.ts';
import type { Reader } from '../../client/reader.ts';
import type { Field } from '../../client/types.ts';
import { findField, kindOf, knownAs, unknownField } from '../../lookup/fields.ts';
import { wordsOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { withinLimit } from '../steps/planned-step.ts';
import { ESTIMATES } from './field-edit.ts';
import { namesWatchers } from './irremovable.ts';

/** Fields that are not edited, and where to go instead. */
const OTHER_TOOLS: Record<string, string> = {
  status: 'Use jira_issue_transition_append.',
  issuetype: 'Use jira_issue_type_change_append, or issue_type when creating.',
  project: 'Use jira_issue_move_append, or project_key when creating.',
  comment: 'Use jira_comment_add_append, or jira_comment_worklog_edit_append for your own. None is ever deleted.',
  attachment: 'Use jira_attachment_add_append. Attachments are never deleted.',
  worklog: 'Use jira_worklog_add_append, or jira_comment_worklog_edit_append for your own. None is ever deleted.',
  issuelinks: 'Add one with jira_issuelink_add_append. Removing one cannot be done.',
  watches: 'Add one with `add: {"watchers": ["login"]}` of jira_field_update_append. Removing one cannot be done.',
  subtasks: 'Create a sub-task with parent_key.',
  parent: "Jira's API sets it only when creating a sub-task.",
};

const MOST_CHOICES = 200;

const OWN_ENDPOINT_PERMISSIONS = {
  assignee: 'ASSIGN_ISSUES',
  'gh-sprint': 'SCHEDULE_ISSUES',
  'gh-epic-link': 'EDIT_ISSUES',
};

/** A field to fill in. `ownEndpoint` is set when it is not on the screen, and has to go around it. */
export interface FormField extends Field {
  ownEndpoint?: 'assignee' | 'gh-sprint' | 'gh-epic-link';
  /** What the call named it. */
  givenAs?: string;
}

const isEditable = ({ id }: Field) => !Object.hasOwn(OTHER_TOOLS, id);

/** The fields of one screen, by the names that an agent uses for them. */
export class Form {
  constructor(
    private readonly reader: Reader<'getFields'>,
    readonly fields: Field[],
    /** Ends "is not on …". */
    private readonly title: Note,
    /** `mayChange`: a pending operation could put any field on it. `ownEndpoints`: some fields can go around it. */
    private readonly rules: { mayChange?: boolean; ownEndpoints?: boolean } = {},
  ) {}

  async entries(values: Record<string, unknown> = {}): Promise<[FormField, unknown][]> {
    return Promise.all(
      withinLimit(withEstimates(values, this.fields)).map(
        async ([name, value]): Promise<[FormField, unknown]> => [{ ...(await this.field(name)), givenAs: name }, value],
      ),
    );
  }

  async field(name: string): Promise<FormField> {
    const onScreen = findField(this.fields, name);
    const field = onScreen ?? findField(await this.reader.cached('getFields', {}), name);
    const id = field?.id ?? (namesWatchers(name, this.fields) ? 'watches' : name.toLowerCase());
    if (Object.hasOwn(OTHER_TOOLS, id))
      throw new GateError('input', note('jira.notAField', { field: field?.name ?? name }), OTHER_TOOLS[id]);
    if (kindOf(field?.schema) === 'gh-lexo-rank')
      throw new GateError('input', note('jira.notAField', { field: name }), 'Use jira_issue_rank_append.');
    if (!field)
      throw unknownField(
        name,
        this.fields.length > 0 ? this.fields.filter(isEditable) : await this.reader.cached('getFields', {}),
      );
    if (onScreen) return onScreen;

    const ownEndpoint = ownEndpointOf(field);
    if (ownEndpoint && this.rules.ownEndpoints) return { ...field, ownEndpoint };
    if (this.rules.mayChange) return field;
    const offered = this.fields.filter(isEditable).map((other) => other.name);
    const hint = offered.length > 0 ? note('jira.screen.has', { fields: offered }) : note('jira.screen.empty');
    throw new GateError('input', note('jira.offScreen', { field: field.name, id: field.id, screen: this.title, hint }));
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

function ownEndpointOf({ id, schema }: Field): FormField['ownEndpoint'] {
  const kind = id === 'assignee' ? id : kindOf(schema);
  return kind === 'assignee' || kind === 'gh-sprint' || kind === 'gh-epic-link' ? kind : undefined;
}

/** What the fields that go around a screen need. */
export function permissionsFor(fields: FormField[]): string[] {
  return fields.flatMap(({ ownEndpoint }) => (ownEndpoint ? OWN_ENDPOINT_PERMISSIONS[ownEndpoint] : []));
}

/** The options of the fields that one argument gave, by their dotted paths, for a person who edits the call. */
export function choicesFor(entries: [FormField, unknown][], ...argument: string[]): Record<string, string[]> {
  const lists = entries.flatMap(([{ givenAs, allowedValues = [], schema }]) => {
    const names = allowedValues.filter(({ disabled }) => !disabled).map(wordsOf);
    const isOffered = names.length > 0 && names.length <= MOST_CHOICES && kindOf(schema) !== 'cascadingselect';
    return isOffered ? [[[...argument, givenAs].join('.'), names]] : [];
  });
  return Object.fromEntries(lists);
}

export function assertNoneMissing(missing: Field[], what: Note, parameter: string): void {
  if (missing.length === 0) return;
  const described = missing.map(({ name, allowedValues = [] }) =>
    allowedValues.length > 0 ? `${name} (${allowedValues.slice(0, 20).map(wordsOf).join(', ')})` : name,
  );
  throw new GateError(
    'input',
    note('jira.requires', { what, fields: described.join('; ') }),
    `Give ${missing.length > 1 ? 'them' : 'it'} in ${parameter}.`,
  );
}

export function assertEachOnce(fields: Field[]): void {
  const twice = fields.find(({ id }, index) => fields.findIndex((other) => other.id === id) < index);
  if (twice) throw new GateError('input', note('jira.givenTwice', { field: twice.name }), 'Give each field once.');
}

/** Where nothing is overwritten, an empty value is simply not given. */
export function withoutEmpty(values: Record<string, unknown> = {}): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isEmpty(value)));
}

/** The two estimates read as fields of their own, and are written as parts of `timetracking`. */
function withEstimates(values: Record<string, unknown>, screen: Field[]): [string, unknown][] {
  const isCustom = (name: string) => screen.some((field) => field.schema?.custom && field.name === name);
  const partOf = (name: string) =>
    isCustom(name) ? undefined : ESTIMATES.find(({ id }) => id === knownAs(name))?.part;
  const entries = Object.entries(values);
  const parts = entries.filter(([name]) => partOf(name)).map(([name, value]) => [partOf(name), value]);
  const others = entries.filter(([name]) => !partOf(name));
  return parts.length > 0 ? [...others, ['timetracking', Object.fromEntries(parts)]] : others;
}
