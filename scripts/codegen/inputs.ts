import type { JsonSchema } from '../../lib/model/tool.ts';
import { objectLiteral, zodSource } from './zod-source.ts';

/** What code reads of a schema at run time, beside its `x-` keywords. */
const OUTLINE = ['type', 'enum', 'required', 'items', 'properties', 'additionalProperties'];

/** The parts of an `inputs.ts`: each input's zod schema, and the types that follow from them. */
export function inputsModule(schemas: Record<string, JsonSchema>): string[] {
  const inputs = objectLiteral(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      `inputOf(() => ${zodSource(schema, name)}, ${outlineSource(schema)})`,
    ]),
  );
  const helpers = ['inputOf', 'orReference'].filter((name) => inputs.includes(`${name}(`));
  const imports = [
    "import * as z from 'zod/mini';",
    "import type { TypesOf } from '../../lib/model/input.ts';",
    `import { ${helpers.join(', ')} } from '../../lib/model/validation.ts';`,
  ];
  return [imports.join('\n'), 'export type Inputs = TypesOf<typeof inputs>;', `export const inputs = ${inputs};`];
}

function outlineSource(schema: JsonSchema): string {
  const members = Object.entries(schema)
    .filter(([keyword, value]) => keyword.startsWith('x-') || (OUTLINE.includes(keyword) && value !== false))
    .map(([keyword, value]) => `${JSON.stringify(keyword)}: ${keywordSource(keyword, value)}`);
  return `{ ${members.join(', ')} }`;
}

function keywordSource(keyword: string, value: unknown): string {
  if (keyword === 'properties') {
    const properties = Object.entries(value as Record<string, JsonSchema>);
    return objectLiteral(properties.map(([name, property]) => [name, outlineSource(property)]));
  }
  const isSchema = ['items', 'additionalProperties'].includes(keyword) && typeof value === 'object';
  return isSchema ? outlineSource(value as JsonSchema) : JSON.stringify(value);
}
