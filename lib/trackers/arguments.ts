import { englishOnly } from '../model/errors.ts';
import type { JsonSchema } from '../model/tool.ts';
import type { Tracker } from '../model/tracker.ts';
import { nearest } from './shared/choices.ts';

/**
 * Turns arguments as agents send them into what the schema asks for. What it cannot read without guessing is left for
 * validation to refuse, and free text is never touched.
 */
export function normalise(given: unknown, schema: JsonSchema, normalisers: Tracker['normalisers'] = {}): unknown {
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

function normaliseObject(value: unknown, { properties }: JsonSchema, normalisers: Tracker['normalisers']): unknown {
  if (!properties || typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const names = Object.keys(properties);
  const entries = Object.entries(value).map(([name, member]) => {
    if (names.includes(name)) return [name, member] as const;
    const hint =
      names.length > 0 ? `Did you mean ${nearest(name, names, 1)}? It takes: ${names.join(', ')}.` : 'It takes none.';
    throw englishOnly('input', `Unknown argument "${name.slice(0, 100)}". ${hint}`);
  });
  return Object.fromEntries(
    entries
      .filter(([, member]) => isGiven(member))
      .map(([name, member]) => [name, normalise(member, properties[name] ?? {}, normalisers)]),
  );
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
