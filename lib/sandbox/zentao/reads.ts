import { basename, dirname } from 'node:path/posix';
import {
  type Exchange,
  error,
  forbidden,
  guarded,
  type Handler,
  json,
  list,
  missing,
  newestFirst,
  productShownFor,
} from './exchange.ts';
import { sprintReads } from './sprint-reads.ts';
import { type Bug, localTime, type Product, type ZentaoState } from './state.ts';
import { testReads } from './test-reads.ts';
import {
  bareRow,
  bugDetail,
  bugRow,
  escaped,
  myBugRow,
  plain,
  storyDetail,
  taskDetail,
  taskParts,
  utc,
} from './views.ts';
import { workReads } from './work-reads.ts';

const TYPES = { '': '', codeerror: '代码错误', config: '配置相关', performance: '性能问题', others: '其他' };
const LAST_SIGN_IN = Date.parse('2026-09-01T01:00:00Z');
const ERROR_PAGE =
  "<html><head><meta http-equiv='Content-Type' content='text/html; charset=utf-8' /></head><body><br />\n" +
  'Uncaught Error in module/file/model.php<br />\n</body></html>';

const visibleProducts = (state: ZentaoState) => state.products.filter(({ id }) => state.canSee(id));
const productRow = (state: ZentaoState, { id, name, status, shadow, branches }: Product) => ({
  type: branches ? 'branch' : 'normal',
  id,
  name: plain(state, name),
  status,
  shadow: shadow ? 1 : 0,
});

function me(exchange: Exchange): Response {
  const { state, query, user } = exchange;
  const { account, realname, privileges } = user;
  const mine = <Item>(items: Item[], test: (item: Item) => boolean) =>
    privileges.includes('my-work') ? items.filter(test) : [];
  const isAssigned = (item: { assignedTo: string }) => item.assignedTo === account;
  const bugTests: Record<string, (bug: Bug) => boolean> = {
    assignedTo: (bug) => isAssigned(bug) && bug.status !== 'closed',
    openedBy: (bug) => bug.openedBy === account,
    resolvedBy: (bug) => bug.resolvedBy === account,
    [state.isOld ? 'bySearch' : 'bysearch']: isAssigned,
  };
  const parts: Record<string, () => unknown> = {
    bug() {
      const bugs = mine(newestFirst(state.bugs), bugTests[query.get('type') ?? 'assignedTo'] ?? (() => false));
      return list(exchange, 'bugs', bugs, (bug) => myBugRow(state, bug), 5);
    },
    task() {
      const tasks = mine(newestFirst(state.tasks), isAssigned);
      return list(exchange, 'tasks', tasks, (task) => ({ ...bareRow(state, task), ...taskParts(state, task, 'h') }), 5);
    },
    story: () =>
      list(
        exchange,
        'stories',
        mine(newestFirst(state.stories), (row) => isAssigned(row) && !row.isRequirement),
        (row) => bareRow(state, row),
        5,
      ),
    rights() {
      const rights: Record<string, object> = {};
      for (const [module = '', method = ''] of privileges.map((privilege) => privilege.split('-'))) {
        rights[module] = { ...rights[module], [method]: true };
      }
      return { admin: false, rights };
    },
  };
  // Deleted products stay in this list.
  const visible = (places: { id: number; hidden?: boolean }[]) =>
    `${places.filter(({ hidden }) => !hidden).map(({ id }) => id)}`;
  const view = { products: visible(state.products), sprints: visible(state.executions) };
  const asked = (query.get('fields') ?? '').split(',').map((field) => [field, parts[field]?.()]);
  const last = query.get('timeFormat') ? localTime(LAST_SIGN_IN) : utc(LAST_SIGN_IN);
  return json({ profile: { account, realname, view, last }, ...Object.fromEntries(asked) });
}

function productBugs(exchange: Exchange): Response {
  const { state, query, id, user } = exchange;
  const tabs: Record<string, (bug: Bug) => boolean> = {
    all: () => true,
    unclosed: (bug) => bug.status !== 'closed',
    unresolved: (bug) => bug.status === 'active',
    toclosed: (bug) => bug.status === 'resolved',
    assigntome: (bug) => bug.assignedTo === user.account,
    openedbyme: (bug) => bug.openedBy === user.account,
    resolvedbyme: (bug) => bug.resolvedBy === user.account,
  };
  const inTab = tabs[query.get('status') ?? 'unclosed'];
  const product = productShownFor(state, id);
  const bugs = newestFirst(state.bugs).filter((bug) => bug.product === product && inTab?.(bug));
  const data = list(exchange, 'bugs', bugs, (bug) => bugRow(state, bug));
  return state.products.some((other) => other.id === id && other.hidden) ? forbidden(exchange, data) : json(data);
}

