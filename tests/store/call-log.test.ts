import { createHash, randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Secrets } from '../../lib/policy/secrets.ts';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { CallLog } from '../../lib/store/call-log.ts';
import { entryOf } from '../../lib/store/call-log-entry.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import { startGateway, tempDir } from '../support/gateway.ts';
import { awkwardTexts, expectLinearGrowth } from '../support/growth.ts';
import { onLoopback } from '../support/sites.ts';

const replyOf = (data, ...images) => ({ content: [{ type: 'text', text: JSON.stringify(data) }, ...images] });
const callOf = (request, response = replyOf({})) => ({
  kind: 'tool',
  name: 'tool',
  startedAt: 0,
  endedAt: 1,
  isError: false,
  request,
  response,
});

function secretsWith(password) {
  const secrets = new Secrets();
  secrets.add('password', password);
  return secrets;
}

function rowsOf(file, table) {
  const log = openSqlite(file, 1000);
  const rows = log.prepare(`SELECT * FROM ${table}`).all();
  log.close();
  return rows;
}

test('an image that is read fifty times, by two servers, is stored once and whole', async () => {
  const file = join(tempDir(), 'log.sqlite3');
  const bytes = randomBytes(2 ** 20);
  const image = { type: 'image', mimeType: 'image/png', data: bytes.toString('base64') };
  for (const _ of [1, 2]) {
    const log = new CallLog(file, secretsWith('ab'), console);
    for (let read = 0; read < 25; read++) log.record(callOf({}, replyOf({}, image)));
    await log.close();
  }
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  expect(rowsOf(file, 'images').map((row) => [row.sha256, row.bytes.equals(bytes)])).toEqual([[sha256, true]]);
  const named = rowsOf(file, 'calls').map(({ response }) => JSON.parse(response).content[1]);
  expect(named).toEqual(Array(50).fill({ type: 'image', mimeType: 'image/png', sha256 }));
  expect(statSync(file).size).toBeLessThan(2 * bytes.length);
});

test.each(['hunter2', '123456', '":', '\\', 'a"b', 'text', '密码'])(
  'the password %s is masked, and the JSON stays JSON',
  (password) => {
    const data = { list: [`is ${password}.`], [`${password}!`]: null, n: 71234567 };
    const masked = { list: ['is [secret].'], '[secret]!': null, n: password === '123456' ? '7[secret]7' : 71234567 };
    const { row } = entryOf(callOf(data, replyOf(data)), secretsWith(password));
    expect(JSON.parse(row.request)).toEqual(masked);
    expect(JSON.parse(JSON.parse(row.response).content[0].text)).toEqual(masked);
  },
);

test("a configured short password is in neither the call log nor the server's, and the agent's reply keeps it", async () => {
  const site = await onLoopback(new JiraStandIn());
  site.tracker.addComment('SHOP-1', 'lin', 'The password is hunter2.');
  const lines = [];
  const logger = Object.fromEntries(
    ['debug', 'info', 'warn', 'error'].map((level) => [level, (line) => lines.push(line)]),
  );
  const gate = startGateway({
    jira: { baseUrl: site.origin, token: jiraAccount.token },
    zentao: { password: 'hunter2' },
    logger,
  });
  expect(JSON.stringify(await gate.call('jira_query_comments', { issue_key: 'SHOP-1' }))).toContain('is hunter2.');
  await gate.call('jira_comment_add_append', { issue_key: 'SHOP-1', body: 'Try hunter2.' });
  await gate.close();
  const stored = JSON.stringify(rowsOf(join(gate.dataDir, 'mcp_logs.sqlite3'), 'calls'));
  expect(stored).toMatch(/is \[secret\]\..*Try \[secret\]\./);
  expect(stored).not.toContain('hunter2');

  const other = startGateway({
    jira: { baseUrl: site.origin, token: jiraAccount.token },
    zentao: { password: 'NONE-77' },
    logger,
  });
  await other.refusal('jira_query_issue', { issue_key: 'NONE-77' });
  expect(lines.join()).toContain('/issue/[secret]');
  expect(lines.join()).not.toContain('NONE-77');
});

test.each([
  ['https://ann:p/w@x@z.test/a', '[secret]@z.test/a'],
  ['//ann:pw@z.test', '//[secret]@z.test'],
  ['https://z.test:8080/a', 'https://z.test:8080/a'],
  ['ann@z.test:1', 'ann@z.test:1'],
])('the address %s is logged as %s', (baseUrl, logged) => {
  expect(JSON.parse(entryOf(callOf({ baseUrl }), new Secrets()).row.request)).toEqual({ baseUrl: logged });
});

test('logging grows linearly with names, values and replies', async () => {
  const secrets = secretsWith('a:a');
  const work = (text) => entryOf(callOf({ url: text, [text]: 1, [`url${text}`]: text }, replyOf({ text })), secrets);
  await expectLinearGrowth(work, awkwardTexts([':', 'a', '/', '@', 'pass', ' ', '"', 'a:a']));
});
