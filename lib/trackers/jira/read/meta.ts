import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, fitting, table } from '../../shared/reply.ts';
import type { ProjectReads, Reader, ReaderOf } from '../client/reader.ts';
import type { Field } from '../client/types.ts';
import { kindOf, knownAs } from '../lookup/fields.ts';
import { projectOf } from '../lookup/keys.ts';
import { boardsOf, createScreen, editScreen, fieldsOf, transitionsOf, typeIn } from '../lookup/metadata.ts';
import { searchPeople } from '../lookup/people.ts';
import { wordsOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { CUTS } from './cuts.ts';
import { componentRows, sprintRows, versionRows } from './planning.ts';

type Args = Inputs['jira_query_meta'];
type Row = Record<string, Cell>;

const lists: Record<Args['kind'], (args: Args, reader: ReaderOf<'jira_query_meta'>) => Promise<Row[]>> = {
  projects: async (_, reader) => (await reader.projects()).map(({ key, name }) => ({ key, name })),

  async issue_types(args, reader) {
    const { issueTypes = [] } = await reader.project(await projectKeyOf(args, reader));
    return issueTypes.map(({ id, name, subtask }) => ({ id, name, subtask: subtask || undefined }));
  },

  fields: async (args, reader) =>
    (await screenOf(args, reader)).map((field) => ({
      id: field.id,
      name: field.name,
      type: kindOf(field.schema) ?? (field.schema?.items ? `${field.schema.items} list` : field.schema?.type),
      required: (field.required && !field.hasDefaultValue) || undefined,
      options: optionsOf(field, reader, args.query),
    })),

  async transitions({ issue_key: key }, reader) {
    if (!key) throw new GateError('input', note('jira.needsIssue'));
    return (await reader.within(key, transitionsOf(reader, key))).map(({ id, name, to, fields }) => ({
      id,
      name,
      to: to.name,
      required: fieldsOf(fields).flatMap((field) => (field.required ? withOptions(field, reader) : [])),
      optional: fieldsOf(fields).flatMap((field) => (field.required ? [] : withOptions(field, reader))),
    }));
  },

  async link_types(_, reader) {
    const { issueLinkTypes = [] } = await reader.cached('getLinkTypes', {});
    return issueLinkTypes.map(({ name, outward, inward }) => ({ name, outward, inward }));
  },

  async users(args, reader) {
    const { query = '', issue_key: issueKey } = args;
    const place = issueKey || args.project_key ? { project: await projectKeyOf(args, reader), issueKey } : undefined;
    if (!place && !query) throw new GateError('input', note('jira.needsQuery'));
    const people = await searchPeople(reader, query, place);
    return people.map(({ name, displayName, emailAddress }) => ({
      login: name,
      name: displayName,
      email: emailAddress,
    }));
  },

  sprints: async (args, reader) => sprintRows(await projectKeyOf(args, reader), reader),
  versions: async (args, reader) => versionRows(await projectKeyOf(args, reader), reader),
  components: async (args, reader) => componentRows(await projectKeyOf(args, reader), reader),
  boards: async (args, reader) =>
    (await boardsOf(reader, await projectKeyOf(args, reader))).map(({ id, name, type }) => ({ id, name, type })),
};

export async function queryMeta(args: Args, reader: ReaderOf<'jira_query_meta'>): Promise<ToolOutput> {
  const { kind, start_at: offset = 0 } = args;
  const all = await lists[kind](args, reader);
  // Jira has already matched users, by rules of its own.
  const rows = kind === 'users' ? all : all.filter((row) => matches(row, args));
  return { data: table(rows.slice(offset), { total: rows.length, offset }) };
}

/** A field is also found by what it is called in the other language. */
function matches(row: Row, { kind, query = '' }: Args): boolean {
  const known = kind === 'fields' && knownAs(query);
  return mentions(Object.values(row).join('\n'), query) || (Boolean(known) && [row.id, row.type].includes(known));
}

async function projectKeyOf(
  { kind, issue_key: issueKey, project_key: key }: Args,
  reader: Reader<'getIssue' | ProjectReads>,
): Promise<string> {
  if (issueKey) return projectOf(await reader.issue(issueKey, ['summary']));
  if (key) return (await reader.project(key)).key;
  throw new GateError('input', note('jira.needsProject', { kind }));
}

async function screenOf(args: Args, reader: ReaderOf<'jira_query_meta'>): Promise<Field[]> {
  const { issue_key: key, issue_type: type } = args;
  if (key && !type) return reader.within(key, editScreen(reader, key));
  if (!key && !type && !args.project_key) return reader.cached('getFields', {});
  const project = await reader.project(await projectKeyOf(args, reader));
  if (type) return createScreen(reader, project.key, typeIn(project, type));
  throw new GateError('input', note('jira.needsType', { types: project.issueTypes?.map(({ name }) => name) ?? [] }));
}

/** A long list is cut short; a query that names the field shows more of it, and any other one narrows it. */
function optionsOf({ id, name, schema, allowedValues = [] }: Field, { scope }: Reader, query?: string): string[] {
  const isProject = (schema?.items ?? schema?.type) === 'project';
  const options = allowedValues
    .filter((option) => !option.disabled && (!isProject || scope.includes(option.key)))
    .flatMap((option) => [option, ...(option.children ?? []).map((child) => ({ ...option, child }))])
    .map(wordsOf)
    .filter((option) => mentions(`${id}\n${name}\n${option}`, query));
  const shown = fitting(options, query ? CUTS.long : CUTS.short);
  return shown.length < options.length ? [...shown, `(${options.length - shown.length} more; use query)`] : shown;
}

function withOptions(field: Field, reader: Reader): string {
  const options = optionsOf(field, reader);
  return options.length > 0 ? `${field.name}: ${options.join(' | ')}` : field.name;
}

function mentions(text: string, query = ''): boolean {
  return text.toLowerCase().includes(query.trim().toLowerCase());
}
