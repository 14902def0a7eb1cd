import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { createGateway } from '../../lib/index.ts';
import { BUILT_SERVER } from '../harness/server-process.ts';
import { spawnServer } from './bare-client.ts';
import { median, report, timed, typical } from './measure.ts';
import { startWorld, type World } from './world.ts';

/** A server, and its tools for reading one bug and for listing mine. */
export interface Contender {
  name: string;
  command: string[];
  readBug: { name: string; arguments: object };
  myBugs?: { name: string; arguments: object };
  /** Runs before each start. */
  reset?(): void;
  env?: Record<string, string>;
}

const ROUNDS = 21;
const SLOW_ROUNDS = 5;
const WARM_ROUNDS = 21;
/** Long enough for work that a server puts off, such as opening its log. */
const SETTLE_MS = 1500;
const readBug = { name: 'getBugDetail', arguments: { bugId: 102 } };

export async function benchStartup(peer?: Contender): Promise<void> {
  const world = await startWorld(1);
  const ours = {
    name: 'ticketgate',
    command: [process.execPath, BUILT_SERVER],
    readBug,
    myBugs: { name: 'getMyBugs', arguments: {} },
  };
  const contenders: Contender[] = [
    ours,
    await withQueue(world),
    uncached(world),
    await plainServer(world),
    // Peers' name for the site. Ours would warn of it, which is no ordinary start.
    ...(peer ? [{ ...peer, env: { ...peer.env, ZENTAO_URL: world.zentaoEnv.ZENTAO_BASE_URL } }] : []),
  ];
  const samples = new Map<string, Record<string, number[]>>();
  const note = (name: string, measures: Record<string, number>) => {
    const row = samples.get(name) ?? {};
    for (const [measure, value] of Object.entries(measures)) row[measure] = [...(row[measure] ?? []), value];
    samples.set(name, row);
  };

  // Interleaved, so that a busy moment costs everyone alike. The slow rounds come first, and warm every cache.
  for (let round = 0; round < SLOW_ROUNDS + ROUNDS; round++) {
    if (round >= SLOW_ROUNDS)
      note('node -e 0', {
        'To tools/list, ms': await timed(() => once(spawn(process.execPath, ['-e', '0'], { env: {} }), 'exit')),
      });
    for (const contender of contenders)
      note(contender.name, await (round < SLOW_ROUNDS ? settled : start)(contender, world));
  }

  // All alive at once and asked in turn, since the differences are smaller than the machine's moods.
  const running = contenders.map((contender) => ({ ...contender, ...launch(contender, world) }));
  for (const { server } of running) await server.connect();
  for (let round = 0; round < WARM_ROUNDS; round++) {
    for (const { name, server, readBug } of running)
      note(name, { 'Warm read, ms': await typical(50, () => server.ask('tools/call', readBug)) });
  }
  for (const { server } of running) await server.close();

  const bare = median(samples.get('node -e 0')?.['To tools/list, ms'] ?? []);
  const cell = (measure: string, ms: number) =>
    measure.startsWith('To ') ? `${ms.toFixed(0)} (${(ms / bare).toFixed(1)} ×)` : ms;
  const rows = [...samples].map(([name, row]) => ({
    Server: name,
    ...Object.fromEntries(Object.entries(row).map(([measure, values]) => [measure, cell(measure, median(values))])),
  }));
  report('Start-up, memory and a warm read', rows);
  await world.close();
}

function launch({ command, reset, env: own }: Contender, world: World) {
  reset?.();
  const env = {
    ...own,
    ...world.zentaoEnv,
    HOME: world.newHome(),
    PATH: process.env.PATH ?? '',
  };
  return { startedAt: performance.now(), server: spawnServer(command, env) };
}

async function start(contender: Contender, world: World): Promise<Record<string, number>> {
  const { startedAt, server } = launch(contender, world);
  await server.connect();
  await server.ask('tools/list');
  const listed = performance.now() - startedAt;
  await server.ask('tools/call', contender.readBug);
  const read = performance.now() - startedAt;
  await server.close();
  return { 'To tools/list, ms': listed, 'To first bug, ms': read };
}

async function settled(contender: Contender, world: World): Promise<Record<string, number>> {
  const { server } = launch(contender, world);
  const read = () => server.ask('tools/call', contender.readBug);
  const memoryAfter = async (work: Promise<void>) => {
    await work.then(() => sleep(SETTLE_MS));
    return server.residentMb();
  };
  await server.connect();
  const measures = {
    'Idle, MB': await memoryAfter(server.ask('tools/list')),
    'After a read, MB': await memoryAfter(read()),
  };
  const { myBugs } = contender;
  const mine = myBugs && {
    'My 75 bugs at 20 ms a request, ms': await withLatency(world, () => server.ask('tools/call', myBugs)),
  };
  await server.close();
  return { ...measures, ...mine };
}

async function withLatency({ zentao }: World, work: () => Promise<void>): Promise<number> {
  zentao.latencyMs = 20;
  const ms = await timed(work);
  zentao.latencyMs = 0;
  return ms;
}

/** Ours once it has been used to write, and so has a database to watch. */
async function withQueue(world: World): Promise<Contender> {
  const dataDir = world.newHome();
  const gateway = createGateway({ dataDir });
  await gateway.review.state();
  await gateway.close();
  return {
    name: 'ticketgate, with a queue',
    command: [process.execPath, BUILT_SERVER],
    readBug,
    env: { TICKETGATE_DATA_DIR: dataDir },
  };
}

/** Ours as it starts the first time, and every time where it is installed read-only. */
function uncached(world: World): Contender {
  const copy = world.newHome();
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const reset = () => {
    rmSync(join(copy, 'dist'), { recursive: true, force: true });
    cpSync('dist', join(copy, 'dist'), { recursive: true, filter: (path) => !path.endsWith('.cache') });
  };
  return {
    name: 'ticketgate, no compile cache',
    command: [process.execPath, join(copy, 'dist/bin/ticketgate.js')],
    readBug,
    reset,
  };
}

async function plainServer(world: World): Promise<Contender> {
  const directory = world.newHome();
  symlinkSync(resolve('node_modules'), join(directory, 'node_modules'));
  const outfile = join(directory, 'plain.mjs');
  await build({ entryPoints: ['scripts/bench/plain-server.ts'], outfile });
  return { name: 'a plain SDK server', command: [process.execPath, outfile], readBug };
}
