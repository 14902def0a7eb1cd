import { randomBytes } from 'node:crypto';
import net from 'node:net';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { chooseTransport } from '../../lib/http/choose-transport.ts';
import { limits } from '../../lib/model/limits.ts';
import { closedOrigin, isInstalled, listening, read, startProxy, startSite, useCertificates } from './network.ts';

const certificates = useCertificates();
const otherCertificates = useCertificates();
const own = { builtin: (network?) => chooseTransport({ network }, undefined) };
if (isInstalled('curl'))
  own.curl = (network?) => chooseTransport({ network, backend: { kind: 'curl', setting: 'ITS_BACKEND' } }, undefined);
const all = { ...own, fetch: () => chooseTransport({}, fetch) };

const write = (url, more = {}) =>
  read(url, { method: 'POST', headers: { Token: 'secret' }, body: Buffer.from('{"a":1}'), isWrite: true, ...more });
const unsent = (fault) => ({ fault, mayHaveArrived: false });
const inDoubt = (fault) => ({ fault, mayHaveArrived: true });

describe.each(Object.entries(all))('the %s transport', (_, transport) => {
  test('carries the method, address and headers, and returns the reply without its cookies', async () => {
    const site = await startSite((_, response) =>
      response.writeHead(418, { 'X-Reason': 'a: b', 'Set-Cookie': 'id=1' }).end('茶'),
    );
    const reply = await transport()(
      write(`${site.origin}/a%20b?q=[1-3]{x}`, { method: 'PUT', headers: { Token: 'a"b\\c' } }),
    );
    expect(site.seen).toMatchObject([{ method: 'PUT', url: '/a%20b?q=[1-3]{x}', headers: { token: 'a"b\\c' } }]);
    expect([reply.status, reply.headers['x-reason'], reply.bytes.toString()]).toEqual([418, 'a: b', '茶']);
    expect(reply.headers).not.toHaveProperty('set-cookie');
  });

  test.each([
    ['text that looks like syntax', Buffer.from('@file "q" \\n \\ # 禅道 😀 %{x} ')],
    ['line breaks', Buffer.from('a\r\n\r\nb\n')],
    ['every byte', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
    ['every byte from the space up', Buffer.from(Array.from({ length: 224 }, (_, byte) => byte + 32))],
    ['the longest inline text', Buffer.alloc(32 * 1024, '"')],
    ['a large file', randomBytes(3 * 2 ** 20)],
    ['nothing', Buffer.alloc(0)],
  ])('sends and receives %s byte for byte', async (_, body) => {
    const site = await startSite((_, response) => {
      response.writeEarlyHints({ link: '</a>; rel=preload' });
      response.write(body);
      response.addTrailers({ 'X-Late': 'yes' });
      response.end();
    });
    const reply = await transport()(write(site.origin, { body }));
    expect(site.seen[0].body.equals(body)).toBe(true);
    expect(reply.bytes.equals(body)).toBe(true);
  });

  test('gives a write without a body a length', async () => {
    const site = await startSite();
    await transport()(write(site.origin, { body: undefined }));
    expect(site.seen[0].headers['content-length']).toBe('0');
  });

  test.each([307, 503])('returns a %i as it is', async (status) => {
    const site = await startSite((_, response) => response.writeHead(status, { location: '/next' }).end());
    expect((await transport()(write(site.origin))).status).toBe(status);
    expect(site.seen).toHaveLength(1);
  });

  test.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
  ])('unpacks a reply in %s', async (encoding, pack) => {
    const site = await startSite((_, response) =>
      response.writeHead(200, { 'content-encoding': encoding }).end(pack('禅道')),
    );
    expect((await transport()(read(site.origin))).bytes.toString()).toBe('禅道');
  });

  test.each([
    ['plain', (bytes) => bytes, {}],
    ['packed', gzipSync, { 'content-encoding': 'gzip' }],
  ])('stops at the limit on a %s reply', async (_, pack, headers) => {
    const body = pack(Buffer.alloc(limits.trackerReplyBytes + 1));
    const site = await startSite((_, response) => response.writeHead(200, headers).end(body));
    await expect(transport()(read(site.origin))).rejects.toMatchObject(inDoubt('oversize'));
  });

  test('knows that a refused connection sent nothing', async () => {
    await expect(transport()(write(await closedOrigin()))).rejects.toMatchObject(unsent('connect'));
  });

  test.each([
    ['reset', 'before the reply', (request) => request.socket.destroy()],
    ['reset', 'inside the body', (request) => request.socket.end('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{')],
    ['reset', 'with a reply that is not HTTP', (request) => request.socket.end('hello\r\n\r\n')],
    ['timeout', 'before the reply', () => {}],
    ['timeout', 'inside the body', (_, response) => response.write('{')],
  ])('leaves a write in doubt, and sent once, on a %s %s', async (fault, _, answer) => {
    const site = await startSite(answer);
    const timeoutMs = fault === 'timeout' ? 1000 : 20_000;
    await expect(transport()(write(site.origin, { timeoutMs }))).rejects.toMatchObject(inDoubt(fault));
    expect(site.seen).toHaveLength(1);
  });

  test('runs eight reads at once, and starts the time-out of the others when their turn comes', async () => {
    let [open, most] = [0, 0];
    const site = await startSite((_, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => response.end(String(open--)), 500);
    });
    const send = transport();
    await Promise.all(Array.from({ length: 48 }, () => send(read(site.origin, { timeoutMs: 2500 }))));
    expect(most).toBe(8);
  });

  test.runIf(certificates)('sends nothing to a site whose certificate it does not trust', async () => {
    const site = await startSite(undefined, certificates.site);
    await expect(transport()(write(site.origin))).rejects.toMatchObject(unsent('tls'));
    expect(site.seen).toEqual([]);
  });
});

