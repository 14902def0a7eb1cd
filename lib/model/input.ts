import * as z from 'zod/v4';
import { englishOnly } from './errors.ts';
import type { JsonSchema } from './tool.ts';

export interface Input<T> {
  schema: JsonSchema;
  parse(value: unknown): T;
}

/** Pairs a generated schema with its type. The zod schema is built on first use, to keep start-up short. */
export function inputOf<T>(schema: JsonSchema): Input<T> {
  let validator: z.ZodType | undefined;
  return {
    schema,
    parse(value) {
      validator ??= z.fromJSONSchema(schema as z.core.JSONSchema.JSONSchema);
      const result = validator.safeParse(value, {
        error: (issue) => (issue.input === undefined ? 'is required' : undefined),
      });
      if (result.success) return result.data as T;
      const problems = result.error.issues
        .slice(0, 10)
        .map(({ path, message }) => `${path.join('.') || 'input'}: ${message}`);
      throw englishOnly('input', problems.join('; '));
    },
  };
}
