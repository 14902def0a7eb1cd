import dns from 'node:dns';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { chooseTransport } from '../../lib/http/choose-transport.ts';
import { readCurlRun } from '../../lib/http/curl-output.ts';
import { proxyFor } from '../../lib/http/proxy.ts';
import { describe as word } from '../../lib/index.ts';
import { tempDir } from '../support/gateway.ts';
import { isInstalled, read, startProxy, startSite } from './network.ts';

const write = (url, body) => read(url, { method: 'POST', headers: { Token: 'a-secret-token' }, body, isWrite: true });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe('the built-in client', () => {
  test('keeps a connection for reads, and opens a new one for each write', async () => {
    const site = await startSite();
    const send = chooseTransport({}, undefined);
    for (let count = 0; count < 3; count++) await send(read(site.origin));
    expect(site.sockets.size).toBe(1);
    for (let count = 0; count < 2; count++) await send(write(site.origin, Buffer.from('x')));
    expect(site.sockets.size).toBe(3);
  });

  test('reads again, unseen, when the server has dropped the kept connection', async () => {
    const site = await startSite((request, response, nth) =>
      nth === 2 ? request.socket.destroy() : response.end('ok'),
    );
    const send = chooseTransport({}, undefined);
    await send(read(site.origin));
    expect((await send(read(site.origin))).bytes.toString()).toBe('ok');
  });

  test('knows that nothing left for a name that does not resolve', async () => {
    const notFound = Object.assign(new Error('not found'), { code: 'ENOTFOUND' });
    vi.spyOn(dns, 'lookup').mockImplementation((_name, _options, done) => process.nextTick(done, notFound));
    const sending = chooseTransport({}, undefined)(write('http://tracker.test', Buffer.from('x')));
    await expect(sending).rejects.toMatchObject({ fault: 'dns', mayHaveArrived: false });
  });

  test('suggests curl after a time-out, in both languages, only where there is that choice', async () => {
    const site = await startSite(() => {});
    const faultOn = (options) =>
      chooseTransport(options, undefined)(read(site.origin, { timeoutMs: 500 })).catch((error) => error);
    const fault = await faultOn({ backend: { kind: 'builtin', setting: 'ITS_BACKEND' } });
    expect(fault).toMatchObject({ fault: 'timeout', mayHaveArrived: true });
    for (const text of [fault.message, word(fault.note, 'zh')]) expect(text).toContain('ITS_BACKEND=curl');
    expect((await faultOn({})).message).not.toContain('curl');
  });

  test.each(['http.timeoutTryCurl', 'http.curl'])('words %s as the first release stored it', (code) => {
    const stored = { code, values: { host: 'a.test', detail: '5 ms' } };
    expect(word(stored, 'en')).toMatch(/a\.test.*5 ms.*(the curl backend|the built-in client)\.$/);
    expect(word(stored, 'zh')).toMatch(/a\.test.*5 ms.*改用.+。$/);
  });

  test('names a SOCKS proxy as unsupported', async () => {
    const { origin } = await startSite();
    const { host } = await startProxy();
    const sending = chooseTransport({ network: { httpProxy: `socks5://${host}` } }, undefined)(read(origin));
    await expect(sending).rejects.toThrow('socks5:// proxies are not supported');
  });
});

