import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, type Table, table } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import { type BuildEndpoint, listBuilds } from '../lookup/builds.ts';
import { listModules, listTypes, type ModuleEndpoint, type Placed } from '../lookup/options.ts';
import { listPeople } from '../lookup/people.ts';
import { type EveryProductEndpoint, everyProduct, type ProductEndpoint, requireProduct } from '../lookup/products.ts';
import { type ExecutionEndpoint, listExecutions } from '../lookup/projects.ts';
import { note } from '../messages.ts';

type OptionsReader = Reader<'listUsers' | ProductEndpoint | BuildEndpoint | ModuleEndpoint | ExecutionEndpoint>;

/** The page of a complete list that starts at `offset`. */
export function pageOf(records: Record<string, Cell>[], offset = 0, budget?: number): Table {
  return table(records.slice(offset), { total: records.length, offset, budget });
}

export async function getProducts(
  { offset }: Inputs['getProducts'],
  reader: Reader<EveryProductEndpoint>,
): Promise<ToolOutput> {
  const products = await everyProduct(reader);
  const records = products.map(({ id, name, status }) => ({ id, name, status: status === 'normal' ? '' : status }));
  return { data: pageOf(records, offset) };
}

export async function getOptions(args: Inputs['getOptions'], reader: OptionsReader): Promise<ToolOutput> {
  const word = args.keyword?.trim().toLowerCase() ?? '';
  const key = args.kind === 'people' ? 'account' : 'id';
  const records = (await optionsOf(reader, args))
    .filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(word))
    .map(({ id, name, branchName }) => ({ [key]: id, name, branch: branchName }));
  return { data: pageOf(records, args.offset) };
}

async function optionsOf(reader: OptionsReader, { kind, productId }: Inputs['getOptions']): Promise<Placed[]> {
  if (kind === 'people') return listPeople(reader);
  if (!productId) throw new GateError('input', note('zentao.needsProduct', { kind }), 'getProducts has the ids.');
  await requireProduct(reader, productId);
  const lists = { builds: listBuilds, modules: listModules, executions: listExecutions, types: listTypes };
  return lists[kind](reader, productId);
}
