import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { describe as wordsOf } from '../../lib/index.ts';
import { JiraStandIn, jiraAccount, jiraColleague } from '../../lib/sandbox/jira/index.ts';
import { ZentaoStandIn } from '../../lib/sandbox/zentao/index.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import { tempDir } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';

afterEach(() => vi.useRealTimers());

async function sharedDirectory() {
  const [site, dataDir] = [await onLoopback(new JiraStandIn()), tempDir()];
  const start = ({ token } = jiraAccount) =>
    startServer({ JIRA_URL: site.origin, JIRA_PERSONAL_TOKEN: token, TICKETGATE_DATA_DIR: dataDir });
  return { site, dataDir, start };
}
const comment = async (server, body) =>
  (await server.call('jira_comment_add_append', { issue_key: 'SHOP-2', body })).operation_id;

function query(file, sql) {
  const db = openSqlite(file, 5000);
  try {
    return /^SELECT/.test(sql) ? db.prepare(sql).all() : db.exec(sql);
  } finally {
    db.close();
  }
}

describe('servers that share a directory', () => {
  test('start at once, and each sends only as its own account, in the approved order', async () => {
    const { site, start } = await sharedDirectory();
    const accounts = [jiraAccount, jiraColleague, jiraAccount, jiraColleague];
    const servers = await Promise.all(accounts.map(start));
    await Promise.all(servers.map((server, index) => comment(server, `${accounts[index].username} ${index}`)));
    const cards = await (await servers[0].openReview()).approve();
    expect(statesOf(cards)).toEqual(Array(4).fill('success'));
    const { comments } = site.tracker.issue('SHOP-2');
    expect(comments.map(({ body }) => body)).toEqual(cards.map(({ changes }) => changes[0].after));
    for (const { author, body } of comments) expect(body).toMatch(author);
  });

  test('never call a live write dead, and call a killed one indeterminate', async () => {
    const { site, start } = await sharedDirectory();
    const sender = await start();
    const id = await comment(sender, 'one');
    site.failNextWrite({ when: 'after', reply: 'hang' });
    await (await sender.openReview()).submit();
    await vi.waitUntil(() => site.writes[0]?.handled, 10_000);

    const other = await start();
    const log = async (wait_seconds) =>
      (await other.call('jira_get_execution_log', { operation_ids: [id], wait_seconds })).rows[0][1];
    expect(await log(1)).toBe('executing');
    process.kill(sender.pid, 'SIGKILL');
    expect(await log(30)).toBe('indeterminate');
    expect((await (await other.openReview()).evidence(id)).suggested).toBe('applied');
    expect(site.writes).toHaveLength(1);
  });

  test.each([
    [jiraAccount, 'success'],
    [jiraColleague, 'held'],
  ])('only read an acknowledged write again after a death: %#', async (survivor, state) => {
    const { site, start } = await sharedDirectory();
    const sender = await start();
    const id = await comment(sender, 'one');
    const killed = new Promise((resolve) => {
      site.faultFor = (visit) =>
        void (!visit.isWrite && site.writes.length > 0 && resolve(process.kill(sender.pid, 'SIGKILL')));
    });
    await (await sender.openReview()).submit().catch(() => {});
    await killed;
    site.faultFor = () => undefined;
    const { review, idle, resolveHeld } = await (await start(survivor)).openReview();
    await idle();
    expect((await review.operation(id)).state).toBe(state);
    if (state === 'held') await start().then(() => resolveHeld('resume', id));
    expect([(await review.operation(id)).state, site.writes.length]).toEqual(['success', 1]);
  });

  test('pick up approved work without being called', async () => {
    const { site, start } = await sharedDirectory();
    const proposer = await start();
    await comment(proposer, 'one');
    await proposer.close();
    await start();
    const reviewer = await (await start(jiraColleague)).openReview();
    expect([statesOf(await reviewer.approve()), site.writes.length]).toEqual([['success'], 1]);
  });

  test('take turns on a ZenTao token that they share', async () => {
    const site = await onLoopback(new ZentaoStandIn());
    site.latencyMs = 10;
    const env = {
      ZENTAO_BASE_URL: site.origin,
      ZENTAO_TOKEN: site.tracker.issueToken(),
      TICKETGATE_DATA_DIR: tempDir(),
    };
    const servers = await Promise.all([startServer(env), startServer(env)]);
    await Promise.all(
      servers.flatMap(({ call }) => Array.from({ length: 15 }, () => call('getBugDetail', { bugId: 103 }))),
    );
    expect(site.visits.filter((visit, index) => visit.startedAt < site.visits[index - 1]?.endedAt)).toEqual([]);
  });

  test('finish the write in flight when their client goes, and start no other', async () => {
    const { site, dataDir, start } = await sharedDirectory();
    const server = await start();
    for (const body of ['one', 'two']) await comment(server, body);
    const closed = new Promise((resolve) => {
      site.faultFor = async (visit) => {
        if (!visit.isWrite) return;
        resolve(server.close());
        await new Promise((done) => setTimeout(done, 300));
      };
    });
    await (await server.openReview()).submit();
    await closed;
    expect(statesOf(query(join(dataDir, 'operations.sqlite3'), 'SELECT state FROM operations ORDER BY id'))).toEqual([
      'success',
      'staged',
    ]);
  });
});

