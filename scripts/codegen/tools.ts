import type { Endpoint } from '../../lib/model/request.ts';
import type { JsonSchema, ToolDefinition } from '../../lib/model/tool.ts';

/** One entry of `specs/<tracker>.tools.yaml`, with its references inlined. */
export interface ToolSpec extends Pick<ToolDefinition, 'access' | 'builtin' | 'category' | 'risk'> {
  description: string;
  /** More for the reference in docs/, which models are not sent. */
  details?: string;
  endpoints?: string[];
  input: JsonSchema;
}

/** The schema that calls are validated against. An object that lists properties takes no others. */
export function strictSchema(schema: JsonSchema): JsonSchema {
  const { properties, items } = schema;
  return {
    ...(properties && { type: 'object', additionalProperties: false }),
    ...schema,
    ...(properties && { properties: mapValues(properties, strictSchema) }),
    ...(items && { items: strictSchema(items) }),
  };
}

/** The schema that models are sent: only keywords that every client takes, and that are worth their tokens. */
function publishedSchema(schema: JsonSchema, where: string): JsonSchema {
  if (typeof schema.type !== 'string' || schema.anyOf || schema.oneOf || schema.allOf) {
    throw new Error(`${where} must have exactly one type`);
  }
  if (schema.type === 'array' && !schema.items) throw new Error(`${where} must say what its items are`);
  const describedProperty = (property: JsonSchema, name: string) => {
    if (!property.description) throw new Error(`${where}.${name} needs a description`);
    return { ...publishedSchema(property, `${where}.${name}`), description: property.description };
  };
  return {
    type: schema.type,
    enum: schema.enum,
    items: schema.items && publishedSchema(schema.items, `${where}[]`),
    properties: schema.properties && mapValues(schema.properties, describedProperty),
    required: schema.required,
  };
}

export function defineTool(
  tracker: string,
  name: string,
  spec: ToolSpec,
  known: Record<string, Endpoint>,
): ToolDefinition {
  const { access, builtin, category, risk, description, endpoints = [] } = spec;
  if (access !== 'read' && access !== 'write') throw new Error(`${name}: access must be read or write`);
  if (access === 'write' && !(category && risk)) throw new Error(`${name}: a write needs a category and a risk`);
  for (const id of endpoints) {
    if (!known[id]) throw new Error(`${name}: ${tracker}.yaml has no operation ${id}`);
    if (access === 'read' && known[id].effect === 'write') throw new Error(`${name} reads, but ${id} writes`);
  }
  const inputSchema = { ...publishedSchema(strictSchema(spec.input), name), type: 'object' as const };
  // A write tool only adds to the queue, so calling it destroys nothing.
  const annotations = access === 'read' ? { readOnlyHint: true } : { readOnlyHint: false, destructiveHint: false };
  return {
    access,
    builtin,
    category,
    risk,
    endpoints,
    listing: { name, description, inputSchema, annotations },
  };
}

export function mapValues<From, To>(record: Record<string, From>, map: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