describe.runIf(isInstalled('curl'))('curl', () => {
  const send = chooseTransport({ backend: { kind: 'curl', setting: 'ITS_BACKEND' } }, undefined);

  test('ignores .curlrc and the proxy of its environment', async () => {
    const site = await startSite((_, response) => response.writeHead(503).end());
    const proxy = await startProxy();
    const home = tempDir();
    writeFileSync(join(home, '.curlrc'), 'retry = 2\nheader = "X-Rc: yes"\n');
    for (const name of ['HOME', 'CURL_HOME']) vi.stubEnv(name, home);
    for (const name of ['http_proxy', 'ALL_PROXY']) vi.stubEnv(name, proxy.url);
    await send(write(site.origin, Buffer.from('x')));
    expect(site.seen.map(({ headers }) => headers['x-rc'])).toEqual([undefined]);
    expect(proxy.seen).toEqual([]);
  });

  test.runIf(process.platform === 'linux')('keeps a sign-in off the command line and the disk', async () => {
    const temporary = tempDir();
    vi.stubEnv('TMPDIR', temporary);
    let during = {};
    const site = await startSite((_, response) => {
      const children = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').trim().split(' ');
      const commands = children.map((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8')).join();
      during = { commands, files: readdirSync(temporary) };
      response.end();
    });
    await send(write(site.origin, Buffer.from('{"password":"a-secret-password"}')));
    expect(during).toEqual({ commands: expect.stringMatching(/^(?!.*secret).*curl/s), files: [] });
    await send(write(site.origin, Buffer.alloc(9)));
    expect([during.files.length, readdirSync(temporary).length]).toEqual([1, 0]);
  });

  test("does not repeat the proxy's password", async () => {
    const { origin } = await startSite();
    const network = { httpProxy: `unheard://ann:a-secret@${(await startProxy()).host}` };
    const fault = await chooseTransport(
      { network, backend: { kind: 'curl', setting: 'ITS_BACKEND' } },
      undefined,
    )(read(origin)).catch((error) => error);
    expect(fault).toMatchObject({ fault: 'proxy', message: expect.not.stringContaining('a-secret') });
  });

  test('says so when it is not installed', async () => {
    const { origin } = await startSite();
    vi.stubEnv('PATH', tempDir());
    const fault = await send(write(origin, Buffer.from('x'))).catch((error) => error);
    expect(fault).toMatchObject({
      mayHaveArrived: false,
      message: expect.stringMatching(/Install curl.*unset ITS_BACKEND/),
    });
  });

  test.each([
    [6, '\n0 0 0.000000 0.000000 000', 'dns', false],
    [55, '\n0 0 0.000000 0.000000 000', 'reset', true],
    [28, '\n0 0 0.000000 0.000000 000', 'connect', false],
    [28, '\n0 0 0.000200 0.000000 000', 'timeout', true],
    [28, '\n0 7 0.000000 0.000000 000', 'timeout', true],
    [0, 'hello\r\n\r\n\n9 7 0.000200 0.000000 000', 'reset', true],
    [28, '', 'timeout', true],
    [null, '', 'reset', true],
  ])('reads exit code %s with the output %j', (exitCode, output, fault, mayHaveArrived) => {
    const reading = () =>
      readCurlRun({ exitCode, output: Buffer.from(output), complaint: '' }, read('http://a.test'), false);
    expect(reading).toThrow(expect.objectContaining({ fault, mayHaveArrived }));
  });
});

test.each([
  ['*', 'https://jira.corp.test', true],
  ['corp.test', 'https://jira.corp.test', true],
  ['.corp.test', 'https://corp.test', true],
  ['a.test, *.CORP.test', 'https://jira.corp.test', true],
  ['corp.test', 'https://notcorp.test', false],
  ['corp.test', 'https://corp.test.other.test', false],
  ['corp.test:443', 'https://corp.test', true],
  ['corp.test:8443', 'https://corp.test', false],
  ['10.0.0.0/8', 'https://10.2.3.4', true],
  ['10.0.0.0/8', 'https://11.2.3.4', false],
  ['10.0.0.0/99,nonsense/', 'https://10.2.3.4', false],
  ['192.168.*', 'https://192.168.1.5', true],
  ['3.4', 'https://10.2.3.4', false],
  ['::1', 'https://[::1]:8443', true],
  ['[::1]:8443', 'https://[::1]:8443', true],
  [',', 'https://corp.test', false],
])('NO_PROXY=%s exempts %s: %s', (noProxy, url, isExempt) => {
  expect(proxyFor(new URL(url), { httpsProxy: 'proxy.test:3128', noProxy })?.href).toBe(
    isExempt ? undefined : 'http://proxy.test:3128/',
  );
});
