import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { triagePlan } from '../../bin/demo/triage-plan.ts';
import { JiraStandIn, jiraAccount, jiraDemoCalls } from '../../lib/sandbox/jira/index.ts';
import { zentaoDemoCalls } from '../../lib/sandbox/zentao/index.ts';
import manifest from '../../package.json' with { type: 'json' };
import { openReviewLink } from '../../scripts/harness/review-client.ts';
import { BUILT_SERVER } from '../../scripts/harness/server-process.ts';
import { startSite } from '../http/network.ts';
import { reviewerOf, tempDir } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';
import { runCli, startCli, startInTerminal, terminalIsAvailable } from './process.ts';

const LINK = /http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]+/;
const COMMENT = { issue_key: 'SHOP-1', body: 'Seen.' };
const withArguments = (...args) => ({ command: [process.execPath, BUILT_SERVER, ...args] });

async function startJira() {
  const site = await onLoopback(new JiraStandIn());
  return { site, env: { JIRA_URL: site.origin, JIRA_PERSONAL_TOKEN: jiraAccount.token } };
}

describe('the command line', () => {
  test('gives help and the version, even with broken settings', async () => {
    const env = { RETRY_COUNT: 'many' };
    expect(await runCli(['--version'], { env })).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
    expect(await runCli(['init', '-h'], { env })).toMatchObject({ code: 0, stdout: expect.stringContaining('Usage:') });
  });

  test.each([
    ['approve', 'There is no command "approve"'],
    ['--yes', "Unknown option '--yes'"],
    ['init --demo', 'init does not take --demo'],
    ['--transport sse', '--transport is stdio or http'],
    ['--config absent.env', 'There is no file'],
  ])('refuses %s', async (args, cause) => {
    expect(await runCli(args.split(' '))).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('the stdio server', () => {
  test('exits with its client, having printed and created nothing', async () => {
    const home = tempDir();
    expect(await runCli([], { home })).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(readdirSync(home)).toEqual([]);
  });

  test('answers what was written just before stdin closed', async () => {
    const { site, env } = await startJira();
    site.latencyMs = 100;
    const request = {
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'jira_comment_add_append', arguments: COMMENT },
    };
    const { code, stdout } = await runCli([], { env, answers: [JSON.stringify(request)] });
    expect([code, JSON.parse(JSON.parse(stdout).result.content[0].text).state]).toEqual([0, 'queued']);
  });

  test('refuses a line that is too long, and reads the next', async () => {
    const ping = JSON.stringify({ jsonrpc: '2.0', id: 2, method: 'ping' });
    const { code, stdout } = await runCli([], { answers: ['x'.repeat(11 * 2 ** 20), ping] });
    expect([
      code,
      ...stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ]).toMatchObject([
      0,
      { id: null, error: { message: expect.stringContaining('over 10 MB') } },
      { id: 2, result: {} },
    ]);
  });

  test('reads a .env only when asked, and then never sends it', async () => {
    const { site, env } = await startJira();
    const home = tempDir();
    writeFileSync(
      join(home, '.env'),
      Object.entries(env)
        .map((pair) => pair.join('='))
        .join('\n'),
    );
    expect(await (await startServer({}, { home })).refusal('getMyBugs')).toContain('ZENTAO_BASE_URL');
    expect(site.visits).toEqual([]);

    const asked = await startServer({}, { home, ...withArguments('--config', '.env') });
    const upload = { issue_key: 'SHOP-1', file_path: '.env' };
    expect(await asked.refusal('jira_attachment_add_append', upload)).toContain("ticketgate's own configuration");
  });

  test('with half a sign-in says what to set', async () => {
    const query = ['jira_query_issue', { issue_key: 'SHOP-1' }];
    const { JIRA_URL, JIRA_PERSONAL_TOKEN } = (await startJira()).env;
    expect(await (await startServer({ JIRA_PERSONAL_TOKEN })).refusal(...query)).toContain('JIRA_URL');
    expect(await (await startServer({ JIRA_URL })).refusal(...query)).toContain('JIRA_PERSONAL_TOKEN');
  });

  test('never takes a password that has no site to one that the agent names', async () => {
    const site = await startSite();
    const server = await startServer({
      ZENTAO_ACCOUNT: 'ann',
      ZENTAO_PASSWORD: 'her-secret',
      ZENTAO_HEADERS: 'X-Key: her-secret',
    });
    await server.refusal('initZentao', { baseUrl: site.origin });
    await server.refusal('initZentao', { baseUrl: site.origin, account: 'ann', token: 'a-token' });
    expect(site.seen.map(({ headers, body }) => JSON.stringify(headers) + body).join()).not.toContain('her-secret');
  });

  test('started in / with its review port taken, still carries a write through', async () => {
    const { env } = await startJira();
    const server = await startServer({ ...env, TICKETGATE_REVIEW_PORT: new URL(env.JIRA_URL).port }, { cwd: '/' });
    await server.call('jira_comment_add_append', COMMENT);
    expect(await (await server.openReview()).approve()).toMatchObject([{ state: 'success' }]);
  });

  test('offers only the tools that the settings allow', async () => {
    const narrowed = { TICKETGATE_READ_ONLY: 'true', TICKETGATE_TOOLS: 'getMyBugs, resolveBug' };
    const { tools } = await (await startServer(narrowed)).client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(['getMyBugs']);
  });
});

describe('ticketgate review', () => {
  test('gives no link to a pipe', async () => {
    const { code, stdout, stderr } = await runCli(['review'], { env: { BROWSER: 'no-such-browser' } });
    expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining('only to a terminal')]);
  });

  test.runIf(terminalIsAvailable)('is named by the agent, gives a fresh link on Enter, and sends', async () => {
    const { site, env } = await startJira();
    const server = await startServer({ ...env, BROWSER: 'no-such-browser', TICKETGATE_DATA_DIR: tempDir() });
    await server.call('jira_comment_add_append', COMMENT);
    const [, args] = (await server.call('jira_show_queue')).message.match(/`ticketgate (.*)`/);
    await server.close();

    const terminal = startInTerminal(args, { env: { ...env, BROWSER: 'no-such-browser' } });
    await terminal.waitFor(/1 waiting.*Press Enter/s);
    terminal.stdin.write('\r');
    const [, link] = await terminal.waitFor(new RegExp(`Press Enter.*(${LINK.source})\\s`, 's'));
    expect(await reviewerOf(await openReviewLink(link)).approve()).toMatchObject([{ state: 'success' }]);
    expect(site.writes).toHaveLength(1);
    terminal.stdin.write('\x03');
    expect((await terminal.ended).code).toBe(0);
  });
});

describe('the demo', () => {
  test("serves both trackers, ignores the user's settings and leaves nothing behind", async () => {
    const { site, env } = await startJira();
    const [TMPDIR, data] = [tempDir(), join(tempDir(), 'data')];
    const own = { ...env, TMPDIR, TICKETGATE_DATA_DIR: data, HTTP_PROXY: site.origin, JIRA_PROJECTS: 'OTHER' };
    const server = await startServer(own, withArguments('--demo'));
    expect((await server.call('getMyBugs')).total).toBeGreaterThan(0);
    await server.call('jira_comment_add_append', COMMENT);
    expect(await (await server.openReview()).approve()).toMatchObject([{ state: 'success' }]);
    await server.close();
    expect([site.visits, existsSync(data), readdirSync(TMPDIR)]).toEqual([[], false, []]);
  });

  test.each([
    [
      'npm run demo',
      [process.execPath, '--import', import.meta.resolve('tsx'), join(process.cwd(), 'scripts/demo.ts')],
    ],
    ['ticketgate review --demo', withArguments('review', '--demo').command],
  ])('%s queues a batch that succeeds', async (_, program) => {
    const demo = startCli([], { program, env: { BROWSER: 'no-such-browser' } });
    const [link] = await demo.waitFor(LINK);
    const states = (await reviewerOf(await openReviewLink(link)).approve()).map(({ state }) => state);
    const operations = [triagePlan, ...zentaoDemoCalls, ...jiraDemoCalls].flatMap(
      ({ args }) => args.steps?.flatMap?.((step) => step.each ?? step) ?? args,
    );
    expect(states).toEqual(operations.map(() => 'success'));
    expect((await demo.stop()).code).toBe(0);
  });
});