describe('staged work that this server may not send', () => {
  test('waits for its own account, and is held after 15 minutes', async () => {
    const { gate, site, comment, sibling } = await startWithJira();
    const id = await comment('SHOP-2', 'one');
    await gate.close();
    const other = sibling({ jira: { token: jiraColleague.token } });
    await other.submit();
    expect((await other.review.state()).execution).toMatchObject([{ state: 'staged', awaitsSignIn: true }]);

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 16 * 60_000 });
    await sibling().idle();
    expect(await other.review.operation(id)).toMatchObject({ state: 'held', reason: { code: 'queue.noSender' } });
    expect(site.writes).toEqual([]);
  });

  const hindered = [
    [{ readOnly: true }, /switched off/],
    [{ jira: { projects: ['SHOP'] } }, /outside JIRA_PROJECTS/],
    [{ jira: { token: 'a-revoked-token' } }, /token/],
  ];

  test.each(hindered)('with %j is left to a server that may', async (options) => {
    const { comment, sibling } = await startWithJira();
    await comment('OPS-1', 'one');
    expect(statesOf(await sibling(options).approve())).toEqual(['success']);
  });

  test.each(hindered)('with %j is held with the cause when there is no such server', async (options, cause) => {
    const { gate, site, comment, sibling } = await startWithJira();
    await comment('OPS-1', 'one');
    await gate.close();
    const [{ state, reason }] = await sibling(options).approve();
    expect([state, wordsOf(reason), site.writes]).toEqual(['held', expect.stringMatching(cause), []]);
  });

  test('is held when its file is outside roots that were narrowed since', async () => {
    const { gate, site, queue, sibling } = await startWithJira();
    const file_path = join(tempDir(), 'run.log');
    writeFileSync(file_path, 'text');
    await queue('jira_attachment_add_append', { issue_key: 'SHOP-2', file_path });
    await gate.close();
    expect([statesOf(await sibling({ fileRoots: [tempDir()] }).approve()), site.writes]).toEqual([['held'], []]);
  });
});

test('no credential reaches the browser, or the tracker as text', async () => {
  const [site, home] = [await onLoopback(new JiraStandIn()), tempDir()];
  const BROWSER = join(home, 'browser.sh');
  writeFileSync(BROWSER, `#!/bin/sh\nenv > ${home}/seen`, { mode: 0o755 });
  const secrets = [jiraAccount.token, 'token-of-the-http-mode', 'password-of-the-proxy'];
  const env = {
    JIRA_PERSONAL_TOKEN: secrets[0],
    TICKETGATE_HTTP_TOKEN: secrets[1],
    HTTPS_PROXY: `http://me:${secrets[2]}@127.0.0.1:${new URL(site.origin).port}`,
  };
  const { call, refusal } = await startServer({ ...env, BROWSER, JIRA_URL: site.origin }, { home });
  expect(await call('jira_show_queue')).toEqual({ opened: true });
  const seen = await vi.waitUntil(
    () => existsSync(join(home, 'seen')) && readFileSync(join(home, 'seen'), 'utf8'),
    10_000,
  );
  expect(seen).not.toMatch(/JIRA_PERSONAL_TOKEN|TICKETGATE_HTTP_TOKEN/);
  for (const body of secrets)
    expect(await refusal('jira_comment_add_append', { issue_key: 'SHOP-2', body })).toMatch(/credentials/);
});

