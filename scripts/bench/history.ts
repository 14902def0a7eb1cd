import { setTimeout as sleep } from 'node:timers/promises';
import { dataFiles } from '../../lib/store/paths.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import { approveAll, type Desk, startDesk, untilFinished } from './desk.ts';
import { median, report, timed } from './measure.ts';
import { startWorld } from './world.ts';

const ID = "printf('op_000%06d', n)";
/** What must differ between the copies of a row. Every other column is kept. */
const COPIED: Record<string, Record<string, string>> = {
  plans: { digest: 'digest || n' },
  operations: {
    id: ID,
    digest: 'digest || n',
    fingerprint: 'fingerprint || n',
    target_key: 'target_key || n',
    position: 'n',
    history_number: 'n',
    finished_at: 'finished_at - 200000 + n',
  },
  events: { operation_id: ID, digest: 'digest || n' },
  outlines: { operation_id: ID },
  touches: { operation_id: ID, target_key: 'target_key || n' },
};

/** Copies the one finished operation into a history of that many. */
function growHistory(dataDir: string, rows: number): void {
  const db = openSqlite(dataFiles(dataDir).operations, 5000);
  const copies = `WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < ${rows})`;
  db.transaction(() => {
    for (const [table, differing] of Object.entries(COPIED)) {
      const columns = (db.pragma(`table_info(${table})`) as { name: string }[]).map(
        ({ name }) => differing[name] ?? name,
      );
      db.exec(`${copies} INSERT INTO ${table} SELECT ${columns.join()} FROM ${table}, copy`);
    }
  }).immediate();
  db.close();
}

export async function benchHistory(): Promise<void> {
  const world = await startWorld(1);
  const desks = [await startDesk(world), await startDesk(world)];
  let count = 0;
  const queueEdit = ({ call }: Desk) =>
    call('jira_field_update_append', { issue_key: 'SHOP-2', fields: { summary: `Draft ${++count}` } });
  for (const [index, desk] of desks.entries()) {
    await queueEdit(desk);
    await untilFinished(desk.review, await approveAll(desk.review));
    // One full page in each, so that both answer with as much.
    growHistory(desk.dataDir, index === 0 ? 50 : 100_000);
  }
  // Lets the clients notice the connections that the servers closed meanwhile.
  await sleep(100);
  const calls: Record<string, (desk: Desk) => Promise<unknown>> = {
    Overview: ({ review }) => review.overview(),
    'A history page': ({ review }) => review.history(),
    'A history page, by date': ({ review }) => review.history({ from: '2020-01-01', to: '2100-01-01' }),
    'A history page, by text': ({ review }) => review.history({ text: 'shop' }),
    'The execution log': ({ call }) => call('jira_get_execution_log'),
    'Queuing an edit': queueEdit,
  };
  const rows = [];
  for (const [call, work] of Object.entries(calls)) {
    const times: number[][] = [[], []];
    for (let run = 0; run < 50; run++) {
      for (const [index, desk] of desks.entries()) times[index]?.push(await timed(() => work(desk)));
    }
    const [few = 0, many = 0] = times.map(median);
    rows.push({ Call: call, '50 rows': few, '100,000 rows': many, Ratio: many / few });
  }
  report('A long history, ms', rows);
  await Promise.all([...desks.map(({ server }) => server.close()), world.close()]);
}
