import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { describe as inWords } from '../../lib/index.ts';
import { FileLock } from '../../lib/store/file-lock.ts';
import { tempDir } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';

afterEach(() => void vi.useRealTimers());

const down = (status) => () => ({ when: 'before', reply: { status } });
const stuckIn = async (gate) => (await gate.review.state()).execution;

describe('an outage', () => {
  test.each([502, 503, 504, 429])('of %i is one decision for the site, across approvals', async (status) => {
    const { gate, site, comment } = await startWithJira({ retryCount: 0 });
    const ids = [];
    for (const key of ['SHOP-1', 'SHOP-2', 'SHOP-3', 'SHOP-1', 'SHOP-8'])
      ids.push(await comment(key, `Note ${ids.length}`));
    site.faultFor = down(status);
    for (const chosen of [ids.slice(0, 2), [ids[2]], ids.slice(3)]) await gate.approve(...chosen);
    expect((await stuckIn(gate)).map(({ id, heldBehind }) => heldBehind ?? id)).toEqual(Array(5).fill(ids[0]));
    site.faultFor = () => undefined;
    await gate.resolveHeld('resume', ...ids);
    expect(statesOf((await gate.review.history()).items)).toEqual(Array(5).fill('success'));
  });

  test("does not let one issue's later change overtake the held one", async () => {
    const { gate, site, jira, edit, comment } = await startWithJira({ retryCount: 0 });
    const high = await edit('SHOP-2', { fields: { priority: 'High' } });
    site.faultFor = down(503);
    await gate.approve();
    site.faultFor = () => undefined;
    const later = [await edit('SHOP-2', { fields: { priority: 'Low' } }), await comment('SHOP-2', 'Lowered.')];
    expect(statesOf(await gate.approve())).toEqual(['held', 'held']);
    await expect(gate.resolveHeld('resume', later[1])).rejects.toMatchObject({ kind: 'conflict' });
    await gate.resolveHeld('resume', ...later, high);
    expect([jira.issue('SHOP-2').fields.priority, await stuckIn(gate)]).toEqual(['Low', []]);
  });
});

describe('an unknown outcome', () => {
  test('that lands after the verdict "not applied" is found, and not sent again', async () => {
    const { gate, site, jira, comment } = await startWithJira();
    const id = await comment('SHOP-2', 'one');
    site.failNextWrite({ when: 'before', reply: { status: 504 } });
    await gate.approve();
    expect(await gate.review.checkEvidence({ id })).toMatchObject({
      suggested: 'not_applied',
      checkedAt: expect.any(String),
    });
    await gate.verdict(id, 'not_applied');
    expect((await gate.review.operation(id)).evidence.suggested).toBe('not_applied');
    jira.addComment('SHOP-2', 'dana', 'one');
    expect([statesOf(await gate.approve()), site.writes.length]).toEqual([['success'], 1]);
  });

  test('that a person calls applied, against the evidence, keeps what did not take', async () => {
    const { gate, site, edit } = await startWithJira();
    const id = await edit('SHOP-2', { fields: { summary: 'New' } });
    site.failNextWrite({ when: 'before', reply: { status: 504 } });
    await gate.approve();
    await gate.verdict(id, 'applied');
    const { state, reason, steps, evidence } = await gate.review.operation(id);
    expect([state, reason.code, evidence.suggested]).toEqual(['success', 'queue.judgedAppliedAgainst', 'not_applied']);
    expect(steps[0].notes.map((note) => inWords(note)).join()).toMatch(/Summary is not as proposed/);
  });

  test('gives the cards behind it a reason that stays true', async () => {
    const { gate, site, comment } = await startWithJira();
    const [first] = [await comment('SHOP-2', 'one'), await comment('SHOP-2', 'two'), await comment('SHOP-3', 'three')];
    site.failNextWrite({ when: 'after', reply: 'reset' });
    await gate.approve();
    const reasons = async () =>
      (await stuckIn(gate)).flatMap(({ state, reason }) => (state === 'held' ? reason.code : []));
    expect(await reasons()).toEqual(['queue.behindUnknown', 'queue.behindUnknown']);
    await gate.verdict(first, 'applied');
    expect(await reasons()).toEqual(['queue.behindApplied', 'queue.behindDecided']);
  });
});

