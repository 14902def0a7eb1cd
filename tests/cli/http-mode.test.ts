import { execFile } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { stderrLogger } from '../../bin/logger.ts';
import { serveHttp } from '../../bin/mcp/http.ts';
import { IDLE_MS, MOST_SESSIONS } from '../../bin/mcp/http-sessions.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { isInstalled, startSite } from '../http/network.ts';
import { startGateway, toolsOf } from '../support/gateway.ts';
import { onLoopback } from '../support/sites.ts';
import { runCli, startCli } from './process.ts';

const TOKEN = 'a-token-of-some-length';
const INITIALIZE = {
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
};

/** `fetch` would not let a test choose the Host. */
async function send(url, headers = {}, message = INITIALIZE) {
  const accepted = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  const request = http.request(url, { method: 'POST', headers: { ...accepted, ...headers }, agent: false });
  const [response] = await once(request.end(JSON.stringify({ jsonrpc: '2.0', id: 1, ...message })), 'response');
  await once(response.resume(), 'end');
  return { status: response.statusCode, session: { 'mcp-session-id': response.headers['mcp-session-id'] } };
}
const ping = async (url, session) => (await send(url, session, { method: 'ping' })).status;

async function startHttp(settings = {}) {
  const gateway = startGateway({});
  let open = 0;
  const openAgent = () => {
    open++;
    return { ...gateway.openSession(), close: () => open-- };
  };
  const server = await serveHttp(openAgent, { host: '127.0.0.1', port: 0, ...settings }, stderrLogger('error'));
  onTestFinished(server.close);
  return { url: server.url, openAgents: () => open };
}

async function connect(url) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  return toolsOf((name, args) => client.callTool({ name, arguments: args }));
}

afterEach(() => vi.useRealTimers());

describe('the built server', () => {
  test("keeps each session's sign-in to itself, serves no review API, and stops on a signal", async () => {
    const site = await onLoopback(new ZentaoStandIn());
    const server = startCli([], { env: { MCP_TRANSPORT: 'http', HTTP_PORT: '0' } });
    const [url] = await server.waitFor(/http:\/\/127\.0\.0\.1:\d+\/mcp/);
    expect(await (await fetch(new URL('/healthz', url))).json()).toEqual({ status: 'ok' });
    expect((await fetch(new URL('/api/state', url))).status).toBe(404);

    const [first, second] = [await connect(url), await connect(url)];
    const { account, password } = zentaoAccount;
    await first.call('initZentao', { baseUrl: site.origin, account, password });
    expect((await first.call('getProducts')).total).toBeGreaterThan(0);
    expect(await second.refusal('getProducts')).toContain('ZENTAO_BASE_URL');
    expect(await server.stop()).toMatchObject({ code: 0, stdout: '' });
  });

  test('names the setting when its port is taken', async () => {
    const HTTP_PORT = new URL((await startSite()).origin).port;
    const { code, stderr } = await runCli(['--transport', 'http'], { env: { HTTP_PORT } });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/EADDRINUSE.*HTTP_PORT/)]);
  });
});

describe('guards', () => {
  test.each([
    [{ host: 'localhost:3000' }, 200],
    [{ host: 'rebound.test' }, 403],
    [{ host: '127.0.0.1.rebound.test' }, 403],
    [{ origin: 'https://page.test' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'mcp-session-id': 'guessed' }, 404],
  ])('%o is answered %i', async (headers, status) => {
    expect((await send((await startHttp()).url, headers)).status).toBe(status);
  });

  test.each([{ host: '0.0.0.0' }, { host: '0.0.0.0', token: 'short' }])('%o is not served', async (settings) => {
    await expect(startHttp(settings)).rejects.toThrow('TICKETGATE_HTTP_TOKEN');
  });

  // Only root can start a client as someone else.
  const canActAsAnother = process.platform === 'linux' && process.getuid() === 0 && isInstalled('curl');
  test.runIf(canActAsAnother).each([
    [{}, 'belongs to another user'],
    [{ token: TOKEN }, 'serverInfo'],
  ])("with %o, another Linux user's client is answered %s", async (settings, answer) => {
    const { url } = await startHttp(settings);
    const headers = [
      `authorization: Bearer ${TOKEN}`,
      'content-type: application/json',
      'accept: application/json, text/event-stream',
    ];
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, ...INITIALIZE });
    const args = ['-q', '--noproxy', '*', ...headers.flatMap((header) => ['-H', header]), '-d', body, url];
    expect((await promisify(execFile)('curl', args, { uid: 65_534, cwd: '/' })).stdout).toContain(answer);
  });

  test('a token is needed on every request', async () => {
    const { url } = await startHttp({ token: TOKEN });
    expect((await send(url, { authorization: 'Bearer wrong' })).status).toBe(401);
    const { session } = await send(url, { authorization: `Bearer ${TOKEN}` });
    expect(await ping(url, session)).toBe(401);
    expect(await ping(url, { ...session, authorization: `Bearer ${TOKEN}` })).toBe(200);
  });
});

describe('a session', () => {
  test('is dropped when idle, unless it is used or its stream is open', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { url, openAgents } = await startHttp();
    const [idle, used, attached] = [(await send(url)).session, (await send(url)).session, (await send(url)).session];
    const stream = http.get(url, { headers: { ...attached, accept: 'text/event-stream' } }).on('error', () => {});
    onTestFinished(() => void stream.destroy());
    await once(stream, 'response');
    await vi.advanceTimersByTimeAsync(IDLE_MS - 1000);
    await ping(url, used);
    await vi.advanceTimersByTimeAsync(2000);
    expect([await ping(url, idle), await ping(url, used), await ping(url, attached)]).toEqual([404, 200, 200]);
    expect(openAgents()).toBe(2);
  });

  test('ends when its client says so, and none is left by a request that opens none', async () => {
    const { url, openAgents } = await startHttp();
    expect(await ping(url, {})).toBe(400);
    await fetch(url, { method: 'DELETE', headers: (await send(url)).session });
    expect(openAgents()).toBe(0);
  });

  test('makes way for a new one at the limit', async () => {
    const { url, openAgents } = await startHttp();
    const oldest = (await send(url)).session;
    for (let count = 0; count < MOST_SESSIONS; count++) await send(url);
    expect([await ping(url, oldest), openAgents()]).toEqual([404, MOST_SESSIONS]);
  });
});
