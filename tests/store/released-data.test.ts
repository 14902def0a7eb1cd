// schema-1/ was written by release 0.1.0 (be8332d) against the stand-ins' sample data. It is never written again.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { JiraStandIn } from '../../lib/sandbox/jira/index.ts';
import { Site } from '../../lib/sandbox/site.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import { startGateway, tempDir } from '../support/gateway.ts';

function openReleasedData() {
  // Just after it was written: approved work that lies for 15 minutes is held for a person.
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-04T13:07:00Z'), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const dataDir = join(tempDir(), 'data');
  cpSync('tests/store/schema-1', dataDir, { recursive: true });
  const [jira, zentao] = [new Site(new JiraStandIn()), new Site(new ZentaoStandIn())];
  const fetch = (url, init) => (String(url).includes('jira.test') ? jira : zentao).fetch(new Request(url, init));
  const as = (user, more) =>
    startGateway({
      dataDir,
      fetch,
      jira: { baseUrl: 'https://jira.test', token: `sandbox-jira-token-of-${user}` },
      ...more,
    });
  const gate = as('dana', { zentao: { baseUrl: 'https://zentao.test', ...zentaoAccount } });
  return { gate, as, jira: jira.tracker, zentao: zentao.tracker };
}

const linesOf = (cards) => cards.map(({ state, target }) => `${state} ${target.key}`);

test('what the first release stored opens whole', async () => {
  const { gate } = openReleasedData();
  const { queue } = await gate.review.state();
  expect(queue.map(({ target }) => target.key).join()).toBe(
    'SHOP-8,SHOP-8,SHOP-8,SHOP-3,SHOP-3,SHOP-3,SHOP-1,SHOP-1,SHOP-1,SHOP-2,OPS-1,Bug #101,Bug #101,Product #1',
  );
  expect(queue.slice(0, 3).map(({ changes }) => changes[0].after)).toEqual(['b', 'c', 'a']);
  const { id, files } = queue.find((card) => card.files.length > 0);
  expect(Buffer.from(await gate.review.file(id, files[0].sha256)).toString()).toContain('排队时已冻结');

  expect(linesOf((await gate.review.history()).items).slice(-6)).toEqual([
    'cancelled OPS-1',
    'abandoned SHOP-5',
    'cancelled SHOP-7',
    'failed SHOP-7',
    'success Bug #105',
    'success SHOP-6',
  ]);
  await gate.call('jira_query_issue', { issue_key: 'SHOP-1' });
  await gate.close();
  const log = openSqlite(join(gate.dataDir, 'mcp_logs.sqlite3'), 1000);
  const names = log.prepare('SELECT name FROM calls ORDER BY id').pluck().all();
  log.close();
  expect(names).toEqual(expect.arrayContaining(['assignBug', 'jira_comment_add_append', 'jira_query_issue']));
});

test('what the first release left pending is sent as it was shown', async () => {
  const { gate, as, jira, zentao } = openReleasedData();
  await gate.idle();
  const stuck = async () => (await gate.review.state()).execution;
  expect(linesOf(await stuck())).toEqual(['indeterminate SHOP-4', 'indeterminate HR-1', 'held SHOP-5']);
  expect(jira.issue('SHOP-2').fields).toMatchObject({ priority: 'Highest', components: ['Search'] });
  expect(zentao.bugs.get(102).assignedTo).toBe('marco');
  expect(zentao.tasks.get(42).consumed).toBe(3);

  as('lin');
  as('omar');
  for (const { id, state } of await stuck()) {
    if (state === 'held') await gate.resolveHeld('requeue', id);
    else await gate.verdict(id, 'not_applied');
  }
  expect(linesOf(await gate.approve()).filter((line) => !line.startsWith('success'))).toEqual([]);
  expect(jira.issue('SHOP-8').comments.map(({ body }) => body)).toEqual(['b', 'c', 'a']);
  expect(jira.issue('SHOP-3').fields.description).toMatch(/一致。\s+First addition.\s+Second addition.$/);
  expect(jira.issue('SHOP-3').attachments).toMatchObject([{ filename: 'notes.txt' }]);
  expect(jira.issue('SHOP-1').fields).toMatchObject({ status: 'Closed', assignee: 'lin' });
  expect(jira.issue('SHOP-4').comments).toHaveLength(1);
  expect(zentao.bugs.get(101)).toMatchObject({ status: 'closed', resolvedBuild: '12' });
});
