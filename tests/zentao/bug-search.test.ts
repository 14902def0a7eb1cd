import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { useZentao, VERSIONS } from './support.ts';

const start = useZentao();
const idsOf = (list) => list.rows.map(([id]) => id);
const tokensOf = (...values) => countTokens(values.map((value) => JSON.stringify(value)).join(''));
const requestsFor = (site, pattern) => site.visits.filter((visit) => pattern.test(JSON.stringify(visit))).length;

describe.each(VERSIONS)('on %s', (version) => {
  test.each([
    [{ resolvedBuild: 'pay-5.1' }, 38],
    [{ resolvedBuild: 'pay-5.1', productId: 2 }, 4],
    [{ resolvedBuild: 21 }, 4],
  ])('release notes for 53 bugs by %j take one call, 1,800 tokens and %i requests', async (args, requests) => {
    const { call, zentao, site } = start(version);
    zentao.addBugs(53, {
      product: 2,
      status: 'resolved',
      resolution: 'fixed',
      resolvedBy: 'marco',
      resolvedBuild: '21',
    });
    const notes = await call('getProductBugs', args);
    expect([notes.rows.length, notes.next, notes.build.name]).toEqual([53, undefined, 'pay-5.1']);
    expect(tokensOf(args, notes)).toBeLessThanOrEqual(1800);
    expect(site.visits.length).toBeLessThanOrEqual(requests);
  });

  test("each person's load over all products takes one call, 300 tokens and a request a product", async () => {
    const { call, site } = start(version);
    const args = { groupBy: 'assignedTo' };
    const load = await call('getProductBugs', args);
    expect(load).toMatchObject({
      bugs: 133,
      rows: [
        ['chenxi', '陈曦', 75],
        ['luhang', '陆航', 58],
      ],
    });
    expect(tokensOf(args, load)).toBeLessThanOrEqual(300);
    expect(requestsFor(site, /\/bugs/)).toBe(29);
    expect(site.visits.length).toBeLessThanOrEqual(36);
  });

  test('a shadow product is listed and searched, and a deleted one is neither', async () => {
    const { call, zentao } = start(version);
    zentao.products.push({ id: 31, name: 'Tools', status: 'normal', shadow: true });
    zentao.products.push({ id: 32, name: 'Gone', status: 'normal', deleted: true });
    const { id } = zentao.addBug({ product: 31, title: 'unseen' });
    expect((await call('getProducts')).rows.slice(29)).toEqual([[31, 'Tools', 'shadow']]);
    expect(recordsOf(await call('getProductBugs', { keyword: 'unseen' }))).toMatchObject([{ id, product: 31 }]);
  });
});

test('the list of products is within 600 tokens, and three requests with the sign-in', async () => {
  const { call, site } = start();
  expect(tokensOf(await call('getProducts'))).toBeLessThanOrEqual(600);
  expect(site.visits).toHaveLength(3);
});

test('a long queue of reads shares up to four tokens, and outlives them', async () => {
  const { call, zentao } = start();
  const count = async () => (await call('getProductBugs', { groupBy: 'pri' })).bugs;
  await call('getProductBugs', { productId: 1 });
  expect(zentao.signIns.size).toBe(1);
  expect([await count(), await count(), zentao.signIns.size]).toEqual([133, 133, 4]);
  zentao.signIns.clear();
  expect(await count()).toBe(133);
});

test('a changed password is tried once, however many tokens expire', async () => {
  const { call, refusal, zentao } = start();
  await call('getProductBugs', { groupBy: 'pri' });
  zentao.signIns.clear();
  zentao.user('chenxi').password = 'changed';
  expect(await refusal('getProductBugs', { groupBy: 'pri' })).toMatch(/rejected the sign-in/);
  expect(zentao.user('chenxi').failedSignIns).toBe(1);
});

