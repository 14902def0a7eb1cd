// Chaos draws a few kinds of write at random. Here each write tool's requests meet each fault.

import { expect, test } from 'vitest';
import { JiraStandIn, jiraAccount, jiraDemoCalls } from '../../lib/sandbox/jira/index.ts';
import type { Visit } from '../../lib/sandbox/site.ts';
import { SAMPLE_PNG, ZentaoStandIn, zentaoAccount, zentaoDemoCalls } from '../../lib/sandbox/zentao/index.ts';
import { fileWith } from '../jira/support.ts';
import { jiraSteps, zentaoSteps } from '../support/every-write.ts';
import { startGateway } from '../support/gateway.ts';
import { onLoopback } from '../support/sites.ts';

const calling = (tool, args) => ({ tool, args });

async function jiraDay() {
  const site = await onLoopback(new JiraStandIn());
  const calls = [
    calling('jira_plan_append', { title: 'Release', steps: jiraSteps(site.tracker) }),
    calling('jira_attachment_add_append', { issue_key: 'SHOP-7', file_path: fileWith('ok', 'run.log') }),
    calling('jira_issue_type_change_append', { issue_key: 'OPS-1', target_issue_type: 'story' }),
  ];
  return { site, calls, options: { jira: { baseUrl: site.origin, token: jiraAccount.token } } };
}

/** Without what no read can show, so that a person decides unaided: a new bug's screenshot, and a new case on 18.3. */
async function zentaoDay(version) {
  const site = await onLoopback(new ZentaoStandIn({ version }));
  const [log, shot] = [fileWith('ok', 'run.log'), fileWith(SAMPLE_PNG, 'shot.png')];
  const steps = zentaoSteps(site.tracker).filter((step) => version !== '18.3' || step.arguments.kind !== 'case');
  const calls = [
    calling('queuePlan', { title: 'Sprint', steps }),
    calling('createBug', { productId: 1, title: 'With files', files: [log] }),
    calling('createWork', {
      kind: 'story',
      productId: 1,
      title: 'Handed on',
      description: 'x',
      reviewer: 'luhang',
      assignedTo: 'marco',
    }),
    calling('activateBug', { bugId: 108, files: [shot] }),
    calling('addComment', { bugId: 105, comment: 'The log', files: [log] }),
    calling('updateTask', { taskId: 43, action: 'finish' }),
    calling('updateTask', { taskId: 43, action: 'close' }),
    calling('updateTask', { taskId: 43, action: 'reopen', left: 1 }),
  ];
  return { site, calls, options: { zentao: { baseUrl: `${site.origin}/zentao`, ...zentaoAccount } } };
}

const DAYS = [
  ['Jira, planning', jiraDay],
  ['Jira, fixing', async () => ({ ...(await jiraDay()), calls: jiraDemoCalls })],
  ...['22.4', '21.7.5', '18.10', '18.3', '17.8'].flatMap((version) => [
    [`ZenTao ${version}, planning`, () => zentaoDay(version)],
    [`ZenTao ${version}, fixing`, async () => ({ ...(await zentaoDay(version)), calls: zentaoDemoCalls })],
  ]),
];

const gateway = (status) => ({ status, body: '<html>Gateway</html>' });
const FAULTS = {
  'its reply is lost': { when: 'after', reply: 'reset' },
  'it is lost': { when: 'before', reply: 'reset' },
  'a gateway answers 400 after it landed': { when: 'after', reply: gateway(400) },
  'a gateway answers 429 after it landed': { when: 'after', reply: gateway(429) },
  'it lands after the verdict that it had not': { when: 'before', reply: gateway(504), isLate: true },
};

/** Does the day's work, with each request's first attempt spoilt, and a reviewer who takes each suggestion. */
async function live(day, fault?) {
  const { site, calls, options } = await day();
  const gate = startGateway(options);
  for (const { tool, args } of calls) await gate.call(tool, args);
  let spoilt: Visit | undefined;
  let land = () => {};
  site.faultFor = (visit) => {
    if (!fault || !visit.isWrite) return undefined;
    const isResend = spoilt && !spoilt.handled;
    spoilt = isResend ? undefined : visit;
    const landsAfter = fault.isLate && !isResend ? new Promise((resolve) => (land = resolve)) : undefined;
    return isResend ? undefined : { ...fault, landsAfter };
  };

  const approved = await gate.approve();
  for (;;) {
    const { queue, execution } = await gate.review.state();
    const [first] = execution;
    if (queue.length > 0) await gate.approve();
    else if (!first) break;
    else if (first.state === 'held') await gate.resolveHeld('resume', first.id);
    else {
      const { suggested, createdKey } = await gate.review.checkEvidence({ id: first.id });
      expect(suggested, `${JSON.stringify(first.summary)}, with ${JSON.stringify(fault)}`).toBe(
        spoilt?.handled ? 'applied' : 'not_applied',
      );
      await gate.verdict(first.id, suggested, createdKey);
      land();
      await site.lateWritesLanded();
    }
  }
  const items = await Promise.all(approved.map(({ id }) => gate.review.operation(id)));
  return {
    unsuccessful: items.flatMap(({ tool, state, reason }) =>
      state === 'success' ? [] : `${tool} ${state}: ${JSON.stringify(reason)}`,
    ),
    landed: site.writes.flatMap(({ handled, method, url }) => (handled ? `${method} ${url.pathname}` : [])).sort(),
  };
}

test.each(DAYS)(
  '%s: each request lands once, whatever becomes of it',
  async (_name, day) => {
    const { landed, unsuccessful } = await live(day);
    expect(unsuccessful).toEqual([]);
    for (const [name, fault] of Object.entries(FAULTS))
      expect.soft(await live(day, fault), `when ${name}`).toEqual({ landed, unsuccessful: [] });
  },
  120_000,
);
