import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, type Table, table } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { type BuildEndpoint, listBuilds } from '../lookup/builds.ts';
import { listModules, listTypes, type ModuleEndpoint, type Option } from '../lookup/options.ts';
import { listPeople } from '../lookup/people.ts';
import { type EveryProductEndpoint, everyProduct, type ProductEndpoint, requireProduct } from '../lookup/products.ts';
import { type ExecutionEndpoint, listExecutions, listProjects } from '../lookup/projects.ts';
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
    .map(({ id, name, branch }) => ({ [key]: id, name, branch }));
  return { data: pageOf(records, args.offset) };
}

async function optionsOf(
  reader: OptionsReader,
  { kind, productId }: Inputs['getOptions'],
): Promise<(Option & { branch?: string })[]> {
  if (kind === 'people') return listPeople(reader);
  if (!productId) throw new GateError('input', note('zentao.needsProduct', { kind }), 'getProducts has the ids.');
  const { type } = await requireProduct(reader, productId);
  if (kind === 'builds' && (type === 'branch' || type === 'platform')) return buildsWithBranches(reader, productId);
  const lists = { builds: listBuilds, modules: listModules, executions: listExecutions, types: listTypes };
  return lists[kind](reader, productId);
}

/** The bug form's list of builds tells no branches; the projects' lists do. */
async function buildsWithBranches(reader: OptionsReader, product: number) {
  const lists = (await listProjects(reader, product)).map(({ id }) =>
    reader
      .json('listProjectBuilds', { params: { id: Number(id) } }, note('zentao.the.builds'))
      .catch(unlessUnavailable),
  );
  const rows = (await Promise.all(lists)).flatMap((list) => list?.builds ?? []);
  const branches = new Map(rows.map(({ id, branchName }) => [`${id}`, branchName]));
  return (await listBuilds(reader, product)).map((build) => ({ ...build, branch: branches.get(build.id) }));
}
