import { allRows } from '../../shared/paging.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { note } from '../messages.ts';
import type { Option } from './options.ts';

export type ExecutionEndpoint = 'listProductProjects' | 'listExecutions';

const PROJECTS_A_PAGE = 1000;

/** A product's projects, on every branch. The reply's total counts only its page. */
export async function listProjects(reader: Reader<'listProductProjects'>, id: number) {
  const projects = await allRows(
    async ({ page }) => {
      const call = { params: { id }, query: { branch: 'all', limit: PROJECTS_A_PAGE, page } } as const;
      const rows = (await reader.json('listProductProjects', call, note('zentao.the.projects', { id }))).projects;
      return { rows, isLast: rows.length < PROJECTS_A_PAGE };
    },
    (project) => project.id,
  );
  return projects.filter(({ type = 'project' }) => type === 'project');
}

/** A project can serve several products, and each of its executions only some of them. */
export function executionsOf(
  reader: Reader<'listExecutions'>,
  project: number,
  product: number,
  status: 'undone' | 'all',
) {
  return reader.all(
    async (paging) => {
      const call = { params: { id: project }, query: { product, status, ...paging } };
      const what = note('zentao.the.executions', { id: project });
      const { total, executions } = await reader.json('listExecutions', call, what);
      return { total, rows: executions };
    },
    ({ id }) => id,
  );
}

/** A product's unfinished executions. */
export async function listExecutions(
  reader: Reader<ExecutionEndpoint>,
  product: number,
): Promise<(Option & { project: number })[]> {
  const lists = (await listProjects(reader, product)).map(async ({ id, name }) => {
    const executions = (await executionsOf(reader, Number(id), product, 'undone').catch(unlessHidden)) ?? [];
    return executions.map((row) => ({ id: String(row.id), name: `${name}/${row.name}`, project: Number(id) }));
  });
  return (await Promise.all(lists)).flat();
}