function bugOptions({ state, query }: Exchange): Response {
  const product = Number(query.get('product'));
  const of = <Row extends { id: number; product: number }>(rows: Row[], name: (row: Row) => string) =>
    Object.fromEntries(rows.filter((row) => row.product === product).map((row) => [row.id, name(row)]));
  const build = {
    ...of(state.builds, ({ name }) => plain(state, name)),
    trunk: '主干',
    ...(state.isOld && { '': '' }),
  };
  return json({
    options: { type: TYPES, modules: { 0: '/', ...of(state.modules, ({ path }) => escaped(path)) }, build },
  });
}

function builds({ state }: Exchange): Response {
  const rows = state.builds.map(({ id, product, name, branch = 0 }) => {
    const branchName = state.products.find((row) => row.id === product)?.branches?.[branch];
    return { id, product, name: plain(state, name), branch: `${branch}`, branchName };
  });
  return json({ total: rows.length, builds: rows });
}

function moduleTree(state: ZentaoState, product: number, above = '/'): object[] {
  return state.modules
    .filter((module) => module.product === product && dirname(module.path) === above)
    .map(({ id, path, branch = 0 }) => ({
      id,
      branch,
      name: escaped(basename(path)),
      children: moduleTree(state, product, path),
    }));
}

/** By path under `api.php/v1`, with `:id` for a number. */
export const reads: Record<string, Handler> = {
  ...sprintReads,
  ...workReads,
  ...testReads,
  '/user': me,
  '/products/:id/bugs': productBugs,
  '/bugs'(exchange) {
    const id = Number(exchange.query.get('product'));
    return id ? productBugs({ ...exchange, id }) : error('Need product id.');
  },
  '/options/bug': bugOptions,
  '/configurations': ({ state }) =>
    json([
      { key: 'version', value: state.versionName },
      ...['CRProduct', 'CRExecution'].map((key) => ({ key, value: state.custom.locksClosed ? '0' : '1' })),
      { key: 'timezone', value: state.isOld ? 'Asia/Shanghai' : state.savedZone },
    ]),
  '/users'(exchange) {
    const { state, user } = exchange;
    if (state.isOld && !user.privileges.includes('company-browse')) return error('error: no company-browse priv.');
    return json(
      list(
        exchange,
        'users',
        state.users.filter(({ deleted }) => !deleted),
        ({ account, realname }) => ({ account, realname }),
      ),
    );
  },
  '/products': (exchange) =>
    json(
      list(
        exchange,
        'products',
        visibleProducts(exchange.state).filter(({ shadow }) => !shadow),
        (row) => productRow(exchange.state, row),
        100,
      ),
    ),
  '/products/:id'({ state, id }) {
    const product = visibleProducts(state).find((candidate) => candidate.id === id);
    return product ? json(productRow(state, product)) : error('error', state.isOld ? 404 : 400);
  },
  '/projects/:id/builds': builds,
  '/executions/:id/builds': builds,
  '/modules': ({ state, query }) => json({ modules: moduleTree(state, Number(query.get('id'))) }),
  '/productplans/:id'(exchange) {
    const plan = exchange.state.plans.get(exchange.id);
    return plan ? json(plan) : missing(exchange);
  },
  '/bugs/:id'(exchange) {
    const bug = exchange.state.bugs.get(exchange.id);
    if (!bug) return missing(exchange);
    const detail = bugDetail(exchange, bug);
    const isBarred = exchange.state.executions.some(({ id, hidden }) => id === bug.execution && hidden);
    return isBarred ? forbidden(exchange, detail) : guarded(exchange, bug.product, detail);
  },
  '/stories/:id'(exchange) {
    const story = exchange.state.stories.get(exchange.id);
    const isAsAsked = exchange.state.isOld || !story?.isRequirement === (exchange.query.get('type') === null);
    return story && isAsAsked ? guarded(exchange, story.product, storyDetail(exchange, story)) : missing(exchange);
  },
  '/tasks/:id'(exchange) {
    const task = exchange.state.tasks.get(exchange.id);
    return task ? json(taskDetail(exchange, task)) : error('404 Not found', 404);
  },
  '/files/:id'({ state, id }) {
    const file = state.files.get(id);
    if (!file) return error('未找到该文件', 404);
    const bytes = Buffer.concat([file.bytes, Buffer.from(state.isOld ? ERROR_PAGE : '')]);
    return new Response(bytes, { headers: { 'content-type': 'application/octet-stream' } });
  },
};
