import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Card } from '../../lib/index.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import { openReviewLink } from '../harness/review-client.ts';
import { startServerProcess } from '../harness/server-process.ts';
import { median, report, timed, typical } from './measure.ts';
import { timePage } from './page.ts';
import { startWorld, type World } from './world.ts';

async function startDesk(world: World) {
  const home = world.newHome();
  const dataDir = join(home, 'data');
  const server = await startServerProcess({ home, env: { ...world.env, TICKETGATE_DATA_DIR: dataDir } });
  const review = await openReviewLink(await server.reviewLink());
  let count = 0;
  const queueOne = () => {
    const { key } = world.jira.tracker.issues[++count % world.jira.tracker.issues.length] ?? {};
    return server.callTool('jira_comment_add_append', { issue_key: key, body: `Checked again, ${count}.` });
  };
  const submit = async (cards: Card[], revision: number) =>
    review.submit({ revision, operations: cards.map(({ id, digest }) => ({ id, digest })) });
  const drained = async () => {
    while ((await review.history({ pageSize: 1 })).total < count) await sleep(20);
  };
  return { server, review, dataDir, queueOne, submit, drained };
}

/** Copies the one finished operation, with its plan and events, into a history of that many. */
function growHistory(dataDir: string, rows: number): void {
  const db = openSqlite(join(dataDir, 'operations.sqlite3'), 5000);
  const copies = `WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < ${rows})`;
  const id = "printf('op_000%06d', n)";
  db.exec(`BEGIN;
    ${copies} INSERT INTO plans SELECT digest || n, content FROM plans, copy;
    ${copies} INSERT INTO operations SELECT ${id}, state, digest || n, approved_digest, created_at, client, tool, tracker,
      base_url, scope, connection_key, target_key, category, fields, fingerprint || n, search_text, size, anchor,
      detached, n, attended_at, n, finished_at + n, records, explanation FROM operations, copy;
    ${copies} INSERT INTO events SELECT ${id}, at, state, digest || n, reason FROM events, copy;
    COMMIT`);
  db.close();
}

export async function benchHistory(): Promise<void> {
  const world = await startWorld(1);
  const desks = [await startDesk(world), await startDesk(world)];
  for (const [index, { queueOne, review, submit, drained, dataDir }] of desks.entries()) {
    await queueOne();
    const { queue, revisions } = await review.state();
    await submit(queue, revisions.queue);
    await drained();
    // One full page in each, so that both answer with as much.
    growHistory(dataDir, index === 0 ? 50 : 100_000);
  }
  const calls: Record<string, (desk: (typeof desks)[number]) => Promise<unknown>> = {
    'GET /api/state': ({ review }) => review.state(),
    'A history page': ({ review }) => review.history(),
    'A history page, by date': ({ review }) => review.history({ from: '2020-01-01', to: '2100-01-01' }),
    'A history page, by text': ({ review }) => review.history({ text: 'shop' }),
    'The execution log': ({ server }) => server.callTool('jira_get_execution_log'),
    'Queuing a comment': ({ queueOne }) => queueOne(),
  };
  const rows = [];
  for (const [call, work] of Object.entries(calls)) {
    const times: number[][] = [[], []];
    for (let run = 0; run < 100; run++) {
      for (const [index, desk] of desks.entries()) times[index]?.push(await timed(() => work(desk)));
    }
    const [few = 0, many = 0] = times.map(median);
    rows.push({ Call: call, '50 rows': few, '100,000 rows': many, Ratio: many / few });
  }
  report('A long history, ms', rows);
  await Promise.all([...desks.map(({ server }) => server.close()), world.close()]);
}

export async function benchReview(): Promise<void> {
  const columns: Record<string, Record<string, number>> = {};
  for (const [size, latencyMs] of [
    [100, 0],
    [1000, 0],
    [1000, 50],
  ] as const) {
    const world = await startWorld(10);
    const desk = await startDesk(world);
    for (let queued = 0; queued < size + 20; queued++) await desk.queueOne();
    const calls = latencyMs === 0 ? await timeCalls(desk, world) : {};

    const { queue, revisions } = await desk.review.state();
    if (latencyMs > 0)
      await desk.review.cancel({ revision: revisions.queue, ids: queue.splice(size).map(({ id }) => id) });
    world.jira.latencyMs = latencyMs;
    const revision = (await desk.review.state()).revisions.queue;
    const submitMs = await timed(() => desk.submit(queue, revision));
    const drainMs = await timed(desk.drained);
    columns[`${size} queued, tracker at ${latencyMs} ms`] = {
      ...calls,
      'Submit all': submitMs,
      'Send and verify, each': drainMs / queue.length,
    };
    await Promise.all([desk.server.close(), world.close()]);
  }
  const names = Object.keys(Object.values(columns)[0] ?? {});
  const cells = (name: string) => Object.entries(columns).map(([column, times]) => [column, times[name]]);
  report(
    'Review, ms',
    names.map((name) => ({ Call: name, ...Object.fromEntries(cells(name)) })),
  );
}

/** Uses up 20 of the queued operations. */
async function timeCalls(desk: Awaited<ReturnType<typeof startDesk>>, world: World): Promise<Record<string, number>> {
  const { review, server } = desk;
  const { queue } = await review.state();
  const next = () => queue.pop() as Card;
  const changing = async (
    list: 'queue' | 'execution',
    runs: number,
    act: (revision: number) => Promise<unknown>,
    arrange?: () => Promise<void>,
  ) => {
    const times = [];
    for (let run = 0; run < runs; run++) {
      await arrange?.();
      const revision = (await review.state()).revisions[list];
      times.push(await timed(() => act(revision)));
    }
    return median(times);
  };
  let id = '';
  const spoil = (status: number) => async () => {
    const card = next();
    id = card.id;
    world.jira.failNextWrite({ when: 'before', reply: { status, headers: { 'retry-after': '60' } } });
    await desk.submit([card], (await review.state()).revisions.queue);
    while (['staged', 'executing'].includes((await review.operation(id)).state)) await sleep(10);
    await sleep(100);
  };

  const changes = {
    Cancel: await changing('queue', 10, (revision) => review.cancel({ revision, ids: [next().id] })),
    Verdict: await changing(
      'execution',
      5,
      (revision) => review.resolveIndeterminate({ revision, id, verdict: 'abandon' }),
      spoil(502),
    ),
    'Abandon held work': await changing(
      'execution',
      5,
      (revision) => review.resolveHeld({ revision, ids: [id], action: 'abandon' }),
      spoil(429),
    ),
    Reorder: await changing('queue', 10, (revision) =>
      review.reorder({ revision, id: next().id, after: null, detach: true }),
    ),
  };
  const url = `${review.origin}/api/state`;
  const etag = (await fetch(url, { headers: review.headers })).headers.get('etag') ?? '';
  const page = await timePage(await server.reviewLink());
  return {
    State: await typical(10, review.state),
    'State, unchanged (304)': await typical(50, () =>
      fetch(url, { headers: { ...review.headers, 'if-none-match': etag } }),
    ),
    'One operation': await typical(50, () => review.operation(id)),
    ...changes,
    'Page: first card': page.firstCardMs,
    'Page: select one': page.selectOneMs,
    'Page: select all': page.selectAllMs,
  };
}
