import { expect, test } from 'vitest';
import { JiraStandIn, jiraAccount, ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/index.ts';
import { jiraJobs } from '../../scripts/bench/jobs/jira.ts';
import { Meter } from '../../scripts/bench/jobs/job.ts';
import { stockZentao, zentaoJobs } from '../../scripts/bench/jobs/zentao.ts';
import { startGateway } from '../support/gateway.ts';
import { onLoopback } from '../support/sites.ts';

async function expectWithinBudget({ run, goal }, setting, site, options) {
  const { callTool, review } = startGateway(options);
  const meter = new Meter({ callTool, review, site });
  await run(meter, setting);
  for (const [unit, most] of Object.entries(goal)) expect(meter.cost[unit], unit).toBeLessThanOrEqual(most);
}

test.for(Object.values(jiraJobs))('$title', async (job) => {
  const site = await onLoopback(new JiraStandIn());
  await expectWithinBudget(job, site.tracker, site, { jira: { baseUrl: site.origin, token: jiraAccount.token } });
});

test.for(Object.values(zentaoJobs))('$title', async (job) => {
  const site = await onLoopback(new ZentaoStandIn());
  const zentao = { baseUrl: site.origin, ...zentaoAccount };
  await expectWithinBudget(job, stockZentao(site.tracker), site, { zentao });
});
