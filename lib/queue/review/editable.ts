// Which of an operation's arguments a person may change. The spec says, and never marks the target.
import { isDeepStrictEqual } from 'node:util';
import { GateError } from '../../model/errors.ts';
import type { Arguments, Operation } from '../../model/operation.ts';
import type { JsonSchema } from '../../model/tool.ts';
import { isObject } from '../../trackers/arguments.ts';
import { note } from '../messages.ts';
import type { Editable } from './types.ts';

/** A free-form object, such as Jira's `fields`, offers each member that it has. */
export function editablesOf(
  schema: JsonSchema,
  value: unknown,
  choices: Operation['choices'] = {},
  path: string[] = [],
): Editable[] {
  const members = isObject(value) ? value : {};
  if (schema.properties && !schema['x-editable']) {
    return Object.entries(schema.properties).flatMap(([name, inner]) =>
      editablesOf(inner, members[name], choices, [...path, name]),
    );
  }
  if (!schema['x-editable']) return [];
  if (schema.type === 'object') {
    return Object.entries(members).map(([name, member]) => {
      const at = [...path, name];
      return {
        path: at,
        type: Array.isArray(member) ? 'array' : typeof member,
        value: member,
        choices: choices[at.join('.')],
      };
    });
  }
  return [{ path, type: String(schema.type), value, choices: choices[path.join('.')] ?? schema.enum?.map(String) }];
}

/** The arguments with a person's changes, and the names of those that differ. */
export function withChanges(
  schema: JsonSchema,
  args: Arguments,
  changes: Arguments,
  path: string[] = [],
): { args: Arguments; names: string[] } {
  const merged = { ...args };
  const names: string[] = [];
  for (const [name, value] of Object.entries(changes)) {
    const inner = Object.hasOwn(schema.properties ?? {}, name) ? schema.properties?.[name] : undefined;
    const at = [...path, name];
    if (isDeepStrictEqual(value ?? undefined, args[name])) continue;
    const spelt = inner?.['x-shorthand'] && typeof value === 'string' ? { [inner['x-shorthand']]: value } : value;
    if (inner?.['x-editable']) {
      merged[name] = value;
      names.push(at.join('.'));
    } else if (inner?.properties && isObject(spelt)) {
      const nested = withChanges(inner, isObject(args[name]) ? args[name] : {}, spelt, at);
      merged[name] = nested.args;
      names.push(...nested.names);
    } else {
      throw new GateError('input', note('review.notEditable', { name: at.join('.').slice(0, 100) }));
    }
  }
  return { args: merged, names };
}
