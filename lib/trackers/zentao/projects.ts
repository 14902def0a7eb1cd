import type { Option } from './options.ts';
import type { Reader } from './reader.ts';
import { unlessHidden } from './replies.ts';

export async function listProjects(reader: Reader, id: number) {
  return (await reader.json('listProductProjects', { params: { id } }, `the projects of product ${id}`)).projects;
}

/** A project can serve several products, and each of its executions only some of them. */
export function executionsOf(reader: Reader, project: number, product: number, status: 'undone' | 'all') {
  return reader.all(
    async (paging) => {
      const call = { params: { id: project }, query: { product, status, ...paging } };
      const { total, executions } = await reader.json('listExecutions', call, `the executions of project ${project}`);
      return { total, rows: executions };
    },
    ({ id }) => id,
  );
}

/** A product's unfinished executions. */
export async function listExecutions(reader: Reader, product: number): Promise<(Option & { project: number })[]> {
  const lists = (await listProjects(reader, product)).map(async ({ id, name }) => {
    const executions = (await executionsOf(reader, Number(id), product, 'undone').catch(unlessHidden)) ?? [];
    return executions.map((row) => ({ id: String(row.id), name: `${name}/${row.name}`, project: Number(id) }));
  });
  return (await Promise.all(lists)).flat();
}
