import { expect, onTestFinished, test } from 'vitest';
import { tools } from '../../generated/zentao/tools.ts';
import { zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { startGateway } from '../support/gateway.ts';
import { useZentao } from './support.ts';

const start = useZentao();
const signIns = (site) => site.visits.filter(({ url }) => url.pathname.endsWith('/tokens'));

test('a wrong password is tried once in ten calls, and again only when it is supplied again', async () => {
  const { call, refusal, site } = start('22.4', { password: 'wrong' });
  const errors = await Promise.all(Array.from({ length: 10 }, () => refusal('getMyBugs')));
  for (const error of [...errors, await refusal('initZentao')]) expect(error).toMatch(/rejected the sign-in/);
  expect(signIns(site)).toHaveLength(1);
  await call('initZentao', { password: zentaoAccount.password });
  expect((await call('getMyBugs')).total).toBe(75);
});

test('30 calls at once, from two sessions with one token, get no false 401', async () => {
  const token = 'a-shared-token';
  const { call, openSession, zentao, site } = start('22.4', { password: undefined, token });
  zentao.signIns.set(token, zentao.signIns.get(zentao.issueToken()));
  const other = openSession();
  await other.callTool('initZentao', { token });
  const calls = Array.from({ length: 15 }, () => [call('getProducts'), other.callTool('getProducts')]);
  expect((await Promise.all(calls.flat())).filter((reply) => reply.isError)).toEqual([]);
  expect(site.visits.filter((visit, n) => n > 0 && visit.startedAt < site.visits[n - 1].endedAt)).toEqual([]);
});

test('an expired token is renewed unseen, for a read and for a write', async () => {
  const { call, write, zentao, site } = start();
  await call('healthCheck');
  zentao.signIns.clear();
  expect((await call('getMyBugs')).total).toBe(75);
  site.faultFor = ({ isWrite }) => void (isWrite && site.writes.length === 1 && zentao.signIns.clear());
  expect((await write('closeBug', { bugId: 107 })).state).toBe('success');
  expect(zentao.bugs.get(107).history.map(({ action }) => action)).toEqual(['opened', 'closed']);
});

test('a rejected token says what to renew', async () => {
  expect(await start('22.4', { password: undefined, token: 'stale-token' }).refusal('getMyBugs')).toMatch(
    /ZENTAO_TOKEN/,
  );
});

test('initZentao keeps to the configured site and products', async () => {
  const { call, refusal } = start('22.4', { products: [2] });
  const elsewhere = start();
  expect(await refusal('initZentao', { baseUrl: elsewhere.baseUrl })).toMatch(/bound to/);
  expect(await refusal('initZentao', { account: 'marco' })).toMatch(/needs its password/);
  expect(elsewhere.site.visits).toEqual([]);
  await call('initZentao', { ...zentaoAccount, account: 'marco' });
  expect((await call('getProducts')).rows).toEqual([[2, 'Payments']]);
});

test('with no site configured, tools say what to set, and no configured secret follows an agent', async () => {
  const { baseUrl, site } = start();
  const { call, refusal } = startGateway({ zentao: { ...zentaoAccount, network: { headers: { 'X-Key': 'k' } } } });
  expect(await refusal('getMyBugs')).toMatch(/ZENTAO_BASE_URL/);
  expect(await refusal('initZentao', { baseUrl })).toMatch(/needs its password/);
  await call('initZentao', { baseUrl, ...zentaoAccount });
  expect(site.visits.filter(({ headers }) => headers['x-key'])).toEqual([]);
});

test('a sign-in page is an error, never an empty list', async () => {
  const { call, refusal, site } = start();
  await call('healthCheck');
  site.faultFor = () => ({ when: 'before', reply: 'signInPage' });
  expect(await refusal('getMyBugs')).toMatch(/web page/);
});

test('a rejected password is tried once, even when the web server replaces the error with its own page', async () => {
  const { refusal, site } = start('22.4', { password: 'wrong' });
  site.faultFor = () => ({ when: 'after', reply: { status: 400 } });
  for (let n = 0; n < 10; n++) await refusal('getMyBugs');
  expect(signIns(site)).toHaveLength(1);
});

test('a new sign-in reads only the endpoints that initZentao declares', async () => {
  const { endpoints } = Object.values(tools).find(({ listing }) => listing.name === 'initZentao');
  endpoints.splice(endpoints.indexOf('getConfigurations'), 1);
  onTestFinished(() => void endpoints.push('getConfigurations'));
  const { refusal, site } = start();
  expect(await refusal('initZentao', zentaoAccount)).toMatch(/initZentao.*configurations/);
  expect(site.visits.filter(({ url }) => url.pathname.endsWith('/configurations'))).toEqual([]);
});
