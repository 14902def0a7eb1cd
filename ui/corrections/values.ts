// Between an argument's value and the text of its field.
import type { Editable, EditRequest } from '../api/types.ts';
import type { Draft } from './drafts.ts';

type Arguments = EditRequest['arguments'];

export const nameOf = ({ path }: Editable) => JSON.stringify(path);

/** A list of words is edited one to a line. Any other structure is edited as JSON. */
export const isLines = ({ type, value = [] }: Editable) =>
  type === 'array' && Array.isArray(value) && value.every((one) => typeof one === 'string' && !one.includes('\n'));

export function textOf(field: Editable): string {
  const value = field.value ?? '';
  if (Array.isArray(value) && isLines(field)) return value.join('\n');
  return typeof value === 'object' ? JSON.stringify(value, null, 2) : String(value);
}

function parse(field: Editable, text: string): unknown {
  if (!text.trim()) return null;
  if (field.type === 'string') return text;
  if (isLines(field)) return text.split('\n').flatMap((line) => line.trim() || []);
  try {
    return JSON.parse(text);
  } catch {
    // The server says what is wrong with it, in its own words.
    return text;
  }
}

/** Each argument that holds one of `fields`, whole, with what was typed put in. */
export function changesOf(args: Arguments, fields: Editable[], draft: Draft): Arguments {
  const changes: Arguments = {};
  for (const field of fields) {
    const [name = '', ...within] = field.path;
    changes[name] = put(changes[name] ?? args[name], within, parse(field, draft[nameOf(field)] ?? ''));
  }
  return changes;
}

function put(whole: unknown, [name, ...within]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const members: Arguments = typeof whole === 'object' ? { ...whole } : {};
  return { ...members, [name]: put(members[name], within, value) };
}
