import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseConfig } from '../../bin/settings/config-file.ts';
import { snippets } from '../../bin/setup/snippets.ts';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { closedOrigin, startProxy, startSite, useCertificates } from '../http/network.ts';
import { tempDir } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';
import { runCli, startInTerminal, terminalIsAvailable } from './process.ts';

const certificates = useCertificates();
const { account, password } = zentaoAccount;

async function init(answers, { content = '', env = {} } = {}) {
  const file = join(tempDir(), 'my config.env');
  if (content) writeFileSync(file, content);
  const result = await runCli(['init', '--config', file], { answers, env });
  return { ...result, saved: existsSync(file) && parseConfig(readFileSync(file, 'utf8'), file) };
}

test('two runs set up both trackers from pasted pages, and the snippet starts a working server', async () => {
  const [zentao, jira] = [
    await onLoopback(new ZentaoStandIn()),
    await onLoopback(new JiraStandIn({ contextPath: '/jira' })),
  ];
  const home = tempDir();
  await runCli(['init'], {
    home,
    answers: ['1', 'nonsense', `${zentao.origin}/index.php?m=my`, account, password, '1'],
  });
  const { code, stdout } = await runCli(['init'], {
    home,
    answers: ['jira', `${jira.origin}/jira/browse/SHOP-1`, jiraAccount.token, 'cursor'],
  });
  expect(code).toBe(0);
  expect(stdout).not.toContain(jiraAccount.token);

  const { command, args } = JSON.parse(stdout.slice(stdout.indexOf('{'), stdout.lastIndexOf('}') + 1)).mcpServers
    .ticketgate;
  expect(statSync(args.at(-1)).mode & 0o777).toBe(0o600);
  const server = await startServer({}, { command: [command, ...args], cwd: '/' });
  expect((await server.call('getProducts')).total).toBeGreaterThan(0);
  expect(await server.call('jira_query_issue', { issue_key: 'SHOP-1' })).toMatchObject({ key: 'SHOP-1' });
});

test('a rejected password is not saved, and can be typed again', async () => {
  const { origin } = await onLoopback(new ZentaoStandIn());
  const wrong = ['1', origin, account, 'wrong'];
  expect(await init([...wrong, 'quit'])).toMatchObject({
    code: 1,
    saved: false,
    stdout: expect.stringContaining('(sign-in)'),
  });
  expect((await init([...wrong, 'try again', '', '', password, '1'])).saved).toMatchObject({
    ZENTAO_PASSWORD: password,
  });
});

test("a new site gets none of the old one's credentials, and any password is saved exactly", async () => {
  const site = await startSite((_, response) => response.writeHead(503).end());
  const awkward = ' a\'b"c`d #$e\\n 密 ';
  const content = `JIRA_URL=${await closedOrigin()}\nJIRA_PERSONAL_TOKEN=old-secret\nJIRA_HEADERS=X-Key: old-secret\nRETRY_COUNT=1`;
  const { saved } = await init(['2', site.origin, '', 'ann', awkward, 'save anyway', '1'], { content });
  expect(saved).toEqual({ JIRA_URL: site.origin, JIRA_USERNAME: 'ann', JIRA_PASSWORD: awkward, RETRY_COUNT: '1' });
  expect(JSON.stringify(site.seen)).not.toContain('old-secret');
});

test("the shell's proxy is tested and saved", async () => {
  const [{ origin }, proxy] = [await onLoopback(new JiraStandIn()), await startProxy()];
  const { saved } = await init(['2', origin, jiraAccount.token, '1'], { env: { http_proxy: proxy.url } });
  expect([saved.HTTP_PROXY, proxy.seen.length > 0]).toEqual([proxy.url, true]);
});

test("a site that the shell's proxy cannot reach is offered a way round it", async () => {
  const { origin } = await onLoopback(new JiraStandIn());
  const env = { http_proxy: await closedOrigin(), no_proxy: 'other.test' };
  const { saved, stdout } = await init(['2', origin, jiraAccount.token, 'connect without the proxy', '1'], { env });
  expect([saved.NO_PROXY, stdout]).toEqual(['other.test,127.0.0.1', expect.stringContaining('signed in')]);
});

test.runIf(certificates)('an untrusted site leads to a question about certificates', async () => {
  const site = await startSite((_, response) => response.writeHead(503).end(), certificates.site);
  const { saved } = await init([
    '2',
    site.origin,
    'token',
    'add certificates',
    certificates.caFile,
    '',
    'save anyway',
    '1',
  ]);
  expect([saved.JIRA_CA_FILE, site.seen.length > 0]).toEqual([certificates.caFile, true]);
});

test.runIf(terminalIsAvailable)('a terminal shows the account as it is typed, and not the password', async () => {
  const { origin } = await onLoopback(new ZentaoStandIn());
  const { stdin, waitFor, ended } = startInTerminal('init');
  const dialogue = [
    [/Number/, '1'],
    [/address/, origin],
    [/Account/, account],
    [/Password/, password],
    [/Which client/, '1'],
  ];
  for (const [question, answer] of dialogue) {
    await waitFor(question);
    stdin.write(`${answer}\r`);
  }
  const { stdout } = await ended;
  expect(stdout).toMatch(new RegExp(`Account: \\S*${account}.*claude mcp add`, 's'));
  expect(stdout).not.toContain(password);
});

test('snippets survive Windows paths', () => {
  const launch = { command: 'C:\\Program Files\\nodejs\\node.exe', args: ['C:\\Users\\安\\ticketgate.js'] };
  expect(snippets['Claude Code'](launch, 'win32').text).toBe(
    'claude mcp add --scope user ticketgate "--" "C:\\Program Files\\nodejs\\node.exe" "C:\\Users\\安\\ticketgate.js"',
  );
  expect(JSON.parse(snippets['VS Code'](launch).text).servers.ticketgate).toEqual({ type: 'stdio', ...launch });
  expect(snippets.Codex(launch, 'win32').text).toContain('command = "C:\\\\Program Files\\\\nodejs\\\\node.exe"');
});
