import { type Cell, clip, jsonBytes } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import type { Field } from '../client/types.ts';
import { findField, unknownField } from '../lookup/fields.ts';
import { wordsIn } from '../lookup/raw-values.ts';
import { hoursOf, JIRA_TIME, TIME_FIELDS } from '../lookup/values.ts';

/** These can be asked for without loading the site's field list. */
const EVERYWHERE = [
  'summary',
  'description',
  'environment',
  'issuetype',
  'status',
  'resolution',
  'priority',
  'assignee',
  'reporter',
  'labels',
  'components',
  'fixVersions',
  'versions',
  'duedate',
  'created',
  'updated',
  'project',
  'parent',
  'subtasks',
  'issuelinks',
  'attachment',
  'comment',
  'timetracking',
];

/** Names that mean something in a reply, which a custom field must not pass for. */
const RESERVED = [
  ...EVERYWHERE,
  'key',
  'url',
  'omitted',
  'pending',
  'error',
  'weblinks',
  'watchers',
  'epic_issues',
  'unavailable',
  'count',
  'sum',
];

/** To the minute, in the time zone that Jira gave. */
export function minuteOf(time: string): string {
  return JIRA_TIME.test(time) ? time.slice(0, 16) + time.slice(23).replace('+0000', 'Z') : time;
}

export function cellOf(field: string, raw: unknown): Cell {
  if (typeof raw === 'number') return TIME_FIELDS.includes(field.replace(/^aggregate/, '')) ? hoursOf(raw) : raw;
  if (typeof raw === 'string') return minuteOf(raw);
  if (field !== 'timetracking')
    return Array.isArray(raw) ? raw.map((member) => wordsIn(field, member)) : wordsIn(field, raw);
  return Object.entries(raw ?? {}).flatMap(([name, value]) => (typeof value === 'string' ? `${name} ${value}` : []));
}

/** A field's value within `size` bytes, and how to read on. */
export function cutCell(field: string, cell: Cell, size: number, offset = 0): Cell {
  const isText = typeof cell === 'string' || (Array.isArray(cell) && jsonBytes(cell) > size);
  if (!isText) return cell;
  return clip(
    [cell].flat().join(', '),
    size,
    (next) => `jira_query_issue with fields ${field} and offset ${next}`,
    offset,
  );
}

/** The fields that an agent named. An issue's key and id always come with it. */
export async function fieldsNamed(reader: Reader<'getFields'>, given: string[]): Promise<Field[]> {
  const names = given.filter((name) => !/^(id|key|issuekey)$/i.test(name));
  if (names.every((name) => EVERYWHERE.includes(name))) return names.map((id) => ({ id, name: id }));
  // The site's list leaves out `parent`.
  const all: Field[] = [...(await reader.cached('getFields', {}))];
  if (!all.some(({ id }) => id === 'parent')) all.push({ id: 'parent', name: 'Parent' });
  return names.map((name) => {
    const field = findField(all, name);
    if (!field) throw unknownField(name, all);
    return field;
  });
}

/** A system field goes by its id, and a custom one by its name; with its id too where the name is taken. */
export function headingsOf(fields: Field[]): Map<string, string> {
  const usual = ({ id, name }: Field) => (id.startsWith('customfield_') ? name : id);
  const uses = new Map(RESERVED.map((heading) => [heading, 1]));
  for (const heading of fields.map(usual)) uses.set(heading, (uses.get(heading) ?? 0) + 1);
  const isClear = (field: Field) => usual(field) === field.id || uses.get(field.name) === 1;
  return new Map(fields.map((field) => [field.id, isClear(field) ? usual(field) : `${field.name} (${field.id})`]));
}

export const wantsAll = (names: string[]) => names.some((name) => /^\*(all|navigable)?$/.test(name));
