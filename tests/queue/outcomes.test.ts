import { describe, expect, test, vi } from 'vitest';
import { serveOnLoopback } from '../../bin/demo/loopback.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { recordsOf, startGateway } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';
import { onLoopback } from '../support/sites.ts';

const bodiesOn = (jira, key) => jira.issue(key).comments.map(({ body }) => body);

describe('a reply that proves nothing', () => {
  const faults = ['reset', 'hang', 'signInPage', { status: 500 }, { status: 504 }];
  test.each(faults.flatMap((reply) => ['before', 'after'].map((when) => ({ when, reply }))))(
    '%j is indeterminate, holds the rest, and gets true evidence',
    async (fault) => {
      const { gate, site, comment } = await startWithJira({ requestTimeoutMs: 1500 });
      const first = await comment('SHOP-2', 'one');
      await comment('SHOP-3', 'two');
      site.failNextWrite(fault);
      const cards = await gate.approve();
      expect(statesOf(cards)).toEqual(['indeterminate', 'held']);
      expect(cards[1].heldBehind).toBe(first);
      expect((await gate.evidence(first)).suggested).toBe(fault.when === 'after' ? 'applied' : 'not_applied');
      expect(site.writes).toHaveLength(1);
    },
  );

  test('bars its connection until the verdict', async () => {
    const { gate, site, comment } = await startWithJira();
    const first = await comment('SHOP-2', 'one');
    site.failNextWrite({ when: 'after', reply: 'reset' });
    await gate.approve();
    const later = await comment('SHOP-3', 'two');
    expect(statesOf(await gate.approve())).toEqual(['held']);
    await expect(gate.resolveHeld('resume', later)).rejects.toMatchObject({ kind: 'conflict' });
    expect(await gate.call('jira_comment_add_append', { issue_key: 'SHOP-2', body: 'one' })).toMatchObject({
      operation_id: first,
      message: expect.not.stringContaining('Nothing has been sent'),
    });

    await gate.evidence(first);
    await gate.verdict(first, 'applied');
    await gate.resolveHeld('resume', later);
    expect(statesOf((await gate.review.history()).items)).toEqual(['success', 'success']);
    expect(site.writes).toHaveLength(2);
  });

  test('"not applied" needs a new approval before it is sent again', async () => {
    const { gate, site, jira, comment } = await startWithJira();
    const id = await comment('SHOP-2', 'one');
    site.failNextWrite({ when: 'before', reply: { status: 502 } });
    await gate.approve();
    await gate.evidence(id);
    await gate.verdict(id, 'not_applied');
    expect(statesOf((await gate.review.state()).queue)).toEqual(['queued']);
    expect(statesOf(await gate.approve())).toEqual(['success']);
    expect(bodiesOn(jira, 'SHOP-2')).toEqual(['one']);
  });

  test('"applied" needs the true key of a create, and leaves further steps held', async () => {
    const { gate, site, jira, queue } = await startWithJira();
    const id = await queue('jira_issue_clone_append', { issue_key: 'SHOP-8' });
    site.failNextWrite({ when: 'after', reply: 'reset' });
    await gate.approve();
    const { key } = jira.issues.at(-1);
    expect((await gate.evidence(id)).createdKey).toBe(key);
    await expect(gate.verdict(id, 'applied')).rejects.toThrow(/Enter the key/);
    await expect(gate.verdict(id, 'applied', 'SHOP-1')).rejects.toThrow(/SHOP-1 is not what/);
    await gate.verdict(id, 'applied', key);
    expect((await gate.review.operation(id)).state).toBe('held');

    await gate.resolveHeld('requeue', id);
    expect(statesOf(await gate.approve())).toEqual(['success']);
    expect(site.writes.map(({ url }) => url.pathname)).toEqual(['/rest/api/2/issue', '/rest/api/2/issueLink']);
    expect(recordsOf(await gate.call('jira_get_execution_log'))).toMatchObject([
      { id, state: 'success', created: [key] },
    ]);
  });

  test('an acknowledged write that cannot be read back is no success, and is only ever read again', async () => {
    const { gate, site, comment } = await startWithJira({ retryCount: 0 });
    const id = await comment('SHOP-2', 'one');
    site.faultFor = (visit) =>
      !visit.isWrite && site.writes.length > 0 ? { when: 'before', reply: { status: 503 } } : undefined;
    expect(statesOf(await gate.approve())).toEqual(['indeterminate']);
    const { revisions } = await gate.review.state();
    site.faultFor = () => undefined;
    await vi.waitUntil(async () => (await gate.evidence(id)).suggested === 'applied', 20_000);

    // New evidence does not make the verdict stale.
    await gate.review.resolveIndeterminate({ revision: revisions.execution, id, verdict: 'not_applied' });
    expect([statesOf(await gate.approve()), site.writes.length]).toEqual([['success'], 1]);
  });

  test('a word that an agent offers as a token changes no outcome', async () => {
    const site = await onLoopback(new ZentaoStandIn());
    const gate = startGateway({ zentao: { baseUrl: site.origin, ...zentaoAccount } });
    for (const token of ['acknowledged', 'resolved']) await gate.refusal('initZentao', { token });
    expect((await gate.write('resolveBug', { bugId: 101, resolution: { resolution: 'fixed' } })).state).toBe('success');
    expect(await gate.call('getBugDetail', { bugId: 101 })).toMatchObject({ status: 'resolved' });
  });
});

