import { GateError } from '../../model/errors.ts';
import { limits, megabytes } from '../../model/limits.ts';
import type { Tracker } from '../../model/tracker.ts';
import { nearest } from '../../trackers/shared/choices.ts';
import type { JsonSchema } from '../../model/tool.ts';
import { wasCut } from '../../trackers/shared/reply.ts';

const DEEPEST = 20;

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
    throw new GateError('input', `Unknown argument "${name.slice(0, 100)}". ${hint}`);
  });
  return Object.fromEntries(
    entries
      .filter(([, member]) => isGiven(member))
      .map(([name, member]) => [name, normalise(member, properties[name] ?? {}, normalisers)]),
  );
}

/** Refuses text that is too long or broken and, for a write, text that one of our own replies cut short. */
export function checkText(value: unknown, access: 'read' | 'write', path: string[] = []): void {
  const refuse = (problem: string) => new GateError('input', `${path.slice(0, 3).join('.')} ${problem}`);
  if (path.length > DEEPEST) throw refuse(`is nested more than ${DEEPEST} levels deep.`);
  if (typeof value === 'object' && value !== null) {
    for (const [name, member] of Object.entries(value)) checkText(member, access, [...path, name]);
  }
  if (typeof value !== 'string') return;
  if (Buffer.byteLength(value) > limits.textBytes) {
    throw refuse(`is over the limit of ${megabytes(limits.textBytes)} a text. Attach it as a file.`);
  }
  if (/\p{Surrogate}/u.test(value)) throw refuse('holds half of a Unicode character.');
  if (access === 'write' && wasCut(value)) {
    throw refuse('holds text that a reply cut short; writing it back would lose the rest. Read all of it first.');
  }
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
