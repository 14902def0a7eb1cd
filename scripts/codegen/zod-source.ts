import type { JsonSchema } from '../../lib/model/tool.ts';

/** The zod check that each limiting keyword becomes, by the type that it limits. */
const CHECKS: Record<string, Record<string, string>> = {
  string: { minLength: 'minLength', maxLength: 'maxLength', pattern: 'regex' },
  integer: { minimum: 'gte', maximum: 'lte' },
  number: { minimum: 'gte', maximum: 'lte' },
  array: { minItems: 'minLength', maxItems: 'maxLength' },
};

/** The other keywords that a type may have. */
const STRUCTURE: Record<string, string[]> = {
  string: ['enum'],
  integer: ['enum'],
  number: ['enum'],
  array: ['items'],
  object: ['properties', 'required', 'additionalProperties'],
};

/** Source for `zod/mini` that validates what `schema` describes. It refuses a keyword that it could not enforce. */
export function zodSource(schema: JsonSchema, where: string): string {
  const types = [schema.type ?? 'any'].flat();
  const [type = 'null', ...others] = types.filter((name) => name !== 'null');
  if (others.length > 0) throw new Error(`${where} must have exactly one type`);
  assertKnownKeywords(schema, type, where);

  const checks = Object.entries(CHECKS[type] ?? {})
    .filter(([keyword]) => schema[keyword] !== undefined)
    .map(
      ([keyword, check]) => `z.${check}(${check === 'regex' ? new RegExp(String(schema[keyword])) : schema[keyword]})`,
    );
  let source = baseSource(schema, type, where);
  if (checks.length > 0) source += `.check(${checks.join(', ')})`;
  if (schema['x-item']) source = `orReference(${source})`;
  return types.includes('null') ? `z.nullable(${source})` : source;
}

function assertKnownKeywords(schema: JsonSchema, type: string, where: string): void {
  const known = ['type', 'description', ...Object.keys(CHECKS[type] ?? {}), ...(STRUCTURE[type] ?? [])];
  const unknown = Object.keys(schema).find((keyword) => !known.includes(keyword) && !keyword.startsWith('x-'));
  if (unknown) throw new Error(`${where}: codegen does not know the keyword ${unknown} for the type ${type}`);
  if (schema['x-item'] && type !== 'string' && type !== 'integer') {
    throw new Error(`${where}: x-item belongs on a string or an integer, or on a list's items`);
  }
}

function baseSource(schema: JsonSchema, type: string, where: string): string {
  if (schema.enum) return `z.${type === 'string' ? 'enum' : 'literal'}(${JSON.stringify(schema.enum)})`;
  switch (type) {
    case 'string':
    case 'number':
    case 'boolean':
      return `z.${type}()`;
    case 'integer':
      return 'z.int()';
    case 'any':
      return 'z.unknown()';
    case 'array':
      return `z.array(${zodSource(schema.items ?? {}, `${where}[]`)})`;
    case 'object':
      return objectSource(schema, where);
    default:
      throw new Error(`${where}: codegen does not know the type ${type}`);
  }
}

function objectSource({ properties = {}, required = [], additionalProperties = true }: JsonSchema, where: string) {
  const missing = required.find((name) => !(name in properties));
  if (missing) throw new Error(`${where} requires ${missing}, which it does not list`);
  const members = Object.entries(properties).map(([name, property]) => {
    const source = zodSource(property, `${where}.${name}`);
    return [name, required.includes(name) ? source : `z.optional(${source})`] as const;
  });
  const shape = objectLiteral(members);
  if (typeof additionalProperties === 'boolean')
    return `z.${additionalProperties ? 'loose' : 'strict'}Object(${shape})`;
  return `z.catchall(z.object(${shape}), ${zodSource(additionalProperties, `${where}.*`)})`;
}

/** An object in source, one member a line, from its members' names and source. */
export function objectLiteral(members: (readonly [string, string])[]): string {
  const lines = members.map(([name, source]) => {
    const key = /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name);
    return `  ${key}: ${source.replaceAll('\n', '\n  ')},\n`;
  });
  return lines.length > 0 ? `{\n${lines.join('')}}` : '{}';
}
