import { execFile } from 'node:child_process';
import { request } from 'node:http';
import { promisify } from 'node:util';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { SECURITY_HEADERS } from '../../bin/review/guards.ts';
import { startReviewServer } from '../../bin/review/server.ts';
import { openReviewLink } from '../../scripts/harness/review-client.ts';
import { startGateway } from '../support/gateway.ts';

afterEach(() => vi.useRealTimers());

async function startPage(port = 0) {
  const logger = { warn: vi.fn(), error: vi.fn() };
  const server = await startReviewServer(startGateway({}).review, { port, assetsDir: 'dist/ui', logger });
  onTestFinished(server.close);
  return { ...server, logger, session: await openReviewLink(server.newLink()) };
}

/** `fetch` would not let us choose the Host header. */
function send(url, headers, body?) {
  return new Promise((resolve, reject) => {
    const options = { method: body === undefined ? 'GET' : 'POST', headers, agent: false };
    const outgoing = request(url, options, (reply) => resolve(reply.resume()));
    outgoing.on('error', reject).end(body);
  });
}
const statusOf = async (...args) => (await send(...args)).statusCode;
const skipAhead = (minutes) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });

test('a link works once, and for two minutes', async () => {
  const { newLink } = await startPage();
  const [used, late] = [newLink(), newLink()];
  expect(used).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/);
  await openReviewLink(used);
  await expect(openReviewLink(used)).rejects.toThrow(/^401/);
  skipAhead(2.1);
  await expect(openReviewLink(late)).rejects.toThrow(/^401/);
});

test('the cookie is HttpOnly, strict and named for its port, and a second link keeps the session', async () => {
  const { newLink, session } = await startPage();
  const token = newLink().split('=')[1];
  const { headers } = await send(`${session.origin}/api/session`, session.headers, JSON.stringify({ token }));
  expect(headers['set-cookie']).toEqual([`${session.headers.cookie}; Path=/; HttpOnly; SameSite=Strict`]);
  expect(session.headers.cookie).toMatch(`ticketgate_${new URL(session.origin).port}=`);
});

test('a session slides while it is used, and ends when it is not', async () => {
  const { session } = await startPage();
  for (const minutes of [20, 20]) {
    skipAhead(minutes);
    expect((await session.state()).queue).toEqual([]);
  }
  skipAhead(31);
  await expect(session.state()).rejects.toThrow(/^401/);
});

test.each([
  ['/api/state'],
  ['/api/execution-history'],
  ['/api/operations/op_1'],
  ['/api/operations/op_1/files/abc'],
  ['/api/queue/submit', '{}'],
  ['/api/queue/cancel', '{}'],
  ['/api/queue/reorder', '{}'],
  ['/api/execution/indeterminate/resolve', '{}'],
  ['/api/execution/held/resolve', '{}'],
])('%s needs the cookie, the CSRF header, our Host and our Origin', async (path, body?) => {
  const { origin, headers } = (await startPage()).session;
  const changes = [
    { cookie: '' },
    { 'x-csrf-token': '' },
    { host: 'rebound.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  const statuses = await Promise.all(changes.map((change) => statusOf(origin + path, { ...headers, ...change }, body)));
  expect(statuses).toEqual([401, 403, 403, 403, 403]);
  expect([200, 400, 404]).toContain(await statusOf(origin + path, headers, body));
});

test('every reply has the security headers, errors and 304 included', async () => {
  const { origin, headers } = (await startPage()).session;
  const { etag } = (await send(`${origin}/api/state`, headers)).headers;
  const replies = await Promise.all([
    send(`${origin}/`, {}),
    send(`${origin}/app.js`, {}),
    send(`${origin}/api/state`, { ...headers, 'if-none-match': etag }),
    send(`${origin}/api/state`, {}),
    send(`${origin}/`, { host: 'rebound.example' }),
    send(`${origin}/%2e%2e/package.json`, {}),
    send(`${origin}/api/queue/submit`, headers, '{broken'),
    send(`${origin}/api/queue/submit`, headers, ''),
    send(`${origin}/api/execution-history?pageSize=201`, headers),
    send(`${origin}/api/execution-history?from=yesterday`, headers),
  ]);
  expect(replies.map((reply) => reply.statusCode)).toEqual([200, 200, 304, 401, 403, 404, 400, 400, 400, 400]);
  for (const reply of replies) expect(reply.headers).toMatchObject(SECURITY_HEADERS);
});

test('a busy port is passed over', async () => {
  const first = await startPage();
  const second = await startPage(Number(new URL(first.session.origin).port));
  expect(second.session.origin).not.toBe(first.session.origin);
  expect(second.logger.warn).toHaveBeenCalledWith(expect.stringContaining('EADDRINUSE'));
});

// Only root can start a process as somebody else.
test.runIf(process.platform === 'linux' && process.getuid() === 0)(
  "another user's socket cannot spend a link",
  async () => {
    const link = (await startPage()).newLink();
    const [origin, token] = link.split('/#token=');
    const args = [
      '-qs',
      '--noproxy',
      '*',
      '-w',
      '%{http_code}',
      '-H',
      'content-type: application/json',
      '-d',
      JSON.stringify({ token }),
    ];
    const { stdout } = await promisify(execFile)('curl', [...args, `${origin}/api/session`], { uid: 65534, cwd: '/' });
    expect(stdout).toMatch(/another user.*403$/);
    expect((await (await openReviewLink(link)).state()).queue).toEqual([]);
  },
);