test('a call that repeats one which landed in the last day warns both agent and person', async () => {
  const { gate } = await startWithJira();
  const call = () => gate.call('jira_comment_add_append', { issue_key: 'SHOP-2', body: 'one' });
  const { operation_id: first } = await call();
  await gate.approve();
  expect((await call()).notes).toEqual([expect.stringContaining(`repeats ${first}`)]);
  expect((await gate.approve())[0].notes).toMatchObject([{ code: 'plan.repeatsLanded' }]);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 25 * 3_600_000 });
  expect(await call()).not.toHaveProperty('notes');
});

test("a cancelled upload's bytes leave the disk, unless another operation needs them", async () => {
  const { gate, jira, queue } = await startWithJira();
  const file_path = join(tempDir(), 'id_rsa');
  const marker = 'PRIVATE-KEY-MATERIAL';
  writeFileSync(file_path, `${'x'.repeat(9000)}${marker}${'y'.repeat(9000)}`);
  const attach = (issue_key) => queue('jira_attachment_add_append', { issue_key, file_path });
  const isOnDisk = () =>
    readdirSync(gate.dataDir).some(
      (name) =>
        name.startsWith('operations') &&
        !name.endsWith('shm') &&
        readFileSync(join(gate.dataDir, name)).includes(marker),
    );
  const [first, second] = [await attach('SHOP-2'), await attach('SHOP-3')];
  await gate.cancel([first]);
  const { files } = await gate.review.operation(first);
  expect(files).toMatchObject([{ name: 'id_rsa', size: 18_020 }]);
  expect(await gate.review.file(second, files[0].sha256)).toHaveLength(18_020);
  await gate.cancel([second]);
  expect(isOnDisk()).toBe(false);
  await gate.approve(await attach('SHOP-8'));
  expect(jira.issue('SHOP-8').attachments).toHaveLength(1);
});

test('a short password in a text is high risk for the person, and nothing to the agent', async () => {
  const { gate, sibling } = await startWithJira();
  const both = sibling({ zentao: { baseUrl: 'https://zentao.test', account: 'me', password: 'hunter2' } });
  const say = (body) => both.call('jira_comment_add_append', { issue_key: 'SHOP-2', body });
  const [plain, telling] = [await say('It is hunter3.'), await say('It is hunter2.')];
  expect({ ...telling, operation_id: '' }).toEqual({ ...plain, operation_id: '' });
  expect(await gate.review.operation(telling.operation_id)).toMatchObject({
    risk: 'high',
    riskReasons: [{ code: 'risk.password' }],
  });
});

test('a server whose data directory is deleted says so, and queues nothing into the void', async () => {
  const { gate, comment } = await startWithJira();
  await comment('SHOP-2', 'one');
  rmSync(gate.dataDir, { recursive: true });
  await expect(comment('SHOP-2', 'two')).rejects.toThrow(/deleted or replaced/);
  await expect(comment('SHOP-2', 'one')).rejects.toThrow(/deleted or replaced/);
  await expect(gate.review.state()).rejects.toMatchObject({ kind: 'storage' });
});

test('one write under a wrong clock misdates nothing after it', async () => {
  const { gate, comment } = await startWithJira();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2099, 0, 1) });
  await gate.cancel([await comment('SHOP-2', 'one')]);
  vi.useRealTimers();
  const id = await comment('SHOP-2', 'two');
  await gate.approve();
  const today = new Date().toISOString().slice(0, 10);
  expect((await gate.review.history({ from: today, to: '2098-01-01' })).items).toMatchObject([{ id }]);
  expect((await gate.review.history()).items[0].id).toBe(id);
});

test('work that waits for the lock says so', async () => {
  const { gate, comment } = await startWithJira();
  await comment('SHOP-2', 'one');
  const lock = new FileLock(join(gate.dataDir, 'worker.lock'));
  lock.tryAcquire();
  await gate.submit();
  const reason = await vi.waitUntil(async () => (await stuckIn(gate))[0].reason, 20_000);
  expect(inWords(reason)).toMatch(/held the sending lock since/);
  lock.close();
  await gate.idle();
});
