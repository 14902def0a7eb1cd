import type { Endpoint } from '../../lib/model/request.ts';
import type { JsonSchema, ToolDefinition } from '../../lib/model/tool.ts';

/** One entry of `specs/<tracker>.tools.yaml`, with its references inlined. */
export interface ToolSpec extends Pick<ToolDefinition, 'access' | 'builtin' | 'category' | 'risk' | 'subject'> {
  description: string;
  /** More for the reference in docs/, which models are not sent. */
  details?: string;
  endpoints?: string[];
  input: JsonSchema;
}

const TOOL_KEYS = ['description', 'details', 'access', 'builtin', 'category', 'risk', 'subject', 'endpoints', 'input'];

/** A copy of `schema` with `change` applied to it and to every schema inside it. */
function mapSchemas(schema: JsonSchema, change: (schema: JsonSchema) => JsonSchema): JsonSchema {
  const inner = (child: JsonSchema) => mapSchemas(child, change);
  const copy = { ...change(schema) };
  if (copy.properties) copy.properties = mapValues(copy.properties, inner);
  if (copy.items) copy.items = inner(copy.items);
  if (typeof copy.additionalProperties === 'object') copy.additionalProperties = inner(copy.additionalProperties);
  return copy;
}

/** An object that lists properties takes no others. */
export function strictSchema(schema: JsonSchema): JsonSchema {
  return mapSchemas(schema, (part) =>
    part.properties ? { type: 'object', additionalProperties: false, ...part } : part,
  );
}

/** The schema that calls are validated against. Reads share schemas with writes, but cannot name a pending item. */
export function inputSchemaOf({ access, input }: ToolSpec): JsonSchema {
  const schema = strictSchema(input);
  return access === 'write' ? schema : mapSchemas(schema, ({ 'x-item': _item, ...rest }) => rest);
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
  const properties = schema.properties && mapValues(schema.properties, describedProperty);
  if (schema['x-listed'] === false) return { type: schema.type, items: schema.items && { type: schema.items.type } };
  return {
    type: schema.type,
    enum: schema.enum,
    items: schema.items && publishedSchema(schema.items, `${where}[]`),
    properties,
    required: schema.required,
  };
}

export function defineTool(
  tracker: string,
  name: string,
  spec: ToolSpec,
  known: Record<string, Endpoint>,
): ToolDefinition {
  const { access, builtin, category, risk, subject, description, endpoints = [] } = spec;
  const unknown = Object.keys(spec).find((key) => !TOOL_KEYS.includes(key));
  if (unknown) throw new Error(`${name}: codegen does not know the keyword ${unknown}`);
  const stranger = subject?.find((parameter) => !spec.input.properties?.[parameter]);
  if (stranger) throw new Error(`${name}: its subject ${stranger} is not one of its parameters`);
  if (access !== 'read' && access !== 'write') throw new Error(`${name}: access must be read or write`);
  if (access === 'write' && !builtin && !(category && risk))
    throw new Error(`${name}: a write needs a category and a risk`);
  for (const id of endpoints) {
    if (!known[id]) throw new Error(`${name}: ${tracker}.yaml has no operation ${id}`);
    if (access === 'read' && known[id].effect === 'write') throw new Error(`${name} reads, but ${id} writes`);
  }
  const inputSchema = { ...publishedSchema(inputSchemaOf(spec), name), type: 'object' as const };
  // A write tool only adds to the queue, so calling it destroys nothing.
  const annotations = access === 'read' ? { readOnlyHint: true } : { readOnlyHint: false, destructiveHint: false };
  return {
    access,
    builtin,
    category,
    risk,
    subject,
    endpoints,
    listing: { name, description, inputSchema, annotations },
  };
}

export function mapValues<From, To>(record: Record<string, From>, map: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
