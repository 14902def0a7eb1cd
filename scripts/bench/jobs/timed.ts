// The rows that are times and sizes. They vary with the machine, so no test holds them.
import { strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '../../../lib/model/limits.ts';
import { approveAll, type Desk, startDesk, untilFinished } from '../desk.ts';
import { farFrom } from '../far-site.ts';
import { residentMb, timed } from '../measure.ts';
import { timePage } from '../page.ts';
import type { World } from '../world.ts';
import { englishTitle } from './titles.ts';

export interface Figure {
  title: string;
  value: number;
  unit: string;
  goal?: number;
}

const ROUND_TRIP_MS = 100;
const SENT = 40;
const COMMENT = 'jira_comment_add_append';
const UPDATE = 'jira_field_update_append';

const keysOf = ({ jira }: World, count: number) => jira.tracker.addIssues(count).map(({ key }) => key);
const seconds = (title: string, ms: number, goal?: number): Figure => ({ title, value: ms / 1000, unit: 's', goal });

async function atDesk<T>(desk: Desk, work: (desk: Desk) => Promise<T>): Promise<T> {
  return work(desk).finally(desk.server.close);
}

async function sending(world: World): Promise<Figure[]> {
  const far = await farFrom(world.env.JIRA_URL, ROUND_TRIP_MS, world.newHome());
  const kinds = [
    { what: 'a Jira comment', goal: 1.5, tool: COMMENT, arguments: { body: 'Checked.' } },
    { what: 'a guarded edit', goal: 2.3, tool: UPDATE, arguments: { fields: { priority: 'Low' } } },
  ];
  const desk = await startDesk(world, { JIRA_URL: far.origin, JIRA_CA_FILE: far.caFile });
  return atDesk(desk, async ({ call, review }) => {
    const figures: Figure[] = [];
    for (const { what, goal, ...step } of kinds) {
      await call('jira_plan_append', { title: what, steps: [{ ...step, each: keysOf(world, SENT) }] });
      const total = SENT * (figures.length + 1);
      const ms = await timed(() => approveAll(review).then(() => untilFinished(review, total)));
      strictEqual((await review.history({ state: 'success' })).total, total);
      figures.push({ title: `Sending ${what}, over TLS`, value: ms / SENT / ROUND_TRIP_MS, unit: 'round trips', goal });
    }
    return figures;
  }).finally(far.close);
}

/** Five kinds of write, 100 of each, on 400 items and 100 new ones. Then 500 that each need a request. */
async function planning(world: World): Promise<Figure[]> {
  const creates = (tool: string, args: (title: string) => object) =>
    Array.from({ length: 100 }, (_, n) => ({ tool, arguments: args(`${englishTitle(n)} ${n}`) }));
  const onIssues = (tool: string, args: object, count = 100) => ({ tool, arguments: args, each: keysOf(world, count) });
  const onBugs = (tool: string, args: object, length = 100) => ({
    tool,
    arguments: args,
    each: Array.from({ length }, () => world.zentao.tracker.addBug().id),
  });
  const plans = {
    Jira: {
      tool: 'jira_plan_append',
      steps: [
        onIssues(COMMENT, { body: 'Checked.' }),
        onIssues(UPDATE, { fields: { priority: 'Low', assignee: 'lin' } }),
        onIssues('jira_issue_transition_append', { transition_name: 'Start Progress' }),
        onIssues('jira_issuelink_add_append', { link_type: 'blocks', target_issue_key: 'SHOP-8' }),
        ...creates('jira_issue_create_append', (summary) => ({ project_key: 'SHOP', issue_type: 'Task', summary })),
      ],
    },
    ZenTao: {
      tool: 'queuePlan',
      steps: [
        onBugs('addComment', { comment: 'Checked.' }),
        onBugs('assignBug', { assignedTo: 'marco' }),
        onBugs('confirmBug', {}),
        onBugs('resolveBug', { resolution: { resolution: 'fixed', resolvedBuild: 'v2.4.0' } }),
        ...creates('createBug', (title) => ({ productId: 1, title, steps: 'Open the page.' })),
      ],
    },
    'Jira worklogs': {
      tool: 'jira_plan_append',
      steps: [onIssues('jira_worklog_add_append', { time_spent: '1h' }, 500)],
    },
    'ZenTao edits': { tool: 'queuePlan', steps: [onBugs('editBug', { fields: { pri: 1 } }, 500)] },
  };
  const sites = [world.jira, world.zentao];
  for (const site of sites) site.latencyMs = 50;
  return atDesk(await startDesk(world), async ({ call }) => {
    const figures: Figure[] = [];
    for (const [name, { tool, steps }] of Object.entries(plans)) {
      const ms = await timed(async () => strictEqual((await call(tool, { title: 'Many', steps })).operations, 500));
      const requests = sites.flatMap((site) => site.visits.splice(0)).length;
      figures.push(seconds(`Planning 500 operations, ${name} at 50 ms (${requests} requests)`, ms, 5));
    }
    return figures;
  });
}

/** Each builds on the one before. */
async function stacked(world: World): Promise<Figure[]> {
  const [issue_key] = keysOf(world, 1);
  return atDesk(await startDesk(world), async ({ call, review }) => {
    const queue = async (from: number, to: number) => {
      for (let n = from; n < to; n++) await call(UPDATE, { issue_key, fields: { summary: `Draft ${n}` } });
    };
    const halves = [await timed(() => queue(0, 431)), await timed(() => queue(431, 862))] as const;
    const sendMs = await timed(() => approveAll(review).then(() => untilFinished(review, 862)));
    strictEqual((await review.history({ state: 'success' })).total, 862);
    return [
      seconds('Queuing 862 edits of one field', halves[0] + halves[1]),
      { title: 'Their second half against their first', value: halves[1] / halves[0], unit: '×', goal: 1.2 },
      seconds('Sending them', sendMs),
    ];
  });
}

async function fill(world: World, { call }: Desk, count: number, bodyOf: (plan: number) => string): Promise<void> {
  const each = keysOf(world, limits.planOperations);
  for (let plan = 0; plan < count / each.length; plan++) {
    await call('jira_plan_append', {
      title: `Round ${plan}`,
      steps: [{ tool: COMMENT, arguments: { body: bodyOf(plan) }, each }],
    });
    world.jira.visits.length = 0;
  }
}

async function page(world: World): Promise<Figure[]> {
  return atDesk(await startDesk(world), async (desk) => {
    await fill(world, desk, limits.pendingOperations, (plan) => `Checked again in round ${plan}.`);
    const { firstCardMs } = await timePage(await desk.server.reviewLink());
    return [seconds("The page's first card, with 10,000 queued", firstCardMs, 1)];
  });
}

/** 7,000 comments of 30 KB, queued by the server that is measured. */
async function memory(world: World): Promise<Figure[]> {
  const count = 7000;
  const line = 'The totals on the order page differ from the invoice.\n';
  const text = line.repeat(Math.ceil(limits.pendingTextBytes / count / line.length));
  return atDesk(await startDesk(world), async (desk) => {
    let most = 0;
    const sampling = setInterval(() => (most = Math.max(most, residentMb(desk.server.pid))), 250);
    try {
      await fill(world, desk, count, (plan) => `Round ${plan}.\n${text}`);
      const filling = most;
      await timePage(await desk.server.reviewLink(), () => {
        most = 0;
        return sleep(3000);
      });
      const withPage = most;
      await desk.review.state();
      return [
        { title: "The server's memory at the text limit, with the page open", value: withPage, unit: 'MB', goal: 250 },
        { title: 'Its most while the text was queued', value: filling, unit: 'MB' },
        { title: 'Its most while a program fetched the whole state, with every text', value: most, unit: 'MB' },
      ];
    } finally {
      clearInterval(sampling);
    }
  });
}

export const timedJobs: Record<string, (world: World) => Promise<Figure[]>> = {
  sending,
  planning,
  stacked,
  page,
  memory,
};
