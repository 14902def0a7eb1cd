import { expect, test } from 'vitest';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/index.ts';
import { startGateway } from '../support/gateway.ts';
import { startWithJira } from '../support/jira-gateway.ts';
import { onLoopback } from '../support/sites.ts';

test('a long Jira plan goes on reading its issues from searches behind a step that reads one by one', async () => {
  const { gate, site, jira } = await startWithJira();
  const keys = () => jira.addIssues(100).map(({ key }) => key);
  const steps = [
    { tool: 'jira_comment_add_append', arguments: { body: 'Checked.' }, each: keys() },
    { tool: 'jira_issue_transition_append', arguments: { transition_name: 'Start Progress' }, each: keys() },
  ];
  site.latencyMs = 50;
  await gate.call('jira_plan_append', { title: 'Many', steps });
  expect(site.visits.filter(({ url }) => url.pathname.includes('/issue/')).length).toBeLessThanOrEqual(30);
});

test('a long ZenTao plan shares its reads among eight tokens at most, each with one at a time', async () => {
  const site = await onLoopback(new ZentaoStandIn());
  const gate = startGateway({ zentao: { baseUrl: site.origin, ...zentaoAccount } });
  // Of two products, so that no one list answers for them.
  const each = Array.from({ length: 150 }, (_, n) => site.tracker.addBug({ product: 1 + (n % 2) }).id);
  site.latencyMs = 5;
  await gate.call('queuePlan', { title: 'Many', steps: [{ tool: 'confirmBug', arguments: {}, each }] });
  const tokens = new Set(site.visits.flatMap(({ headers }) => headers.token ?? []));
  expect(tokens.size).toBeGreaterThan(1);
  expect(tokens.size).toBeLessThanOrEqual(8);
  for (const token of tokens) {
    const own = site.visits.filter(({ headers }) => headers.token === token);
    expect(own.slice(1).every(({ startedAt }, n) => startedAt >= own[n].endedAt)).toBe(true);
  }
});
