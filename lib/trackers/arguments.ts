import { GateError } from '../model/errors.ts';
import { note } from '../model/messages.ts';
import type { Arguments } from '../model/operation.ts';
import { type JsonSchema, REFERENCE, type ToolDefinition } from '../model/tool.ts';
import type { Tracker } from '../model/tracker.ts';
import { assertSoundText } from '../policy/text.ts';
import type { Account } from './accounts.ts';
import { likelyMeant } from './shared/choices.ts';

/** A call's arguments, tidied and checked. */
export function argumentsFor({ inputs, tracker }: Account, tool: ToolDefinition, given: unknown): Arguments {
  const input = inputs[tool.listing.name] as Account['inputs'][string];
  const tidied = normalise(given, input.schema, tracker.normalisers);
  // Each step of a plan is checked by itself, so that every faulty one can be named.
  if (tool.builtin !== 'plan') assertSoundText(tidied, tool.access);
  return input.parse(tidied) as Arguments;
}

/** The item that a write is about, as its call names it. */
export function subjectOf({ subject = [] }: ToolDefinition, args: Arguments): string | undefined {
  const name = subject.find((candidate) => candidate in args);
  return name && `${name} ${args[name]}`;
}

/**
 * Turns arguments as agents send them into what the schema asks for. What it cannot read without guessing is left for
 * validation to refuse, and free text is never touched.
 */
export function normalise(given: unknown, schema: JsonSchema, normalisers: Tracker['normalisers'] = {}): unknown {
  if (schema['x-item'] && typeof given === 'string' && REFERENCE.test(given.trim())) return given.trim();
  const tidy = normalisers[schema['x-normalise'] ?? ''];
  const value = tidy && typeof given === 'string' ? tidy(given) : given;
  const word = typeof value === 'string' ? value.trim() : undefined;
  switch (schema.type) {
    case 'integer':
    case 'number':
      return word && /^#?-?\d{1,15}(\.\d+)?$/.test(word) ? Number(word.replace('#', '')) : value;
    case 'boolean':
      return word && /^(true|false)$/i.test(word) ? word.toLowerCase() === 'true' : value;
    case 'string':
      if (typeof value === 'number') return String(value);
      return schema.enum?.find((choice) => String(choice).toLowerCase() === word?.toLowerCase()) ?? value;
    case 'array':
      return [parsed(value, '[')]
        .flat()
        .filter(isGiven)
        .map((item) => normalise(item, schema.items ?? {}, normalisers));
    case 'object':
      return normaliseObject(parsed(value, '{'), schema, normalisers);
    default:
      return value;
  }
}

function normaliseObject(given: unknown, schema: JsonSchema, normalisers: Tracker['normalisers']): unknown {
  const { properties } = schema;
  const value = spelledOut(given, schema);
  if (!properties || !isObject(value)) return value;
  const own: Arguments = {};
  const strays = Object.entries(value).filter(([name]) => !Object.hasOwn(properties, name));
  for (const name of Object.keys(properties)) if (isGiven(value[name])) own[name] = value[name];
  for (const [name, member] of strays) {
    // What belongs inside a shorthand may stand beside it.
    const [home, inner] =
      Object.entries(properties).find(
        ([, other]) => other['x-shorthand'] && Object.hasOwn(other.properties ?? {}, name),
      ) ?? [];
    const siblings = home && inner && spelledOut(parsed(own[home] ?? {}, '{'), inner);
    if (!home || !isObject(siblings) || name in siblings) throw unknownArgument(name.slice(0, 100), properties);
    own[home] = { ...siblings, [name]: member };
  }
  return Object.fromEntries(
    Object.entries(own).map(([name, member]) => [name, normalise(member, properties[name] ?? {}, normalisers)]),
  );
}

function spelledOut(value: unknown, { 'x-shorthand': main }: JsonSchema): unknown {
  return main && typeof value === 'string' ? { [main]: value } : value;
}

function unknownArgument(name: string, properties: Record<string, JsonSchema>): GateError {
  const names = Object.keys(properties);
  const meant = likelyMeant(name, names);
  const fields = names.find((other) => properties[other]?.['x-fields']);
  const advice = [
    meant ? `Did you mean ${meant}?` : fields && `If it is a field, put it in \`${fields}\`.`,
    names.length > 0 ? `It takes: ${names.join(', ')}.` : 'It takes none.',
  ];
  return new GateError('input', note('input.unknownArgument', { name }), advice.filter(Boolean).join(' '));
}

export function isObject(value: unknown): value is Arguments {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isGiven(value: unknown): boolean {
  return value !== null && value !== undefined && value !== '';
}

function parsed(value: unknown, opening: '[' | '{'): unknown {
  if (typeof value !== 'string' || !value.trimStart().startsWith(opening)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