test("days are those of the site's clock, whatever zone its administrator saved", async () => {
  const { call, zentao } = start();
  zentao.savedZone = 'America/New_York';
  const opened = (time) => zentao.addBug({}, Date.parse(time)).id;
  const [, first, last] = ['01-01T15:59:59', '01-01T16:00:00', '01-02T15:59:59', '01-02T16:00:00'].map((time) =>
    opened(`2026-${time}Z`),
  );
  const found = recordsOf(await call('getProductBugs', { productId: 1, since: '2026-01-02', until: '2026-01-02' }));
  expect(found).toMatchObject([
    { id: last, openedDate: '2026-01-02 23:59' },
    { id: first, openedDate: '2026-01-02 00:00' },
  ]);
  expect((await call('healthCheck')).timeZone).toBe('Asia/Shanghai');
});

test('a module includes those below it, and a sprint goes by name', async () => {
  const { call } = start();
  expect(idsOf(await call('getProductBugs', { module: '购物车' }))).toEqual([101]);
  const { rows } = await call('getProductBugs', { execution: '十月迭代', columns: ['execution', 'module'] });
  expect(rows).toEqual([[101, expect.any(String), '十月迭代', '/购物车/结算']]);
});

test('ids can be had alone, but near misses keep their titles', async () => {
  const { call } = start();
  expect((await call('getProductBugs', { module: '购物车', columns: ['id'] })).rows).toEqual([[101]]);
  expect((await call('getProductBugs', { module: '购物车', columns: ['id', 'pri'] })).columns).toEqual([
    'id',
    'title',
    'pri',
  ]);
  const { similar } = await call('getProductBugs', { productId: 1, keyword: '优惠券 nowhere', columns: ['id'] });
  expect(similar.columns).toEqual(['id', 'title']);
});

test('builds that share a name are told apart by id', async () => {
  const { call, zentao } = start();
  zentao.builds.push({ id: 14, product: 1, name: 'v2.4.0' });
  const { id } = zentao.addBug({ status: 'resolved', resolvedBuild: '14' });
  expect(idsOf(await call('getProductBugs', { resolvedBuild: '14' }))).toEqual([id]);
  expect(idsOf(await call('getProductBugs', { resolvedBuild: 'v2.4.0' }))).toEqual([id, 108, 107, 106]);
});

test('when no bug has every word, the nearest titles are offered apart', async () => {
  const found = await start().call('getProductBugs', { productId: 1, keyword: '优惠券叠加时崩溃' });
  expect([found.total, idsOf(found.similar)[0]]).toEqual([0, 103]);
});

test("a deleted person's bugs are found by account and by name", async () => {
  const { call, zentao } = start();
  zentao.user('luhang').deleted = true;
  expect(JSON.stringify(await call('getOptions', { kind: 'people' }))).not.toContain('luhang');
  for (const assignedTo of ['luhang', '陆航']) expect((await call('getProductBugs', { assignedTo })).total).toBe(58);
});

test('a product that refuses is named, and the others still count', async () => {
  const { call, zentao } = start();
  await call('getProducts');
  const { canSee, products } = zentao;
  products[1].hidden = true;
  zentao.canSee = (id) => id === 2 || canSee.call(zentao, id);
  expect(await call('getProductBugs', { groupBy: 'product' })).toMatchObject({
    total: 28,
    leftOut: expect.stringMatching(/: 2$/),
  });
});

test('nothing outside the product scope is counted or named', async () => {
  const { call, refusal } = start('22.4', { products: [2] });
  expect(idsOf(await call('getProductBugs', { groupBy: 'product' }))).toEqual([2]);
  for (const args of [{ resolvedBuild: '12' }, { module: 'x' }, { execution: 'x' }, { execution: '3' }]) {
    expect(await refusal('getProductBugs', args)).not.toMatch(/v2\.|购物车|十月/);
  }
});

test.each([
  [{ since: '2026-02-30' }, /no day 2026-02-30/],
  [{ since: '2026-02-02', until: '2026-02-01' }, /is after until/],
  [{ columns: ['sevrity'] }, /no column "sevrity".*severity/],
  [{ resolvedBuild: 'v2.4' }, /no build "v2.4".*v2\.4\.0/],
  [{ openedBy: 'nobody' }, /no person "nobody"/],
  [{ productId: 999, groupBy: 'pri' }, /no product 999/],
])('%j is refused with its cause', async (args, cause) => {
  expect(await start().refusal('getProductBugs', args)).toMatch(cause);
});
