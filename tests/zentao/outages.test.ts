// A route that is away for a moment must not pass for one that the site lacks.
import { expect, test } from 'vitest';
import { resolving, useZentao } from './support.ts';

const start = useZentao();
const FILING = { productId: 1, title: 'Totals are off' };

const SITES = {
  'a bug in a shadow product': [({ products }) => (products[0].shadow = true), 'createBug', FILING],
  "a bug in a branch's build": [
    ({ products, builds }) => {
      products[0].branches = { 1: 'iOS' };
      builds.push({ id: 31, product: 1, name: 'ios-1', branch: 1 });
    },
    'createBug',
    { ...FILING, openedBuild: ['ios-1'] },
  ],
  'a bug in a read-only product': [
    ({ products, custom }) => {
      custom.locksClosed = true;
      products[0].status = 'closed';
    },
    'createBug',
    FILING,
  ],
  'a removed resolution': [
    ({ custom }) => (custom.lists = { resolutionList: { fixed: '已解决' } }),
    ...resolving(101, { resolution: 'external' }),
  ],
  'a count that includes a shadow product': [
    ({ products }) => (products[0].shadow = true),
    'getProductBugs',
    { groupBy: 'product' },
  ],
};

async function attempt([customise, tool, args], away?) {
  const { callTool, review, zentao, site } = start('22.4', {}, { retryCount: 0 });
  customise(zentao);
  site.faultFor = ({ url }) => (url.pathname === away ? { when: 'before', reply: { status: 503 } } : undefined);
  const { content, isError } = await callTool(tool, args);
  const reply = JSON.parse(content[0].text);
  const changes = (await review.state()).queue.flatMap((card) => card.changes);
  return {
    outcome: isError ? reply.kind : (reply.rows ?? changes),
    routes: new Set(site.visits.map(({ url }) => url.pathname)),
  };
}

test.each(Object.entries(SITES))(
  '%s comes out the same, or not at all, when any one route is away',
  async (_, site) => {
    const calm = await attempt(site);
    for (const route of calm.routes)
      expect.soft([calm.outcome, 'network'], route).toContainEqual((await attempt(site, route)).outcome);
  },
);
