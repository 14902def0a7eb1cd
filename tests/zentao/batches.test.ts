import { describe, expect, test } from 'vitest';
import { useZentao } from './support.ts';

const start = useZentao();
const ASSIGN = { tool: 'assignBug', arguments: { assignedTo: 'luhang' } };
const RESOLVE = { tool: 'resolveBug', arguments: { resolution: { resolution: 'fixed', resolvedBuild: 'v2.4.0' } } };
const RESOLVED = { status: 'resolved', resolution: 'fixed', resolvedBuild: '12', resolvedBy: 'marco' };

const addBugs = (zentao, count, fields = {}) => Array.from({ length: count }, () => zentao.addBug(fields).id);
const planOf = (each, ...steps) => ({ title: 'A batch', steps: steps.map((step) => ({ ...step, each })) });

/** The details and the rows that have been asked for since the last time. */
function readsOf(site) {
  const urls = site.visits.splice(0).flatMap(({ method, url }) => (method === 'GET' ? url : []));
  return {
    details: urls.filter(({ pathname }) => /\/bugs\/\d+$/.test(pathname)).length,
    lists: urls
      .filter(({ pathname }) => pathname.endsWith('/bugs'))
      .map((url) => Number(url.searchParams.get('limit'))),
  };
}

describe.each(['22.4', '21.7.5', '18.10'])('a batch on %s', (version) => {
  test.each([
    ['assignBug', ASSIGN, {}],
    ['confirmBug', { tool: 'confirmBug', arguments: { pri: 1, assignedTo: 'luhang' } }, {}],
    ['resolveBug', RESOLVE, {}],
    ['closeBug', { tool: 'closeBug' }, RESOLVED],
    ['addComment', { tool: 'addComment', arguments: { comment: 'Seen again' } }, RESOLVED],
  ])('of %s is planned from one list, just as from each detail', async (_, step, state) => {
    const { call, cancel, approve, review, zentao, site } = start(version);
    const fields = { title: 'a &lt; b & <c>', mailto: ['marco', 'shenyue'], execution: 3, openedBuild: ['12'] };
    const each = addBugs(zentao, 12, { ...fields, ...state, assignedTo: 'marco' });
    const queued = async () => {
      const { queue } = await review.state();
      const operations = await Promise.all(queue.map(({ id }) => review.operation(id)));
      const cards = operations.map(({ target, summary, changes, notes, requests }) => ({
        target,
        summary,
        changes,
        notes,
        requests,
      }));
      return { ids: queue.map(({ id }) => id), cards };
    };
    for (const bugId of each) await call(step.tool, { ...step.arguments, bugId });
    const alone = await queued();
    await cancel(alone.ids);

    readsOf(site);
    await call('queuePlan', planOf(each, step));
    expect(readsOf(site)).toEqual({ details: 2, lists: [100] });
    expect((await queued()).cards).toEqual(alone.cards);
    expect((await approve()).map(({ state }) => state)).toEqual(Array(12).fill('success'));
  });
});

test('a reassignment is taken back from one list too, but not where a colleague has moved on', async () => {
  const { call, approve, zentao, site } = start();
  const each = addBugs(zentao, 12, { assignedTo: 'marco' });
  const { plan_id } = await call('queuePlan', planOf(each, ASSIGN));
  await approve();
  zentao.bugs.get(each[5]).assignedTo = 'shenyue';
  readsOf(site);
  await call('undoOperations', { operation_ids: [plan_id] });
  expect(readsOf(site)).toEqual({ details: 2, lists: [100] });
  await approve();
  expect(each.map((id) => zentao.bugs.get(id).assignedTo)).toEqual(Array(12).fill('marco').with(5, 'shenyue'));
});

