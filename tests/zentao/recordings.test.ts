// Replays exchanges recorded from real servers through the readers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { deliveryOf } from '../../lib/trackers/zentao/client/replies.ts';
import { recordsOf, startGateway } from '../support/gateway.ts';
import { useMsw } from '../support/sites.ts';
import { VERSIONS } from './support.ts';

const reference = process.env.TICKETGATE_REFERENCE_DIR;
const serve = useMsw();

describe.skipIf(!reference).each(VERSIONS)('recordings of %s', (version) => {
  const folder = join(reference ?? '', 'zentao/recordings', version);
  function recorded(name) {
    const { request, response } = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
    const { status, contentType, body } = response;
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const bytes = text.startsWith('base64:') ? Buffer.from(text.slice(7), 'base64') : Buffer.from(text);
    return { ...request, status, headers: { 'content-type': contentType }, bytes };
  }
  function replay(...names) {
    const exchanges = ['configs', ...names].map((name) => (typeof name === 'string' ? recorded(name) : name));
    const { origin } = serve({
      isWrite: () => false,
      async handle({ url }) {
        const { pathname, host } = new URL(url);
        const exchange = exchanges.find(({ path }) => path.split('?')[0] === pathname);
        if (!exchange) return Response.json({ error: 'not found' }, { status: 404 });
        const { bytes, status, headers } = exchange;
        const body = bytes.toString('latin1').replaceAll('zentao.example.invalid', host);
        return new Response(Buffer.from(body, 'latin1'), { status, headers });
      },
    });
    return startGateway({ zentao: { baseUrl: origin, token: 'recorded-token' } });
  }

  test('a bug with its comment, screenshot and attachment, within 400 tokens', async () => {
    const { call, callTool } = replay('bug-detail', 'file-inline-image', 'file-download');
    const [{ text }, image] = (await callTool('getBugDetail', { bugId: 110 })).content;
    const bug = JSON.parse(text);
    expect(bug).toMatchObject({ status: 'active', openedBy: 'qa1', openedBuild: ['trunk'], people: { qa1: '苏晴' } });
    expect(bug.steps).toContain('1. 打开页面\n2. Click **Submit**\n');
    expect(bug.history.rows[1]).toEqual(['2026-09-03 17:00', 'Owen Park', 'commented', '我这边也能复现, see **log**.']);
    expect(Buffer.from(image.data, 'base64')).toHaveLength(140);
    expect((await call('getFile', { bugId: 110, fileId: 2 })).text).toBe('ERROR order 110 failed\n');
    expect(countTokens(text)).toBeLessThanOrEqual(400);
  });

  test('lists, a task and a story', async () => {
    const { call } = replay('my-bugs', 'products', 'product-bugs', 'task', 'story', 'product', 'options-bug');
    expect(recordsOf(await call('getMyBugs', { status: 'all' }))[0]).toMatchObject({ id: 2618, status: 'resolved' });
    expect((await call('getProducts')).rows[0]).toEqual([1, '订单中心']);
    expect(await call('getProductBugs', { productId: 7, limit: 2 })).toMatchObject({ next: 2 });
    expect(await call('getWorkDetail', { taskId: 1 })).toMatchObject({ consumed: 2, left: 6, description: '细节' });
    expect(await call('getWorkDetail', { storyId: 1 })).toMatchObject({ acceptance: '可以下载。', tasks: [1] });
    expect((await call('getOptions', { kind: 'builds', productId: 1 })).rows).toContainEqual(['11', 'v1.0.0']);
    expect(recordsOf((await replay('my-tasks').call('getMyWork')).tasks)[0]).toMatchObject({ id: 24, left: 8 });
  });

  test('75 bugs and 29 products like the recorded ones are within their budgets', async () => {
    const grown = (name, listOf, plural, total, vary) => {
      const body = JSON.parse(recorded(name).bytes.toString());
      const rows = listOf(body)[plural];
      const many = Array.from({ length: total }, (_, n) => ({ ...rows[n % rows.length], ...vary(n) }));
      Object.assign(listOf(body), { total, [plural]: many });
      return { ...recorded(name), bytes: Buffer.from(JSON.stringify(body)) };
    };
    const { callTool } = replay(
      grown(
        'my-bugs',
        (body) => body.bug,
        'bugs',
        75,
        (n) => ({ id: 2000 + n, status: 'active', resolution: '', product: 1 + (n % 28) }),
      ),
      grown(
        'products',
        (body) => body,
        'products',
        29,
        (n) => ({ id: n + 1 }),
      ),
    );
    for (const [tool, rows, tokens] of [
      ['getMyBugs', 75, 2570],
      ['getProducts', 29, 600],
    ]) {
      const [{ text }] = (await callTool(tool)).content;
      expect(JSON.parse(text).rows).toHaveLength(rows);
      expect(countTokens(text)).toBeLessThanOrEqual(tokens);
    }
  });

  test('refusals', async () => {
    const { refusal } = replay('bug-forbidden-product', 'bug-missing');
    expect(await refusal('getBugDetail', { bugId: 29 })).toMatch(/无权访问|may not see/);
    expect(await refusal('getBugDetail', { bugId: 99999 })).toMatch(/did not find/);
  });

  test('every answer to a write is read back, unless it is a redirect to the sign-in page', () => {
    const writes = readdirSync(folder)
      .map((file) => recorded(file.replace('.json', '')))
      .filter(({ method, status }) => method === 'POST' && status < 500);
    expect(writes.length).toBeGreaterThan(40);
    const unread = writes.filter((reply) => deliveryOf({ endpoint: 'resolveBug' }, reply).kind !== 'acknowledged');
    expect(unread.map(({ status }) => status)).toEqual(version === '22.4' ? [302] : []);
  });
});
