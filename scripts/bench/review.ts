import { setTimeout as sleep } from 'node:timers/promises';
import type { Card } from '../../lib/index.ts';
import { type Desk, startDesk, untilFinished } from './desk.ts';
import { report, timed, typical, typicalWith } from './measure.ts';
import { timePage } from './page.ts';
import { startWorld, type World } from './world.ts';

const PLAN_SIZE = 50;
const UPDATE = 'jira_field_update_append';

/** Queues plans of comments and of edits in turn, each operation on an issue of its own. */
async function fill({ jira }: World, { call }: Desk, size: number): Promise<void> {
  for (let plan = 0; plan < size / PLAN_SIZE; plan++) {
    const each = jira.tracker.addIssues(PLAN_SIZE).map(({ key }) => key);
    const step =
      plan % 2
        ? { tool: UPDATE, arguments: { fields: { priority: 'Low' } } }
        : { tool: 'jira_comment_add_append', arguments: { body: 'Checked again.' } };
    await call('jira_plan_append', { title: `Plan ${plan}`, steps: [{ ...step, each }] });
  }
}

async function submit({ review }: Desk, cards: Card[], revision: number) {
  return review.submit({ revision, operations: cards.map(({ id, digest }) => ({ id, digest })) });
}

export async function benchReview(): Promise<void> {
  const rows = new Map<string, Record<string, string | number>>();
  for (const size of [100, 1000]) {
    const world = await startWorld(1);
    const desk = await startDesk(world);
    await fill(world, desk, size);
    const times = { ...(await timeViews(desk)), ...(await timeActions(desk, world)), ...(await timeSending(desk)) };
    for (const [Call, ms] of Object.entries(times)) rows.set(Call, { Call, ...rows.get(Call), [`${size} queued`]: ms });
    await Promise.all([desk.server.close(), world.close()]);
  }
  report('Review, ms', [...rows.values()]);
}

async function timeViews({ review, server }: Desk): Promise<Record<string, number>> {
  const { cursor, queue } = await review.overview();
  const url = `${review.origin}/api/overview`;
  const etag = (await fetch(url, { headers: review.headers })).headers.get('etag') ?? '';
  const page = await timePage(await server.reviewLink());
  return {
    State: await typical(9, review.state),
    Overview: await typical(9, () => review.overview()),
    'Overview, changes only': await typical(9, () => review.overview({ since: cursor })),
    'Overview, unchanged (304)': await typical(49, () =>
      fetch(url, { headers: { ...review.headers, 'if-none-match': etag } }),
    ),
    'One operation': await typical(49, () => review.operation(queue[0]?.id ?? '')),
    'Page: first card': page.firstCardMs,
    'Page: select one': page.selectOneMs,
    'Page: select all': page.selectAllMs,
  };
}

/** Each acts on a new edit, and cancels, previews and edits on one that another builds on. */
async function timeActions(desk: Desk, { jira }: World): Promise<Record<string, number>> {
  const { review, call } = desk;
  const queued = async (summaries = ['First']) => {
    const issue_key = jira.tracker.addIssues(1)[0]?.key;
    const ids: string[] = [];
    for (const summary of summaries) ids.push((await call(UPDATE, { issue_key, fields: { summary } })).operation_id);
    return ids[0] ?? '';
  };
  const builtOn = () => queued(['First', 'Second']);
  const retracted = async () => {
    const id = await queued();
    await call('jira_retract_operations', { operation_ids: [id] });
    return id;
  };
  const revisions = async () => (await review.overview({ since: 0 })).revisions;
  const spoilt = (status: number) => async () => {
    const id = await queued();
    jira.failNextWrite({ when: 'before', reply: { status, headers: { 'retry-after': '60' } } });
    await submit(desk, [await review.operation(id)], (await revisions()).queue);
    while (['staged', 'executing'].includes((await review.operation(id)).state)) await sleep(10);
    await sleep(100);
    return id;
  };
  const time = (
    arrange: () => Promise<string>,
    list: 'queue' | 'execution',
    act: (id: string, revision: number) => Promise<unknown>,
  ) =>
    typicalWith(
      5,
      async () => [await arrange(), (await revisions())[list]] as const,
      (arranged) => act(...arranged),
    );

  const changed = { fields: { summary: 'Better' } };
  const times = {
    Preview: await time(builtOn, 'queue', (id) => review.preview({ ids: [id], arguments: changed })),
    Edit: await time(builtOn, 'queue', (id, revision) => review.edit({ revision, id, arguments: changed })),
    Cancel: await time(builtOn, 'queue', (id, revision) => review.cancel({ revision, ids: [id] })),
    Restore: await time(retracted, 'queue', (id, revision) => review.restore({ revision, ids: [id] })),
    Reorder: await time(queued, 'queue', (id, revision) => review.reorder({ revision, id, after: null, detach: true })),
    Verdict: await time(spoilt(502), 'execution', (id, revision) =>
      review.resolveIndeterminate({ revision, id, verdict: 'abandon' }),
    ),
    'Abandon held work': await time(spoilt(429), 'execution', (id, revision) =>
      review.resolveHeld({ revision, ids: [id], action: 'abandon' }),
    ),
  };
  const id = await spoilt(502)();
  const check = await typical(3, () => review.checkEvidence({ id }));
  await review.resolveIndeterminate({ revision: (await revisions()).execution, id, verdict: 'abandon' });
  return { ...times, 'Check again': check };
}

async function timeSending(desk: Desk): Promise<Record<string, number>> {
  const { review } = desk;
  const { queue, revisions } = await review.state();
  const planned = queue.filter(({ plan }) => plan);
  const { total } = await review.history({ pageSize: 1 });
  const edits = planned.find(({ tool }) => tool === UPDATE)?.plan?.id ?? '';
  return {
    'Submit all': await timed(() => submit(desk, planned, revisions.queue)),
    'Send and verify, each': (await timed(() => untilFinished(review, total + planned.length))) / planned.length,
    [`Undo a plan of ${PLAN_SIZE}`]: await timed(() => review.undo({ ids: [edits] })),
  };
}
