import type { Site } from '../../../lib/sandbox/site.ts';
import { startDesk } from '../desk.ts';
import { report, rounded } from '../measure.ts';
import { startWorld, type World } from '../world.ts';
import { jiraJobs } from './jira.ts';
import { type Cost, type Job, Meter } from './job.ts';
import { timedJobs } from './timed.ts';
import { stockZentao, zentaoJobs } from './zentao.ts';

type Row = { Job: string; Measured: string; Goal: string; Met: string };

const verdict = (isMet: boolean) => (isMet ? 'yes' : 'NO');
const inWords = (cost: Partial<Cost>) =>
  Object.entries(cost)
    .flatMap(([unit, count]) => (count ? `${count.toLocaleString('en')} ${count > 1 ? unit : unit.slice(0, -1)}` : []))
    .join(', ');

async function counted<Setting>(
  world: World,
  { title, goal, run }: Job<Setting>,
  { setting, site, env }: { setting: Setting; site?: Site; env?: Record<string, string> },
): Promise<Row[]> {
  const { server, review } = await startDesk(world, env);
  const meter = new Meter({ callTool: server.callTool, review, site });
  await run(meter, setting).finally(server.close);
  const isMet = Object.entries(goal).every(([unit, most]) => meter.cost[unit as keyof Cost] <= most);
  const Job = env ? `${title}, on the real site` : title;
  return [{ Job, Measured: inWords(meter.cost), Goal: inWords(goal), Met: verdict(isMet) }];
}

/** As for the live tests, naming a product is the consent to write to it. */
function realZentao() {
  if (!process.env.ZENTAO_TEST_PRODUCT) return undefined;
  const given = (name: string) => {
    const value = process.env[name];
    if (!value) throw new Error(`With ZENTAO_TEST_PRODUCT, set ${name} too.`);
    return value;
  };
  return {
    env: Object.fromEntries(
      ['ZENTAO_BASE_URL', 'ZENTAO_ACCOUNT', 'ZENTAO_PASSWORD'].map((name) => [name, given(name)]),
    ),
    setting: {
      productId: Number(given('ZENTAO_TEST_PRODUCT')),
      release: { resolvedBuild: given('ZENTAO_TEST_BUILD') },
      colleague: given('ZENTAO_TEST_COLLEAGUE'),
    },
  };
}

const jobs = new Map<string, (world: World) => Promise<Row[]>>();
for (const [name, job] of Object.entries(jiraJobs)) {
  jobs.set(name, (world) => counted(world, job, { setting: world.jira.tracker, site: world.jira }));
}
for (const [name, job] of Object.entries(zentaoJobs)) {
  jobs.set(name, (world) =>
    counted(world, job, realZentao() ?? { setting: stockZentao(world.zentao.tracker), site: world.zentao }),
  );
}
for (const [name, measure] of Object.entries(timedJobs)) {
  jobs.set(name, async (world) =>
    (await measure(world)).map(({ title, value, unit, goal }) => ({
      Job: title,
      Measured: `${rounded(value)} ${unit}`,
      Goal: goal ? `${goal} ${unit}` : '',
      Met: goal ? verdict(value <= goal) : '',
    })),
  );
}

/** Each job gets new trackers and a new server, so its requests include signing in and every look-up. */
export async function benchJobs(names: string[] = [...jobs.keys()]): Promise<void> {
  const chosen = names.map((name) => {
    const job = jobs.get(name);
    if (!job) throw new Error(`There is no job "${name}". Choose from: ${[...jobs.keys()].join(', ')}.`);
    return { name, job };
  });
  const rows = [];
  for (const { name, job } of chosen) {
    const world = await startWorld(1);
    for (const row of await job(world).finally(world.close)) rows.push({ Name: name, ...row });
  }
  report('Whole jobs', rows);
}
