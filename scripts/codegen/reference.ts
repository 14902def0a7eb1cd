import type { JsonSchema } from '../../lib/model/tool.ts';
import type { ToolSpec } from './tools.ts';

/** One tracker's tool reference, in Markdown. */
export function toolReference(title: string, tools: Record<string, ToolSpec>): string {
  const sections = Object.entries(tools).map(([name, tool]) => {
    const rows = parameterRows(tool.input, '');
    return [
      `## \`${name}\``,
      tool.description,
      tool.details?.trim(),
      tool.access === 'read' ? 'Answers at once.' : `Waits for approval. Risk: at least ${tool.risk}.`,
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

function parameterRows({ properties = {}, required = [] }: JsonSchema, prefix: string): string[] {
  return Object.entries(properties).flatMap(([name, schema]) => [
    `| \`${prefix}${name}${required.includes(name) ? '' : '?'}\` | ${typeOf(schema)} | ${schema.description?.replaceAll('|', '\\|')} |`,
    ...parameterRows(schema, `${prefix}${name}.`),
  ]);
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  return schema.maximum === undefined ? String(schema.type) : `${schema.type}, to ${schema.maximum}`;
}
