import * as z from 'zod/mini';
import { GateError } from './errors.ts';
import type { Input } from './input.ts';
import { note } from './messages.ts';
import type { Note } from './notes.ts';
import { type JsonSchema, REFERENCE } from './tool.ts';

const MOST_PROBLEMS = 10;

/** Pairs a generated zod schema with its outline. The schema is built on first use, to keep the first call short. */
export function inputOf<T>(build: () => z.ZodMiniType<T>, schema: JsonSchema): Input<T> {
  let validator: z.ZodMiniType<T> | undefined;
  return {
    schema,
    parse(value) {
      validator ??= build();
      const result = validator.safeParse(value, { reportInput: true });
      if (result.success) return result.data;
      const problems = result.error.issues.slice(0, MOST_PROBLEMS).map((issue) => {
        return note('input.at', { field: issue.path.join('.') || 'input', problem: problemOf(issue) });
      });
      const all = problems.reduceRight((rest, first) => note('input.several', { first, rest }));
      throw new GateError('input', all);
    },
  };
}

/** An item's id or key, or else a reference to the pending create that will make the item. */
export function orReference<T>(id: z.ZodMiniType<T>): z.ZodMiniType<T | string> {
  return z.union([id, z.string().check(z.regex(REFERENCE, { abort: true }))]);
}

function problemOf(issue: z.core.$ZodIssue): Note {
  if (issue.input === undefined) return note('input.required');
  switch (issue.code) {
    case 'invalid_type':
      return note('input.wrongType', { expected: issue.expected, received: typeOf(issue.input) });
    case 'invalid_value':
      return note('input.notAChoice', { choices: issue.values.map((value) => JSON.stringify(value)).join('|') });
    case 'too_big':
      return note(`input.tooBig.${measureOf(issue.origin)}`, { limit: String(issue.maximum) });
    case 'too_small':
      return note(`input.tooSmall.${measureOf(issue.origin)}`, { limit: String(issue.minimum) });
    case 'invalid_format':
      return note('input.wrongPattern', { pattern: issue.pattern ?? issue.format });
    case 'unrecognized_keys': {
      const keys = issue.keys.map((key) => `"${key}"`);
      return note(keys.length > 1 ? 'input.unknownKeys' : 'input.unknownKey', { keys });
    }
    case 'invalid_union': {
      // Only `orReference` makes unions. What is no reference was meant as an id.
      const asId = issue.errors[0]?.[0];
      return asId ? problemOf(asId) : note('input.invalid');
    }
    default:
      return note('input.invalid');
  }
}

function measureOf(origin: string): 'string' | 'array' | 'number' {
  return origin === 'string' || origin === 'array' ? origin : 'number';
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}
