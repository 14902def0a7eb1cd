import type { JsonSchema } from './tool.ts';

/** What one tool, or one request of the Review API, takes. */
export interface Input<T> {
  /** Its outline: types, choices and `x-` keywords. Limits are left to `parse`. */
  schema: JsonSchema;
  /** Throws a `GateError` that names each faulty field. */
  parse(value: unknown): T;
}

export type TypesOf<Inputs> = { [Name in keyof Inputs]: Inputs[Name] extends Input<infer T> ? T : never };
