import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, type Table, table } from '../../shared/reply.ts';
import { listBuilds } from '../builds.ts';
import { listModules, listTypes, type Option } from '../options.ts';
import { listPeople } from '../people.ts';
import { listProducts, requireProduct } from '../products.ts';
import { listExecutions } from '../projects.ts';
import type { Reader } from '../reader.ts';

/** The page of a complete list that starts at `offset`. */
export function pageOf(records: Record<string, Cell>[], offset = 0, budget?: number): Table {
  return table(records.slice(offset), { total: records.length, offset, budget });
}

export async function getProducts(reader: Reader, { offset }: Inputs['getProducts']): Promise<ToolOutput> {
  const products = await listProducts(reader);
  const records = products.map(({ id, name, status }) => ({ id, name, status: status === 'normal' ? '' : status }));
  return { data: pageOf(records, offset) };
}

export async function getOptions(reader: Reader, args: Inputs['getOptions']): Promise<ToolOutput> {
  const word = args.keyword?.trim().toLowerCase() ?? '';
  const key = args.kind === 'people' ? 'account' : 'id';
  const records = (await optionsOf(reader, args))
    .filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(word))
    .map(({ id, name }) => ({ [key]: id, name }));
  return { data: pageOf(records, args.offset) };
}

async function optionsOf(reader: Reader, { kind, productId }: Inputs['getOptions']): Promise<Option[]> {
  if (kind === 'people') return listPeople(reader);
  if (!productId) throw englishOnly('input', `Listing ${kind} needs productId. getProducts has the ids.`);
  await requireProduct(reader, productId);
  const lists = { builds: listBuilds, modules: listModules, executions: listExecutions, types: listTypes };
  return lists[kind](reader, productId);
}
