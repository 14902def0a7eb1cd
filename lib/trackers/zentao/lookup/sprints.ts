import type { components } from '../../../../generated/zentao/api.ts';
import { GateError } from '../../../model/errors.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden, unlessUnavailable } from '../client/replies.ts';
import { note } from '../messages.ts';
import { pick } from './options.ts';
import { acrossProducts, type EveryProductEndpoint, everyProduct } from './products.ts';
import { type ExecutionEndpoint, executionsOf, listProjects } from './projects.ts';
import { isSet } from './values.ts';

export type Sprint = components['schemas']['Execution'];
export type SprintEndpoint = 'listAllExecutions' | 'getExecution' | ExecutionEndpoint | EveryProductEndpoint;
type Status = 'undone' | 'all';

/** The sprints and stages that serve `product`, or any product within the scope. */
export async function listSprints(reader: Reader<SprintEndpoint>, status: Status, product?: number): Promise<Sprint[]> {
  const all =
    product || reader.scope.members ? undefined : await ofEveryProject(reader, status).catch(unlessUnavailable);
  const products = async () => (product ? [{ id: product }] : everyProduct(reader));
  const rows = all ?? (await acrossProducts(await products(), ({ id }) => ofProduct(reader, id, status))).rows;
  return [...new Map(rows.flatMap(withStages).map((sprint) => [Number(sprint.id), sprint])).values()];
}

function withStages(sprint: Sprint): Sprint[] {
  const stages = Object.values(sprint.children ?? []).map((stage) => ({ projectName: sprint.projectName, ...stage }));
  return [sprint, ...stages.flatMap(withStages)];
}

function ofEveryProject(reader: Reader<'listAllExecutions'>, status: Status) {
  return reader.all(
    async (paging) => {
      const query = { status, fields: 'projectName', ...paging };
      const { total, executions } = await reader.json('listAllExecutions', { query }, note('zentao.the.sprints'));
      return { total, rows: executions };
    },
    ({ id }) => id,
  );
}

async function ofProduct(reader: Reader<ExecutionEndpoint>, product: number, status: Status): Promise<Sprint[]> {
  const lists = (await listProjects(reader, product)).map(async ({ id, name }) => {
    const sprints = (await executionsOf(reader, Number(id), product, status).catch(unlessHidden)) ?? [];
    return sprints.map((sprint) => ({ ...sprint, projectName: name }));
  });
  return (await Promise.all(lists)).flat();
}

/** By id or name. It must serve a product within the scope, and its `products` are only those. */
export async function loadSprint(
  reader: Reader<SprintEndpoint>,
  wanted: string,
  { product, fields }: { product?: number; fields?: 'dynamics' },
): Promise<Sprint & { isWhollyInScope: boolean }> {
  const named = async () => {
    const sprints = await listSprints(reader, 'all', product);
    const options = sprints.map(({ id, name, projectName = '' }) => ({ id: `${id}`, name: `${projectName}/${name}` }));
    return pick('execution', wanted, options).id;
  };
  const id = Number(/^#?(\d+)$/.exec(wanted.trim())?.[1] ?? (await named()));
  const what = note('zentao.execution', { id });
  const sprint = await reader.json('getExecution', { params: { id }, query: { fields } }, what);
  if (Number(sprint.id) !== id || isSet(sprint.deleted))
    throw new GateError('not_found', note('zentao.notFound', { what }));
  const products = sprint.products?.filter((served) => reader.scope.includes(served.id));
  reader.scope.assert(products?.[0]?.id, what);
  return { ...sprint, products, isWhollyInScope: products?.length === sprint.products?.length };
}
