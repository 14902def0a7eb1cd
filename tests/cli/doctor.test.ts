import dns from 'node:dns';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { doctor } from '../../bin/commands/doctor.ts';
import { checkTracker } from '../../bin/setup/check-tracker.ts';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { descriptors } from '../../lib/trackers/registry.ts';
import { closedOrigin, startProxy, startSite, useCertificates } from '../http/network.ts';
import { tempDir } from '../support/gateway.ts';
import { onLoopback } from '../support/sites.ts';
import { runCli } from './process.ts';

const certificates = useCertificates();
const otherCertificates = useCertificates();
const answering = async (status, headers = {}, body = '') =>
  (await startSite((_, response) => response.writeHead(status, headers).end(body))).origin;

describe.each([
  ['zentao', ZentaoStandIn, { account: zentaoAccount.account, password: zentaoAccount.password }, { products: [999] }],
  ['jira', JiraStandIn, { token: jiraAccount.token }, { projects: ['NONE'] }],
])('checking %s', (tracker, StandIn, credentials, emptyScope) => {
  const check = (baseUrl, more = {}) =>
    checkTracker(tracker, { dataDir: '', [tracker]: { baseUrl, ...credentials, ...more } });
  const real = async () => (await onLoopback(new StandIn())).origin;

  test('passes without a write', async () => {
    const site = await onLoopback(new StandIn());
    expect(await check(`${site.origin}/`)).toEqual({ text: expect.stringContaining(`signed in to ${site.origin};`) });
    expect(site.writes).toEqual([]);
  });

  test.each([
    ['address', 'no scheme', () => check('tracker.test')],
    ['address', 'a wrong path', async () => check(await answering(404))],
    ['address', "another site's home page", async () => check(await answering(200, {}, '<h1>Welcome</h1>'))],
    ['address', 'https on a plain port', async () => check((await real()).replace('http', 'https'))],
    ['connection', 'a closed port', async () => check(await closedOrigin())],
    ['proxy', 'a dead proxy', async () => check(await real(), { network: { httpProxy: await closedOrigin() } })],
    [
      'proxy',
      'a 502 by proxy',
      async () => check(await answering(502), { network: { httpProxy: (await startProxy()).url } }),
    ],
    ['SSO', 'a redirect', async () => check(await answering(302, { location: '/sso/login' }))],
    ['SSO', 'a sign-in page', async () => check(await answering(200, {}, '<form action="/login">'))],
    ['tracker', 'a 503', async () => check(await answering(503))],
    ['settings', 'no credentials', async () => check(await real(), { token: undefined, password: undefined })],
    [
      'sign-in',
      'a wrong secret',
      async () => check(await real(), { [credentials.token ? 'token' : 'password']: 'wrong' }),
    ],
    ['privilege', 'nothing in view', async () => check(await real(), emptyScope)],
  ])('finds a fault of %s in %s', async (fault, _, checking) => {
    expect(await checking()).toMatchObject({ fault });
  });

  test('finds an unknown name', async () => {
    const notFound = Object.assign(new Error('not found'), { code: 'ENOTFOUND' });
    const lookup = vi
      .spyOn(dns, 'lookup')
      .mockImplementation((_name, _options, done) => process.nextTick(done, notFound));
    onTestFinished(() => lookup.mockRestore());
    expect(await check('https://tracker.test')).toMatchObject({ fault: 'DNS' });
  });

  test.runIf(certificates)('names the setting for an untrusted certificate', async () => {
    const { origin } = await startSite(undefined, certificates.site);
    expect(await check(origin)).toMatchObject({
      fault: 'TLS',
      fix: expect.stringContaining(`${tracker.toUpperCase()}_CA_FILE`),
    });
  });

  test('gives the new address of a site that moved', async () => {
    const moved = await real();
    const { origin } = await startSite(({ url }, response) => response.writeHead(301, { location: moved + url }).end());
    expect(await check(origin)).toMatchObject({
      fault: 'address',
      fix: expect.stringMatching(new RegExp(`to ${moved}$`)),
    });
  });
});

describe('ticketgate doctor', () => {
  test('passes a working set-up, and prints no secret', async () => {
    const env = { JIRA_URL: (await onLoopback(new JiraStandIn())).origin, JIRA_PERSONAL_TOKEN: jiraAccount.token };
    const { code, stdout } = await runCli(['doctor'], { env });
    expect([code, stdout.match(/^ok +\w+/gm)]).toEqual([0, ['ok    Settings', 'ok    Database', 'ok    Jira']]);
    expect(stdout).not.toContain(jiraAccount.token);
  });

  test('reports every fault, and exits with 1', async () => {
    const data = join(tempDir(), 'data');
    mkdirSync(data);
    writeFileSync(join(data, 'operations.sqlite3'), 'not a database');
    const { code, stdout } = await runCli(['doctor', '--data-dir', data]);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/FAIL {2}Database \(database\).*move it aside.*Run ticketgate init/s),
    ]);
  });

  test('says which tools some clients would drop, until fewer are chosen', async () => {
    const { tools } = descriptors.jira;
    const added = ['one', 'two', 'three'].map((name) => ({ ...tools[0], listing: { ...tools[0].listing, name } }));
    vi.spyOn(descriptors.jira, 'tools', 'get').mockReturnValue([...tools, ...added]);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => vi.restoreAllMocks());
    const notesWith = async (env) => {
      log.mockClear();
      await doctor({ TICKETGATE_DATA_DIR: tempDir(), JIRA_PERSONAL_TOKEN: 't', ...env }, '.env.example');
      return log.mock.calls.flat().filter((line) => line.startsWith('note'));
    };
    const count = descriptors.zentao.tools.length + descriptors.jira.tools.length;
    const warning = new RegExp(`${count} tools are listed.* past 40: .*three.*TICKETGATE_TOOLS`);
    expect(await notesWith({ ZENTAO_TOKEN: 't' })).toEqual([expect.stringMatching(warning)]);
    expect(await notesWith({ ZENTAO_TOKEN: 't', TICKETGATE_TOOLS: 'getMyBugs,three' })).toEqual([]);
    expect(await notesWith({})).toEqual([]);
  });

  test.runIf(certificates)('still trusts NODE_EXTRA_CA_CERTS beside a CA file', async () => {
    const { origin } = await startSite((_, response) => response.writeHead(503).end(), certificates.site);
    const env = { JIRA_URL: origin, JIRA_PERSONAL_TOKEN: 't', JIRA_CA_FILE: otherCertificates.caFile };
    expect((await runCli(['doctor'], { env })).stdout).toContain('Jira (TLS)');
    const { stdout } = await runCli(['doctor'], { env: { ...env, NODE_EXTRA_CA_CERTS: certificates.caFile } });
    expect(stdout).toContain('answers with status 503');
  });

  test('reports a setting that cannot be read', async () => {
    const { code, stdout } = await runCli(['doctor'], { env: { RETRY_COUNT: 'many' } });
    expect([code, stdout]).toEqual([1, expect.stringContaining('(settings): RETRY_COUNT in the environment must be')]);
  });
});

test('an old ZenTao passes, with what it cannot do', async () => {
  const { origin } = await onLoopback(Object.assign(new ZentaoStandIn({ version: '17.8' }), { versionName: '16.5' }));
  expect(await checkTracker('zentao', { dataDir: '', zentao: { baseUrl: origin, ...zentaoAccount } })).toEqual({
    text: expect.stringContaining(
      '(16.5), ticketgate cannot: resolve, reopen, assign, confirm or close a bug; reopen a task; edit',
    ),
  });
});