describe('a write that certainly was not applied', () => {
  const throttled = { when: 'before', reply: { status: 429 } };

  test.each([
    [2, 'success', ['one']],
    [3, 'held', []],
  ])('429, %i times, ends %s', async (times, state, bodies) => {
    const { gate, site, jira, comment } = await startWithJira();
    await comment('SHOP-2', 'one');
    site.failNextWrite(throttled, times);
    expect(statesOf(await gate.approve())).toEqual([state]);
    expect([site.writes.length, bodiesOn(jira, 'SHOP-2')]).toEqual([3, bodies]);
  });

  test('an unreachable tracker holds everything for it, and one call resumes', async () => {
    const { gate, site, comment } = await startWithJira({ retryCount: 0 });
    const ids = [await comment('SHOP-2', 'one'), await comment('SHOP-3', 'two')];
    await site.close();
    expect(statesOf(await gate.approve())).toEqual(['held', 'held']);
    const back = await serveOnLoopback(site, Number(new URL(site.origin).port));
    await gate.resolveHeld('resume', ...ids);
    await back.close();
    expect(statesOf((await gate.review.history()).items)).toEqual(['success', 'success']);
  });

  test('a refusal holds later work on its issue, and other issues go on', async () => {
    const { gate, site, comment } = await startWithJira();
    for (const [key, body] of [
      ['SHOP-2', 'one'],
      ['SHOP-2', 'two'],
      ['SHOP-3', 'three'],
    ])
      await comment(key, body);
    site.failNextWrite({ when: 'before', reply: { status: 400 } });
    expect(statesOf(await gate.approve())).toEqual(['failed', 'held', 'success']);
  });

  test('a success that changed nothing is a failure', async () => {
    const { gate, site, edit } = await startWithJira();
    await edit('SHOP-2', { fields: { summary: 'New' } });
    site.failNextWrite({ when: 'before', reply: { status: 204 } });
    expect(statesOf(await gate.approve())).toEqual(['failed']);
  });
});

describe('drift', () => {
  test("a colleague's edit holds the operation until it is planned and approved again", async () => {
    const { gate, site, jira, edit } = await startWithJira();
    const was = jira.issue('SHOP-2').fields.summary;
    const id = await edit('SHOP-2', { fields: { summary: 'Ours' } });
    jira.issue('SHOP-2').fields.summary = 'Theirs';
    const [held] = await gate.approve();
    expect(held).toMatchObject({ state: 'held', drift: [{ field: 'summary', was, now: 'Theirs', proposed: 'Ours' }] });
    await expect(gate.resolveHeld('resume', id)).rejects.toMatchObject({ kind: 'conflict' });

    await gate.resolveHeld('requeue', id);
    const { queue, revisions } = await gate.review.state();
    expect(queue).toMatchObject([{ id, changes: [{ before: 'Theirs', after: 'Ours' }] }]);
    const withOldDigest = gate.review.submit({ revision: revisions.queue, operations: [{ id, digest: held.digest }] });
    await expect(withOldDigest).rejects.toMatchObject({ kind: 'conflict' });
    expect(site.writes).toEqual([]);
    expect(statesOf(await gate.approve())).toEqual(['success']);
  });

  test('our own earlier edits, and changes to other fields, are not drift', async () => {
    const { gate, jira, edit } = await startWithJira();
    for (const summary of ['One', 'Two', 'Three']) await edit('SHOP-2', { fields: { summary } });
    jira.issue('SHOP-2').fields.priority = 'Low';
    expect(statesOf(await gate.approve())).toEqual(['success', 'success', 'success']);
    expect(jira.issue('SHOP-2').fields.summary).toBe('Three');
  });

  test("our edit on top of a colleague's does not make theirs ours to overwrite", async () => {
    const { gate, jira, edit } = await startWithJira();
    await edit('SHOP-2', { add: { labels: ['ours'] } });
    await edit('SHOP-2', { fields: { labels: ['only'] } });
    jira.issue('SHOP-2').fields.labels = ['theirs'];
    expect(statesOf(await gate.approve())).toEqual(['success', 'held']);
  });

  test('cutting the text that a pending operation writes is high risk too', async () => {
    const { gate, edit } = await startWithJira();
    await edit('SHOP-5', { fields: { description: '很长的说明。'.repeat(8) } });
    const cut = await edit('SHOP-5', { replace: { description: [{ find: '很长的说明。'.repeat(8), with: '无' }] } });
    expect((await gate.review.operation(cut)).risk).toBe('high');
  });
});
