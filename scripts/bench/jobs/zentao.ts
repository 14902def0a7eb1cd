import { ok, strictEqual } from 'node:assert';
import type { ZentaoStandIn } from '../../../lib/sandbox/zentao/index.ts';
import { columnOf, type Job, type Table } from './job.ts';
import { chineseTitle } from './titles.ts';

const TOOLS = { plan: 'queuePlan', log: 'getExecutionLog' };

/** What the jobs need of a site, real or not. */
export interface ZentaoSetting {
  /** Gets 20 new bugs. */
  productId: number;
  /** A build that fixed 53 bugs: its id, or its name and product. */
  release: { resolvedBuild: string; productId?: number };
  /** The account that the new bugs go to. */
  colleague: string;
}

/** Gives the stand-in a 30th product, 3,000 more bugs, and the build. */
export function stockZentao(zentao: ZentaoStandIn): ZentaoSetting {
  const accounts = zentao.users.map(({ account }) => account);
  zentao.products.push({ id: 900, name: '会员中心', status: 'normal' });
  zentao.builds.push({ id: 900, product: 1, name: 'v3.0.0' });
  const products = zentao.products.filter(({ id }) => zentao.canSee(id));
  const fixed = { product: 1, status: 'resolved', resolution: 'fixed', resolvedBuild: '900', resolvedBy: 'marco' };
  for (let n = 0; n < 3000; n++) {
    const place = n < 53 ? fixed : { product: products[n % products.length]?.id ?? 1 };
    zentao.addBug({ title: chineseTitle(n), assignedTo: accounts[n % accounts.length] ?? '', ...place });
  }
  return { productId: 1, release: { productId: 1, resolvedBuild: 'v3.0.0' }, colleague: 'marco' };
}

export const zentaoJobs: Record<string, Job<ZentaoSetting>> = {
  reassign: {
    title: 'Reassign 20 ZenTao bugs',
    goal: { calls: 3, tokens: 900, requests: 10 },
    async run(meter, { productId, colleague }) {
      const keyword = `r${Date.now().toString(36).slice(-5)}`;
      const creates = Array.from({ length: 20 }, (_, n) => ({
        tool: 'createBug',
        arguments: { productId, title: chineseTitle(n), steps: keyword },
      }));
      await meter.carryOut(TOOLS, 'Bugs to reassign', creates);
      meter.reset();

      const each = columnOf<number>(await meter.call<Table>('getProductBugs', { productId, keyword }), 'id');
      strictEqual(each.length, 20);
      await meter.carryOut(TOOLS, 'Hand over', [{ tool: 'assignBug', arguments: { assignedTo: colleague }, each }]);
    },
  },

  notes: {
    title: 'Release notes for a build of 53 bugs',
    goal: { calls: 1, tokens: 1800 },
    async run(meter, { release }) {
      const bugs = await meter.call<Table>('getProductBugs', release);
      strictEqual(columnOf(bugs, 'title').filter(Boolean).length, 53);
    },
  },

  load: {
    title: 'Bug load of each person, 30 products',
    goal: { calls: 1, tokens: 300 },
    async run(meter) {
      ok((await meter.call<Table>('getProductBugs', { groupBy: 'assignedTo' })).rows.length > 1);
    },
  },
};
