import { GateError } from '../../../model/errors.ts';
import { choices } from '../../shared/choices.ts';
import type { Field, FieldSchema, Issue } from '../client/types.ts';
import { note } from '../messages.ts';
import { FIELD_ALIASES } from './field-aliases.ts';
import { sameName } from './values.ts';

/** Counters and bookkeeping that Jira keeps by itself. */
export const BOOKKEEPING = [
  'aggregateprogress',
  'aggregatetimeestimate',
  'aggregatetimeoriginalestimate',
  'aggregatetimespent',
  'progress',
  'workratio',
  'lastViewed',
  'votes',
  'watches',
  'creator',
  'thumbnail',
  'archivedby',
  'archiveddate',
];

const squeezed = (name: string) => name.toLowerCase().replace(/[\s_/-]/g, '');

const KNOWN = new Map(
  Object.entries(FIELD_ALIASES).flatMap(([known, names]) => [known, ...names].map((name) => [squeezed(name), known])),
);

/** The id or type of the field of Jira's own that a name stands for, in English or Chinese. */
export const knownAs = (name: string) => KNOWN.get(squeezed(name));

/** What sort of custom field it is, such as `gh-sprint`. Ids differ from site to site; this does not. */
export function kindOf(schema: FieldSchema | undefined): string | undefined {
  return schema?.custom?.split(':').at(-1);
}

/** A type's name follows the user's language, so an epic is also known by having an Epic Name. */
export function isEpic({ fields, schema = {} }: Pick<Issue, 'fields' | 'schema'>): boolean {
  const hasEpicName = Object.keys(schema).some((id) => kindOf(schema[id]) === 'gh-epic-label' && fields[id]);
  return hasEpicName || ['Epic', '史诗'].some((name) => sameName(name, fields.issuetype?.name));
}

/** Ranks and Java object dumps, which mean nothing to a reader. */
export function isInternal(raw: unknown): boolean {
  return typeof raw === 'string' && /^(\{summaryBean=|\d\|[0-9a-z]{6}:[0-9a-z]*$|9223372036854775807$)/.test(raw);
}

/** By id, then name, then a looser spelling, then what it is called elsewhere. Two fields with one name are never guessed between. */
export function findField<F extends Field>(fields: F[], wanted: string): F | undefined {
  const id = /\((customfield_\d+)\)$/.exec(wanted)?.[1] ?? wanted.replace(/^cf\[(\d+)\]$/i, 'customfield_$1');
  const loose = squeezed(wanted);
  const known = knownAs(wanted);
  const tests = [
    (field: F) => sameName(field.id, id),
    (field: F) => sameName(field.name, wanted),
    (field: F) => squeezed(field.id) === loose || squeezed(field.name) === loose,
    (field: F) => known !== undefined && [field.id, kindOf(field.schema)].includes(known),
    (field: F) => known === 'storypoints' && knownAs(field.name) === known,
  ];
  const matches = tests.map((test) => fields.filter(test)).find((found) => found.length > 0) ?? [];
  if (matches.length <= 1) return matches[0];
  const ids = matches.map((field) => `${field.id} (${kindOf(field.schema) ?? field.schema?.type})`);
  throw new GateError(
    'input',
    note('jira.fieldTwins', { count: matches.length, name: wanted, ids }),
    'Use one of their ids.',
  );
}

export function unknownField(wanted: string, fields: Field[]): GateError {
  const names = fields.map(({ name }) => name);
  return new GateError('input', note('jira.noField', { name: wanted, choices: choices(wanted, names, 8) }));
}
