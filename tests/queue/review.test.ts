import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { limits } from '../../lib/model/limits.ts';
import { jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { recordsOf, startGateway, tempDir } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';
import { onLoopback } from '../support/sites.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('approval', () => {
  test('is all or nothing, and high risk needs its second confirmation', async () => {
    const { gate, site, comment, edit } = await startWithJira();
    await comment('SHOP-3', 'one');
    const risky = await edit('SHOP-2', { clear: ['description'] });
    const before = await gate.review.state();
    const operations = before.queue.map(({ id, digest }) => ({ id, digest }));
    const request = { revision: before.revisions.queue, operations, confirmHighRisk: [risky] };
    for (const [change, kind] of [
      [{ confirmHighRisk: [] }, 'input'],
      [{ revision: request.revision - 1 }, 'conflict'],
      [{ operations: [operations[0], { id: risky, digest: operations[0].digest }] }, 'conflict'],
      [{ operations: [...operations, { id: 'op_none', digest: '' }] }, 'conflict'],
    ]) {
      await expect(gate.review.submit({ ...request, ...change })).rejects.toMatchObject({ kind });
    }
    expect([await gate.review.state(), site.writes]).toEqual([before, []]);
    await gate.review.submit(request);
    await gate.idle();
    expect(statesOf((await gate.review.history()).items)).toEqual(['success', 'success']);
  });

  test('sends in the order that a person arranged', async () => {
    const { gate, site, comment } = await startWithJira();
    const [, , last] = await Promise.all(['one', 'two', 'three'].map((body) => comment('SHOP-2', body)));
    await gate.review.reorder({ revision: (await gate.review.state()).revisions.queue, id: last, after: null });
    await gate.approve();
    expect(site.writes.map(({ body }) => JSON.parse(body).body)).toEqual(['three', 'one', 'two']);
  });
});

describe('the agent', () => {
  test('has calls that it sends at once queued in their order, even when the first takes longer to plan', async () => {
    const { origin } = await onLoopback(new ZentaoStandIn());
    const { call, review } = startGateway({ zentao: { baseUrl: origin, ...zentaoAccount } });
    await Promise.all([
      call('resolveBug', { bugId: 101, resolution: { resolution: 'fixed', resolvedBuild: 'v2.4.0' } }),
      call('addComment', { comment: 'After the fix.', bugId: '#101' }),
    ]);
    expect((await review.state()).queue.map(({ tool }) => tool)).toEqual(['resolveBug', 'addComment']);
  });

  test('gets the pending operation back when it repeats the newest call on an issue', async () => {
    const { comment, edit, sibling } = await startWithJira();
    const [first, twin] = await Promise.all([comment('SHOP-2', 'one'), comment('shop-2', 'one', sibling())]);
    expect(twin).toBe(first);
    await edit('SHOP-2', { fields: { summary: 'New' } });
    expect(await comment('SHOP-2', 'one')).not.toBe(first);
  });

  test('can wait for an outcome, and reads why it was cancelled', async () => {
    const { gate, comment } = await startWithJira();
    const ids = [await comment('SHOP-2', 'one'), await comment('SHOP-3', 'two')];
    const waiting = gate.call('jira_get_execution_log', { operation_ids: ids, wait_seconds: 45 });
    await gate.cancel([ids[0]], '请写得具体些');
    await gate.approve();
    expect(recordsOf(await waiting)).toMatchObject([
      { state: 'cancelled', detail: expect.stringContaining('请写得具体些') },
      { state: 'success' },
    ]);
    expect(await gate.refusal('jira_get_execution_log', { wait_seconds: 50 })).toMatch(/wait_seconds/);
  });

  test('sees no operation outside its own scope', async () => {
    const { comment, sibling } = await startWithJira();
    const [hidden, visible] = [await comment('HR-1', 'one'), await comment('SHOP-2', 'two')];
    const scoped = sibling({ jira: { projects: ['SHOP'] } });
    expect(await scoped.call('jira_get_execution_log')).toMatchObject({
      total: 1,
      rows: [expect.arrayContaining([visible])],
    });
    expect(await scoped.refusal('jira_get_execution_log', { operation_ids: hidden })).toMatch(/no operation/);
  });

  test('pages through the log, pending work first', async () => {
    const { gate, comment } = await startWithJira();
    const ids = [await comment('SHOP-2', 'one'), await comment('SHOP-2', 'two'), await comment('SHOP-2', 'three')];
    await gate.cancel([ids[2]]);
    const page = (offset) => gate.call('jira_get_execution_log', { limit: 2, offset });
    expect(await page(0)).toMatchObject({ total: 3, next: 2 });
    expect([...(await page(0)).rows, ...(await page(2)).rows].map(([id]) => id)).toEqual([ids[1], ids[0], ids[2]]);
  });

  test('is refused for broken text inside a JSON string, and for endless nesting', async () => {
    const { gate } = await startWithJira();
    const refusal = (fields) => gate.refusal('jira_field_update_append', { issue_key: 'SHOP-2', fields });
    expect(await refusal('{"description":"a\\ud83d"}')).toMatch(/fields.description holds half/);
    expect(await refusal(`{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`)).toMatch(/nested more than/);
  });

  test('may mention the value of a header that is no credential', async () => {
    const { gate, comment, sibling } = await startWithJira();
    const headers = { 'X-Requested-With': 'XMLHttpRequest', 'X-Api-Key': 'key-of-the-gateway' };
    const through = sibling({ jira: { network: { headers } } });
    await comment('SHOP-2', 'XMLHttpRequest fails', through);
    await expect(comment('SHOP-2', headers['X-Api-Key'], through)).rejects.toThrow(/credentials/);
    expect((await gate.review.state()).queue).toHaveLength(1);
  });

  test('is refused once the queue is full', async () => {
    const { gate, comment } = await startWithJira();
    vi.spyOn(limits, 'pendingOperations', 'get').mockReturnValue(2);
    const [first] = [await comment('SHOP-2', 'one'), await comment('SHOP-3', 'two')];
    await expect(comment('SHOP-8', 'three')).rejects.toThrow(/2 operations are pending/);
    await gate.cancel([first]);
    expect(await comment('SHOP-8', 'three')).toMatch(/^op_[a-z0-9]+$/);
  });
});

