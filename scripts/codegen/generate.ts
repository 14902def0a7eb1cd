import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { endpointsOf } from './endpoints.ts';
import { inputsModule } from './inputs.ts';
import { toolReference } from './reference.ts';
import { operationsOf, type Spec, SpecFiles } from './spec-files.ts';
import { defineTool, inputSchemaOf, mapValues, strictSchema, type ToolSpec } from './tools.ts';

type Files = Record<string, string>;

/** Everything that a `specs/` directory produces, by path from the project's root. */
export async function generate(directory: string): Promise<Files> {
  const specs = new SpecFiles(directory);
  const trackers = specs.trackers().map((tracker) => trackerFiles(specs, tracker));
  return Object.assign({}, await reviewFiles(specs), ...(await Promise.all(trackers)));
}

async function trackerFiles(specs: SpecFiles, tracker: string): Promise<Files> {
  const spec = specs.read<Spec>(`${tracker}.yaml`);
  const endpoints = endpointsOf(spec);
  const toolsFile = `${tracker}.tools.yaml`;
  const tools = specs.inline(specs.read<Record<string, ToolSpec>>(toolsFile), toolsFile);
  const definitions = Object.entries(tools).map(([name, tool]) => defineTool(tracker, name, tool, endpoints));
  const toolsThat = (access: string) =>
    union(definitions.filter((tool) => tool.access === access && !tool.builtin).map((tool) => tool.listing.name));

  return {
    [`generated/${tracker}/api.ts`]: source(await typesOf(spec)),
    [`generated/${tracker}/client.ts`]: source(
      "import { type Endpoint, requestsFor } from '../../lib/model/request.ts';\nimport type { operations } from './api.ts';",
      `export type ReadEndpoint = ${union(Object.keys(endpoints).filter((id) => endpoints[id]?.effect === 'read'))};`,
      `export const endpoints: Record<keyof operations, Endpoint> = ${literal(endpoints)};`,
      'export const request = requestsFor<operations>(endpoints);',
    ),
    [`generated/${tracker}/tools.ts`]: source(
      "import type { ToolDefinition } from '../../lib/model/tool.ts';",
      `export type ReadTool = ${toolsThat('read')};`,
      `export type WriteTool = ${toolsThat('write')};`,
      `export interface EndpointsOf {\n${definitions.map(({ listing, endpoints }) => `  ${listing.name}: ${union(endpoints)};`).join('\n')}\n}`,
      `export const tools: ToolDefinition[] = ${literal(definitions)};`,
    ),
    [`generated/${tracker}/inputs.ts`]: source(...inputsModule(mapValues(tools, inputSchemaOf))),
    [`docs/tools-${tracker}.md`]: toolReference(titleOf(spec, tracker), tools),
  };
}

/** "ZenTao, as ticketgate calls it" gives "ZenTao". */
function titleOf({ info }: Spec, tracker: string): string {
  return info?.title.split(',')[0] ?? tracker;
}

async function reviewFiles(specs: SpecFiles): Promise<Files> {
  const spec = specs.read<Spec>('review.yaml');
  const bodies = Object.entries(spec.components?.schemas ?? {}).filter(([name]) => name.endsWith('Request'));
  const history = operationsOf(spec).find(({ operation }) => operation.operationId === 'getHistory');
  const query = (history?.operation.parameters ?? []).map(({ name, schema }) => [name, schema]);
  const inputs = { ...Object.fromEntries(bodies), HistoryQuery: { properties: Object.fromEntries(query) } };
  return {
    'generated/review/api.ts': source(await typesOf(spec)),
    'generated/review/inputs.ts': source(...inputsModule(mapValues(specs.inline(inputs, 'review.yaml'), strictSchema))),
  };
}

async function typesOf(document: object): Promise<string> {
  const options = { defaultNonNullable: false, emptyObjectsUnknown: true, silent: true };
  return astToString(await openapiTS(structuredClone(document) as OpenAPI3, options)).trimEnd();
}

const source = (...parts: string[]) =>
  `${['// Generated from specs/ by `npm run codegen`. Do not edit.', ...parts].join('\n\n')}\n`;
const literal = (value: unknown) => JSON.stringify(value, null, 2);
const union = (names: string[]) => names.map((name) => `'${name}'`).join(' | ') || 'never';
