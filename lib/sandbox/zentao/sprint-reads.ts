import { type Exchange, error, type Handler, json, list, missing, newestFirst, paged } from './exchange.ts';
import { type Execution, localTime, type ZentaoState } from './state.ts';
import { formattedRow, myBugRow, person, plain, taskParts } from './views.ts';

const LATEST_ACTIVITY = 30;

const projectOf = ({ project = 2 }: Execution) => project;
const tasksOf = (state: ZentaoState, id: number) => newestFirst(state.tasks).filter((task) => task.execution === id);
const bugsOf = (state: ZentaoState, id: number) => newestFirst(state.bugs).filter((bug) => bug.execution === id);

function executionRow(state: ZentaoState, execution: Execution) {
  const { id, name, status = 'doing', begin = '2026-09-01', end = '2026-10-31' } = execution;
  const project = projectOf(execution);
  const sum = (field: 'consumed' | 'left') => tasksOf(state, id).reduce((hours, task) => hours + task[field], 0);
  const progress = ((100 * sum('consumed')) / (sum('consumed') + sum('left') || 1)).toFixed(2);
  const projectName = plain(state, state.projects.find((row) => row.id === project)?.name ?? '');
  return { id, name: plain(state, name), status, begin, end, project, projectName, progress };
}

function executions(exchange: Exchange): Response {
  const { state, query, id } = exchange;
  const product = Number(query.get('product'));
  const rows = state.executions.filter(
    (row) =>
      (!id || projectOf(row) === id) &&
      (!product || row.products.includes(product)) &&
      (query.get('status') === 'all' || row.status !== 'closed'),
  );
  return json(list(exchange, 'executions', rows, (row) => executionRow(state, row)));
}

function activity(state: ZentaoState, id: number) {
  const rows = Object.entries({ task: tasksOf(state, id), bug: bugsOf(state, id) }).flatMap(([objectType, items]) =>
    items.flatMap((item) =>
      item.history.map((row) => ({
        id: row.id,
        objectType,
        objectID: item.id,
        objectName: plain(state, item.title),
        product: 'product' in item ? item.product : 0,
        actor: person(state, row.actor),
        action: row.action,
        originalDate: localTime(row.at),
      })),
    ),
  );
  return rows.sort((a, b) => b.id - a.id).slice(0, LATEST_ACTIVITY);
}

export const sprintReads: Record<string, Handler> = {
  '/products/:id/projects'(exchange) {
    const { state, query, id } = exchange;
    const serving = state.executions.filter(({ products }) => products.includes(id)).map(projectOf);
    const all = state.projects.filter(
      (row) => serving.includes(row.id) && (!row.branch || query.get('branch') === 'all'),
    );
    const projects = paged(exchange, all).rows.map((row) => ({ id: row.id, name: plain(state, row.name) }));
    return json({ total: projects.length, projects });
  },
  '/projects/:id/executions': executions,
  '/executions': executions,
  '/executions/:id'(exchange) {
    const { state, query, id } = exchange;
    const execution = state.executions.find((row) => row.id === id);
    if (!execution) return missing(exchange);
    const products = execution.products.map((product) => ({ id: product }));
    const dynamics = query.get('fields') === 'dynamics' ? activity(state, id) : undefined;
    return json({ ...execution, ...executionRow(state, execution), products, dynamics });
  },
  '/executions/:id/tasks'(exchange) {
    const { state, id } = exchange;
    const product = (story: number) => state.stories.get(story)?.product;
    return json(
      list(
        exchange,
        'tasks',
        tasksOf(state, id),
        (task) => ({ ...formattedRow(state, task), ...taskParts(state, task), product: product(task.story) }),
        100,
      ),
    );
  },
  '/executions/:id/bugs'(exchange) {
    const { state, query, id } = exchange;
    const bugs = bugsOf(state, id).filter(({ branch }) => !branch || query.get('branch') === 'all');
    return json(list(exchange, 'bugs', bugs, (bug) => myBugRow(state, bug)));
  },
  '/builds/:id'({ state, id }) {
    const build = state.builds.find((row) => row.id === id);
    if (!build) return error('404 Not found', 404);
    const bugs = newestFirst(state.bugs).filter((bug) => bug.resolvedBuild === `${id}`);
    return json({ stories: [], ...build, name: plain(state, build.name), bugs: bugs.map((bug) => bug.id) });
  },
};
