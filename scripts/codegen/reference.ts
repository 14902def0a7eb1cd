import type { JsonSchema } from '../../lib/model/tool.ts';
import { inputSchemaOf, type ToolSpec } from './tools.ts';

/** One tracker's tool reference, in Markdown. */
export function toolReference(title: string, tools: Record<string, ToolSpec>): string {
  const sections = Object.entries(tools).map(([name, tool]) => {
    const rows = parameterRows(inputSchemaOf(tool), '', tool.access);
    return [
      `## \`${name}\``,
      tool.description,
      tool.details?.trim(),
      approvalOf(tool),
      rows.length > 0 && ['| Parameter | Type | Meaning |', '|---|---|---|', ...rows].join('\n'),
    ];
  });
  const head = [
    '<!-- Generated from specs/ by `npm run codegen`. Do not edit. -->',
    `# ${title} tools`,
    '`?` marks an optional parameter.',
  ];
  return `${[...head, ...sections.flat()].filter(Boolean).join('\n\n')}\n`;
}

function approvalOf({ access, risk }: ToolSpec): string {
  if (access === 'read') return 'Answers at once.';
  return risk ? `Waits for approval. Risk: at least ${risk}.` : 'Sends nothing to the tracker without approval.';
}

function parameterRows(parent: JsonSchema, path: string, access: ToolSpec['access']): string[] {
  const { properties = {}, required = [], items, additionalProperties } = parent;
  if (items) return parameterRows(items, `${path}[]`, access);
  const below = (name: string) => (path ? `${path}.${name}` : name);
  const rows = Object.entries(properties).flatMap(([name, schema]) => {
    const label = `\`${below(name)}${required.includes(name) ? '' : '?'}\``;
    const editable = access === 'write' && schema['x-editable'] ? ' (editable in review)' : '';
    const meaning = `${schema.description?.replaceAll('|', '\\|')}${editable}`;
    return [`| ${label} | ${typeOf(schema)} | ${meaning} |`, ...parameterRows(schema, below(name), access)];
  });
  if (typeof additionalProperties !== 'object') return rows;
  return [...rows, ...parameterRows(additionalProperties, below('*'), access)];
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  if (schema['x-item']) return `${schema.type}, or a pending create`;
  return schema.maximum === undefined ? String(schema.type) : `${schema.type}, to ${schema.maximum}`;
}