describe('files', () => {
  test('are judged by their real path, their kind, their size and their bytes', async () => {
    const [root, elsewhere] = [tempDir(), tempDir()];
    const at = (name, content?) => {
      if (content) writeFileSync(join(root, name), content);
      return join(root, name);
    };
    const { gate } = await startWithJira({
      fileRoots: [root],
      dataDir: at('data'),
      protectedPaths: [at('config.env', 'A=1')],
    });
    writeFileSync(join(elsewhere, 'private.txt'), 'private');
    symlinkSync(join(elsewhere, 'private.txt'), at('link.txt'));
    mkdirSync(at('folder'));
    truncateSync(at('big.bin', 'x'), limits.fileBytes + 1);
    const refusal = (file_path) => gate.refusal('jira_attachment_add_append', { issue_key: 'SHOP-2', file_path });

    expect(await refusal(at('link.txt'))).toMatch(/TICKETGATE_FILE_ROOTS/);
    expect(await refusal(at('config.env'))).toMatch(/own configuration/);
    expect(await refusal(at('data/operations.sqlite3'))).toMatch(/own configuration or data/);
    expect(await refusal(at('folder'))).toMatch(/not a regular file/);
    expect(await refusal(at('missing.txt'))).toMatch(/no file/);
    expect(await refusal(at('big.bin'))).toMatch(/limit of 50 MB/);
    expect(await refusal(at('curl.log', `Bearer ${jiraAccount.token}`))).toMatch(/credentials/);
    expect(
      await gate.call('jira_attachment_add_append', { issue_key: 'SHOP-2', file_path: at('.notes', 'x') }),
    ).toMatchObject({
      risk: 'high',
    });
  });

  test('make a new operation when they have changed, and keep their bytes when planned again', async () => {
    const { gate, site, jira, queue } = await startWithJira({ retryCount: 0 });
    const file_path = join(tempDir(), 'run.log');
    const attach = (text) => {
      writeFileSync(file_path, text);
      return queue('jira_attachment_add_append', { issue_key: 'SHOP-2', file_path });
    };
    const first = await attach('first');
    expect(await attach('first')).toBe(first);
    expect(await attach('second')).not.toBe(first);
    site.failNextWrite({ when: 'before', reply: { status: 429 } });
    await gate.approve(first);
    await gate.resolveHeld('requeue', first);
    await gate.approve(first);
    expect(jira.issue('SHOP-2').attachments.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual(['first']);
  });
});

test('history pages and filters by UTC time, newest first', async () => {
  const { gate, comment } = await startWithJira();
  const ids = [];
  for (const day of [1, 2, 3, 4, 5]) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, day, 23, 30) });
    ids.unshift(await comment(day === 4 ? 'SHOP-3' : 'SHOP-2', `Day ${day}`));
    await (day === 2 ? gate.approve() : gate.cancel([ids[0]]));
  }
  const found = async (query) => {
    const { items, total } = await gate.review.history(query);
    return [total, items.map(({ id }) => 5 - ids.indexOf(id))];
  };
  expect(await found({ page: 2, pageSize: 2 })).toEqual([5, [3, 2]]);
  expect(await found({ page: 4, pageSize: 2 })).toEqual([5, []]);
  expect(await found({ from: '2030-01-02', to: '2030-01-04' })).toEqual([3, [4, 3, 2]]);
  expect(await found({ from: '2030-01-05T07:31:00+08:00' })).toEqual([1, [5]]);
  expect(await found({ to: '2029-12-31' })).toEqual([0, []]);
  expect(await found({ state: 'cancelled', page: 2, pageSize: 3 })).toEqual([4, [1]]);
  expect(await found({ text: 'shop-3', tracker: 'jira' })).toEqual([1, [4]]);
  await expect(found({ from: '2030-02-31' })).rejects.toThrow(/UTC day or time/);
  expect(await found({ text: '%' })).toEqual([0, []]);
});