describe.runIf(certificates).each(Object.entries(own))('the %s transport in a company network', (_, transport) => {
  const { caFile, client, site: tls } = certificates ?? {};
  const mutual = { ...tls, requestCert: true };

  test('trusts a private authority, and shows a client certificate, through a proxy with a password', async () => {
    const site = await startSite(undefined, mutual);
    const proxy = await startProxy({ login: 'ann:p@ss word' });
    const send = transport({ caFile, ...client, httpsProxy: `ann:p%40ss%20word@${proxy.host}` });
    for (const request of [read, read, write]) expect((await send(request(site.origin))).bytes.toString()).toBe('ok');
    expect(site.seen.map(({ peer }) => peer)).toEqual(['client', 'client', 'client']);
    expect(proxy.seen[0].method).toBe('CONNECT');
    expect(JSON.stringify(proxy.seen)).not.toContain('secret');
    expect(JSON.stringify(site.seen)).not.toContain('proxy-authorization');
  });

  test('relays plain HTTP through HTTP_PROXY, request after request', async () => {
    const site = await startSite();
    const proxy = await startProxy({ login: 'ann:pass' });
    const send = transport({ httpProxy: `http://ann:pass@${proxy.host}` });
    const body = Buffer.from('a\r\n\r\nb');
    for (const request of [read, read, (url) => write(url, { body })]) await send(request(`${site.origin}/a?b=c`));
    expect(proxy.seen.map(({ url }) => url)).toEqual(Array(3).fill(`${site.origin}/a?b=c`));
    expect(site.seen[2].body).toEqual(body);
  });

  test('trusts an https proxy by the CA file, and shows it no client certificate', async () => {
    const proxy = await startProxy({ tls: { ...mutual, rejectUnauthorized: false } });
    const send = transport({ caFile, ...client, httpProxy: proxy.url, httpsProxy: proxy.url });
    for (const site of [await startSite(), await startSite(undefined, mutual)]) {
      for (const request of [read, read, write]) expect((await send(request(site.origin))).bytes.toString()).toBe('ok');
    }
    expect(new Set(proxy.seen.map(({ peer }) => peer))).toEqual(new Set([undefined]));
  });

  test('knows that nothing left for an https proxy that it does not trust', async () => {
    const proxy = await startProxy({ tls: otherCertificates.site });
    for (const site of [await startSite(), await startSite(undefined, tls)]) {
      const sending = transport({ caFile, httpProxy: proxy.url, httpsProxy: proxy.url })(write(site.origin));
      await expect(sending).rejects.toMatchObject({ mayHaveArrived: false });
    }
    expect(proxy.seen).toEqual([]);
  });

  test('leaves a write in doubt when its reply is lost behind an https proxy', async () => {
    const { url } = await startProxy({ tls });
    const drop = (request) => request.socket.destroy();
    for (const site of [await startSite(drop), await startSite(drop, tls)]) {
      const sending = transport({ caFile, httpProxy: url, httpsProxy: url })(write(site.origin));
      await expect(sending).rejects.toMatchObject(inDoubt('reset'));
    }
  });

  test("adds the CA file to Node's extra authorities, for the site and the proxy", async () => {
    const both = { caFile, nodeExtraCaFile: otherCertificates.caFile };
    for (const [ofSite, ofProxy] of [
      [tls, otherCertificates.site],
      [otherCertificates.site, tls],
    ]) {
      const send = transport({ ...both, httpsProxy: (await startProxy({ tls: ofProxy })).url });
      expect((await send(read((await startSite(undefined, ofSite)).origin))).status).toBe(200);
    }
    const withoutExtra = transport({ caFile, nodeExtraCaFile: `${caFile}.absent` });
    expect((await withoutExtra(read((await startSite(undefined, tls)).origin))).status).toBe(200);
  });

  test('goes direct to a host in NO_PROXY', async () => {
    const site = await startSite(undefined, tls);
    const proxy = await startProxy();
    await transport({ caFile, httpsProxy: proxy.url, noProxy: 'localhost,127.0.0.0/8' })(read(site.origin));
    expect([site.seen.length, proxy.seen.length]).toEqual([1, 0]);
  });

  test('does not trust the private authority for another name', async () => {
    const site = await startSite(undefined, tls);
    const misnamed = site.origin.replace('127.0.0.1', 'localhost');
    await expect(transport({ caFile })(write(misnamed))).rejects.toMatchObject(unsent('tls'));
  });

  test('reports a missing client certificate as a TLS fault', async () => {
    const site = await startSite(undefined, { ...mutual, maxVersion: 'TLSv1.2' });
    await expect(transport({ caFile })(write(site.origin))).rejects.toMatchObject(unsent('tls'));
  });

  test.each([{ caFile: `${caFile}.absent` }, { caFile: import.meta.filename }, { caFile, certFile: client?.certFile }])(
    'sends nothing with unusable files: %#',
    async (network) => {
      const site = await startSite(undefined, tls);
      await expect(transport(network)(write(site.origin))).rejects.toMatchObject(unsent('tls'));
    },
  );

  test.each([
    ['is down', async () => closedOrigin()],
    ['wants a password', async () => (await startProxy({ login: 'a:b' })).url],
    ['has a bare % in its password', async () => `ann:50%off@${(await startProxy()).host}`],
    ['has no valid address', async () => 'http://'],
  ])('knows that nothing left when the proxy %s', async (_, proxyUrl) => {
    for (const site of [await startSite(), await startSite(undefined, tls)]) {
      const proxy = await proxyUrl();
      const sending = transport({ caFile, httpProxy: proxy, httpsProxy: proxy })(write(site.origin));
      await expect(sending).rejects.toMatchObject(unsent('proxy'));
      expect(site.seen).toEqual([]);
    }
  });

  test('knows that nothing left through a tunnel that is refused, stalls or ends at an untrusted site', async () => {
    const site = await startSite(undefined, tls);
    const through = async (options) => transport({ httpsProxy: (await startProxy(options)).url });
    await expect((await through({}))(write(await closedOrigin('https')))).rejects.toMatchObject(unsent('proxy'));
    await expect((await through({}))(write(site.origin))).rejects.toMatchObject(unsent('tls'));
    const stalled = (await through({ stalls: true }))(write(site.origin, { timeoutMs: 500 }));
    await expect(stalled).rejects.toMatchObject(unsent('proxy'));
    expect(site.seen).toEqual([]);
  });

  test('knows that nothing left when the handshake stalls', async () => {
    const { host } = await listening(net.createServer());
    await expect(transport()(write(`https://${host}`, { timeoutMs: 500 }))).rejects.toMatchObject(unsent('connect'));
  });

  test.each([
    ['reset', (request) => request.socket.destroy(), 20_000],
    ['timeout', () => {}, 1500],
  ])('leaves a write in doubt on a %s behind a proxy', async (fault, answer, timeoutMs) => {
    const { url } = await startProxy();
    for (const site of [await startSite(answer), await startSite(answer, tls)]) {
      const sending = transport({ caFile, httpProxy: url, httpsProxy: url })(write(site.origin, { timeoutMs }));
      await expect(sending).rejects.toMatchObject(inDoubt(fault));
      expect(site.seen).toHaveLength(1);
    }
  });
});