test('what was planned from a row is guarded by the bug itself', async () => {
  const { call, approve, zentao } = start();
  const each = addBugs(zentao, 12, { assignedTo: 'marco' });
  await call('queuePlan', planOf(each, ASSIGN));
  zentao.bugs.get(each[5]).mailto = ['shenyue'];
  const ended = await approve();
  expect(ended.filter(({ state }) => state !== 'success')).toEqual([ended[5]]);
  expect(zentao.bugs.get(each[5])).toMatchObject({ assignedTo: 'marco', mailto: ['shenyue'] });
});

test('a batch refuses each bug that a single call would', async () => {
  const { refusal, zentao } = start('18.10');
  zentao.executions.push({ id: 900, name: 'Private', products: [1], hidden: true });
  const odd = [{ execution: 900 }, { deleted: true }, { status: 'closed' }, { status: 'resolved' }, { product: 30 }];
  const each = [...addBugs(zentao, 6), ...odd.map((fields) => zentao.addBug(fields).id), ...addBugs(zentao, 6)];
  const error = await refusal('queuePlan', planOf(each, RESOLVE));
  expect(error.match(/(?<=Step 1 \()\d+/g).map(Number)).toEqual(each.slice(6, 11));
});

test('a row tells that its product is closed and read-only', async () => {
  const { refusal, zentao } = start();
  zentao.custom.locksClosed = true;
  const each = addBugs(zentao, 12, { product: 29 });
  expect(await refusal('queuePlan', planOf(each, ASSIGN))).toContain(`(${each.join(', ')})`);
});

test('resolving reads a bug that still has a build, of which a row gives only the name', async () => {
  const { call, approve, zentao, site } = start();
  const each = addBugs(zentao, 12);
  zentao.bugs.get(each[5]).resolvedBuild = '11';
  await call('queuePlan', planOf(each, RESOLVE));
  expect(readsOf(site).details).toBe(3);
  expect((await approve()).map(({ state }) => state)).toEqual(Array(12).fill('success'));
});

test.each([
  ['they are few', { count: 9 }],
  ['the version overwrites the status in lists', { version: '18.3' }],
  ['a step needs more than a row has', { steps: [ASSIGN, { tool: 'editBug', arguments: { fields: { pri: 1 } } }] }],
  ['they are of several products', { last: { product: 2 } }],
])('bugs are read one by one, and once each, when %s', async (_, { version, count = 12, steps = [ASSIGN], last }) => {
  const { call, zentao, site } = start(version);
  await call('queuePlan', planOf([...addBugs(zentao, count - 1), ...addBugs(zentao, 1, last)], ...steps));
  expect(readsOf(site)).toEqual({ details: count, lists: [] });
});

test('a product outside the scope is not listed', async () => {
  const { refusal, zentao, site } = start('22.4', { products: ['2'] });
  expect(await refusal('queuePlan', planOf(addBugs(zentao, 12), ASSIGN))).toMatch(/ZENTAO_PRODUCTS/);
  expect(readsOf(site).lists).toEqual([]);
});

test.each([
  [{ status: 403 }, [100]],
  [{ status: 504 }, expect.any(Array)],
  ['reset', expect.any(Array)],
])('a list that fails with %j costs only itself', async (reply, lists) => {
  const { call, zentao, site } = start();
  site.faultFor = ({ url }) => (url.pathname.endsWith('/bugs') ? { when: 'before', reply } : undefined);
  await call('queuePlan', planOf(addBugs(zentao, 12), ASSIGN));
  expect(readsOf(site)).toEqual({ details: 12, lists });
});

test.each([
  [20, 150, { details: 2, lists: [100, 170] }],
  [20, 3000, { details: 20, lists: [100] }],
  [150, 1000, { details: 2, lists: [100, 1000, 1000] }],
])(
  '%i bugs behind %i newer ones are listed only if that costs less than their details',
  async (count, newer, reads) => {
    const { call, zentao, site } = start();
    const each = addBugs(zentao, count);
    addBugs(zentao, newer);
    await call('queuePlan', planOf(each, ASSIGN));
    expect(readsOf(site)).toEqual(reads);
  },
);
