import { beforeEach, describe, expect, test } from 'vitest';
import { HttpClient } from '../../lib/http/http-client.ts';
import { Secrets } from '../../lib/policy/secrets.ts';
import { useMsw } from '../support/sites.ts';

const waits = [];
const clock = { now: () => Date.parse('2020-01-01T00:00:00Z'), sleep: async (ms) => waits.push(ms) };
beforeEach(() => {
  waits.length = 0;
});

const serve = useMsw();
const GET = { endpoint: 'get', method: 'GET', path: '/item' };
const POST = { endpoint: 'post', method: 'POST', path: '/item', body: { a: '禅' } };
const TOKEN = { Token: 'a-secret-token' };
const acknowledge = () => ({ kind: 'acknowledged' });

/** A site that gives these replies in turn, then 200, to the built-in client through MSW. */
function siteAnswering(...replies) {
  const site = serve({
    isWrite: ({ method }) => method !== 'GET',
    handle: async () => new Response('{}', replies.shift()),
  });
  const host = { requestTimeoutMs: 20_000, retryCount: 2, logger: { debug() {} }, secrets: new Secrets(), clock };
  const clientWith = (network?) => new HttpClient(`${site.origin}/jira`, { network }, host);
  return { site, host, client: clientWith(), clientWith };
}
const redirect = (location, status = 302) => ({ status, headers: { location } });

describe('a read', () => {
  test('is retried with a doubling wait, up to the retry count', async () => {
    const { site, client } = siteAnswering({ status: 502 }, { status: 503 }, { status: 504 });
    expect((await client.read(GET, TOKEN)).status).toBe(504);
    expect([site.visits.length, waits]).toEqual([3, [200, 400]]);
  });

  test('is retried after a broken connection', async () => {
    const { site, client } = siteAnswering();
    site.faultFor = () => (site.visits.length === 1 ? { when: 'before', reply: 'reset' } : undefined);
    expect((await client.read(GET, TOKEN)).status).toBe(200);
  });

  test.each([400, 401, 404, 500])('is not retried on %i', async (status) => {
    expect((await siteAnswering({ status }).client.read(GET, TOKEN)).status).toBe(status);
  });

  test('waits as long as Retry-After says, unless the client would give up first', async () => {
    const busyFor = (seconds) => ({ status: 429, headers: { 'retry-after': seconds } });
    const { client } = siteAnswering(busyFor('3'), busyFor('600'));
    expect((await client.read(GET, TOKEN)).status).toBe(429);
    expect(waits).toEqual([3000]);
  });

  test("takes a date in Retry-After by the host's clock", async () => {
    await siteAnswering({ status: 503, headers: { 'retry-after': 'Wed, 01 Jan 2020 00:00:07 GMT' } }).client.read(
      GET,
      TOKEN,
    );
    expect(waits).toEqual([7000]);
  });

  test('follows a redirect within the site, but not round and round', async () => {
    const { site, client } = siteAnswering(redirect('/jira/moved'));
    expect((await client.read(GET, TOKEN)).status).toBe(200);
    expect(site.visits[1]).toMatchObject({ url: { pathname: '/jira/moved' }, headers: { token: TOKEN.Token } });
    const circle = siteAnswering(...Array(9).fill(redirect('/jira/item')));
    expect((await circle.client.read(GET, TOKEN)).status).toBe(302);
  });

  test('takes no credential to another origin, or to another application on the same one', async () => {
    const other = siteAnswering().site;
    for (const location of [`${other.origin}/jira/item?ticket=1`, '/jira-other/item', '/jira/../wiki']) {
      const { site, client } = siteAnswering(redirect(location));
      await expect(client.read(GET, TOKEN)).rejects.toThrow(/redirects to [^?]*, and credentials never follow/);
      expect([site.visits.length, other.visits.length]).toEqual([1, 0]);
    }
  });
});

describe('a write', () => {
  test.each([
    [{ status: 201 }, 'acknowledged'],
    [{ status: 429 }, 'again'],
    [{ status: 503 }, 'unknown'],
    [redirect('/jira/moved', 307), 'acknowledged'],
  ])('answered by %o is sent once', async (reply, kind) => {
    const { site, client } = siteAnswering(reply);
    expect((await client.write(POST, TOKEN, {}, acknowledge)).kind).toBe(kind);
    expect(site.visits.map(({ body }) => body.toString())).toEqual(['{"a":"禅"}']);
  });
});

describe('headers', () => {
  test("the user's own are sent and masked, and never replace the credential", async () => {
    const { site, host, clientWith } = siteAnswering();
    await clientWith({ headers: { 'X-Gateway': 'a-long-gateway-key', 'user-agent': 'ours', token: 'x' } }).read(
      GET,
      TOKEN,
    );
    expect(site.visits[0].headers).toMatchObject({
      'x-gateway': 'a-long-gateway-key',
      'user-agent': 'ours',
      token: TOKEN.Token,
    });
    expect(host.secrets.mask('a-long-gateway-key')).toBe('[secret]');
  });

  test.each(['a\r\nX-Other: b', '令牌'])('a token of %j is refused without being repeated', async (Token) => {
    const { site, client } = siteAnswering();
    const error = await client.read(GET, { Token }).catch((error) => error);
    expect(error).toMatchObject({ kind: 'config', message: expect.not.stringContaining(Token) });
    expect(site.visits).toEqual([]);
  });
});
