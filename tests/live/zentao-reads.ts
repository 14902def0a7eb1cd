// The reports, on a real ZenTao (`npm run test:live`) and on the stand-in (`npm test`).
import { expect, test } from 'vitest';
import { recordsOf, startGateway } from '../support/gateway.ts';

const idsOf = (list) => list.rows.map(([id]) => id);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** `site()` gives `{ baseUrl, account, password, productId }`. */
export function zentaoReads(site) {
  async function connect() {
    const { baseUrl, account, password, productId } = site();
    const gateway = startGateway({ zentao: { baseUrl, account, password, products: [productId] } });
    const options = async (kind) => recordsOf(await gateway.call('getOptions', { kind, productId }));
    let token: string | undefined;
    /** Sample data goes in by ZenTao's own API, so that no write of ours can hide a fault of our reads. */
    const post = async (path, body) => {
      const request = { method: 'POST', headers: token ? { token } : {}, body: JSON.stringify(body) };
      return (await fetch(`${baseUrl}/api.php/v1${path}`, request)).json();
    };
    ({ token } = await post('/tokens', { account, password }));
    const [module] = await options('modules');
    const newBug = async (title, rest = {}) => {
      const usual = { pri: 3, severity: 3, type: 'codeerror', openedBuild: ['trunk'], deadline: '2099-01-01' };
      return (await post(`/products/${productId}/bugs`, { ...usual, title, module: Number(module.id), ...rest })).id;
    };
    const search = (args) => gateway.call('getProductBugs', args);
    return { ...gateway, me: account, productId, module, options, post, newBug, search };
  }
  const uniqueWord = () => `w${Math.random().toString(36).slice(2)}`;

  test('a search cuts Chinese into words, and ranks titles first', async () => {
    const { newBug, search } = await connect();
    const keyword = uniqueWord();
    const inTitle = await newBug(`导出 CSV 出现乱码 ${keyword}`);
    const inSteps = await newBug(`报表有问题 ${keyword}`, { steps: '<p>导出之后是乱码</p>' });
    await newBug(`导出太慢 ${keyword}`);
    expect(idsOf(await search({ keyword: `导出乱码 ${keyword}` }))).toEqual([inTitle, inSteps]);
  });

  test("a build's fixes are found by its name or id, and by resolver, module and the site's own day", async () => {
    const { newBug, search, post, options, call, me, module } = await connect();
    const keyword = uniqueWord();
    const [fixed, open] = [await newBug(`a < b ${keyword}`), await newBug(`open ${keyword}`)];
    const build = (await options('builds')).at(-1);
    await post(`/bugs/${fixed}/resolve`, { resolution: 'fixed', resolvedBuild: build.id, assignedTo: me });
    const { time } = recordsOf((await call('getBugDetail', { bugId: fixed })).history).at(-1);
    const day = time.slice(0, 10);

    const columns = ['resolvedBuild', 'module', 'resolvedDate', 'openedBuild'];
    const [row] = (await search({ keyword, resolvedBuild: build.name, columns })).rows;
    expect(row).toEqual([fixed, `a < b ${keyword}`, build.name, module.name, expect.stringContaining(day), 'trunk']);
    for (const [filter, ids] of [
      [{ resolvedBuild: build.id }, [fixed]],
      [{ resolvedBuild: 'trunk' }, []],
      [{ resolvedBy: 'me' }, [fixed]],
      [{ openedBy: me, module: module.name }, [open]],
      [{ dateField: 'resolvedDate', since: day, until: day }, [fixed]],
      [{ until: '2020-01-01' }, []],
    ]) {
      expect(idsOf(await search({ keyword, ...filter })), JSON.stringify(filter)).toEqual(ids);
    }
    expect((await search({ keyword, groupBy: 'status' })).rows.sort()).toEqual([
      ['active', 1],
      ['resolved', 1],
    ]);
  });

  test("a sprint's counts agree with its tasks, and those with their details and their people's work", async () => {
    const { call } = await connect();
    const running = recordsOf(await call('getSprint')).sort((a, b) => a.id - b.id)[0];
    const sprint = await call('getSprint', { execution: `${running.project}/${running.name}` });
    const tasks = recordsOf(sprint.tasks);
    const parents = new Set(tasks.flatMap(({ parent }) => parent || []));
    expect(sum(Object.values(sprint.taskCounts))).toBe(sprint.tasks.total - parents.size);
    expect(sum(recordsOf(sprint.people).map(({ hoursLeft }) => hoursLeft))).toBeCloseTo(sprint.hours.left);
    expect(sprint.activity.rows.length).toBeGreaterThan(0);

    const { id, person, status } = tasks.find((task) => task.person);
    expect(await call('getWorkDetail', { taskId: id })).toMatchObject({ status, assignedTo: person });
    expect(idsOf((await call('getMyWork', { account: person, kind: 'task' })).tasks)).toContain(id);
  });

  test('logged hours add up, and belong to tasks that have them', async () => {
    const { hours } = await (await connect()).call('getMyWork', { kind: 'hours', since: '2020-01-01' });
    expect(hours.sum).toBeGreaterThan(0);
    expect(sum(recordsOf(hours).map((row) => row.hours))).toBeCloseTo(hours.sum);
  });

  test("a run's cases are among its product's, and each has its steps", async () => {
    const { call, refusal, productId } = await connect();
    const { runs, cases } = await call('getTests', { productId });
    const run = await call('getTests', { runId: idsOf(runs).at(-1) });
    expect(recordsOf(runs).at(-1)).toMatchObject({ name: run.name, status: run.status });
    expect(idsOf(cases)).toEqual(expect.arrayContaining(idsOf(run.cases)));
    const [{ id, title }] = recordsOf(run.cases);
    const { steps, ...found } = await call('getTests', { caseId: id });
    expect([found.title, steps.columns]).toEqual([title, ['step', 'desc', 'expect']]);
    expect(await refusal('getTests', { runId: 999_999 })).toMatch(/did not find test run/);
  });

  test('my user requirements are in my work, and can be read', async () => {
    const { call } = await connect();
    const [{ id, title }] = recordsOf((await call('getMyWork')).requirements);
    expect(await call('getWorkDetail', { storyId: id })).toMatchObject({ title, type: 'requirement' });
  });
}