describe('storage', () => {
  test.each([
    ['a plan', "UPDATE plans SET content = replace(content, 'run.log', 'other.log')"],
    ["a file's bytes", "UPDATE files SET bytes = x'00'"],
  ])('%s that was altered is not sent', async (_, sql) => {
    const { gate, site, queue } = await startWithJira();
    const file_path = join(tempDir(), 'run.log');
    writeFileSync(file_path, 'reviewed');
    await queue('jira_attachment_add_append', { issue_key: 'SHOP-2', file_path });
    query(join(gate.dataDir, 'operations.sqlite3'), sql);
    expect(await gate.approve()).toMatchObject([{ state: 'failed', reason: { code: 'queue.tampered' } }]);
    expect(site.writes).toEqual([]);
  });

  test('a step that cannot be recorded is not sent', async () => {
    const logger = { debug() {}, info() {}, warn() {}, error: vi.fn() };
    const { gate, site, comment } = await startWithJira({ logger });
    await comment('SHOP-2', 'one');
    const refuseRecords =
      "CREATE TRIGGER full BEFORE UPDATE OF records ON operations BEGIN SELECT raise(ABORT, 'disk full'); END";
    query(join(gate.dataDir, 'operations.sqlite3'), refuseRecords);
    expect(statesOf(await gate.approve())).toEqual(['held']);
    expect(logger.error).toHaveBeenCalledWith(expect.stringContaining('disk full'));
    expect(site.writes).toEqual([]);
  });

  test('a damaged lock holds the work, and says why', async () => {
    const { gate, site, comment } = await startWithJira();
    await comment('SHOP-2', 'one');
    writeFileSync(join(gate.dataDir, 'worker.lock'), 'damaged '.repeat(200));
    const [{ state, reason }] = await gate.approve();
    expect([state, wordsOf(reason), site.writes]).toEqual(['held', expect.stringContaining('worker.lock'), []]);
  });

  test('damaged databases refuse writes, are left as they are, and stop no read', async () => {
    const { dataDir, start } = await sharedDirectory();
    const files = ['operations.sqlite3', 'mcp_logs.sqlite3'].map((name) => join(dataDir, name));
    for (const file of files) writeFileSync(file, 'damaged '.repeat(200));
    const server = await start();
    expect(await server.refusal('jira_comment_add_append', { issue_key: 'SHOP-2', body: 'x' })).toMatch(
      /not a database/,
    );
    expect(await server.call('jira_query_issue', { issue_key: 'SHOP-2' })).toMatchObject({ key: 'SHOP-2' });
    await server.close();
    for (const file of files) expect(readFileSync(file, 'utf8')).toBe('damaged '.repeat(200));
  });

  test('the call log is whole at exit, and has no secret, link or protocol chatter', async () => {
    const dataDir = tempDir();
    const server = await startServer({ TICKETGATE_DATA_DIR: dataDir, LOG_LEVEL: 'debug' });
    await server.client.ping();
    const token = (await server.reviewLink()).split('#token=')[1];
    await server.refusal('initZentao', {
      baseUrl: 'http://me:a/pw987654@127.0.0.1/',
      account: 'me',
      password: 'pw123456',
    });
    await server.client.readResource({ uri: 'ticketgate://risk-levels' });
    await server.client.getPrompt({ name: 'fix_bug', arguments: { bug: '#890' } });
    await server.close();

    const calls = query(join(dataDir, 'mcp_logs.sqlite3'), 'SELECT * FROM calls');
    expect(calls).toMatchObject([
      { kind: 'tool', name: 'showQueue', client: 'test-client', is_error: 0 },
      { kind: 'tool', name: 'initZentao', is_error: 1, request: expect.stringContaining('"account":"me"') },
      { kind: 'resource', response: expect.stringContaining('# Risk levels') },
      { kind: 'prompt', request: '{"bug":"#890"}', response: expect.stringContaining('#890') },
    ]);
    const everything = [
      server.stderr(),
      ...readdirSync(dataDir).map((file) => readFileSync(join(dataDir, file), 'latin1')),
    ].join();
    expect([token, 'pw123456', 'pw987654'].filter((secret) => everything.includes(secret))).toEqual([]);
  });
});
