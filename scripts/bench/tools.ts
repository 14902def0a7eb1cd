import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { H3 } from 'h3/node';
import { listen } from '../../bin/listen.ts';
import { createGateway, type Review, type ToolResult } from '../../lib/index.ts';
import { BUILT_SERVER, startServerProcess } from '../harness/server-process.ts';
import { approveAll, textOf, untilFinished } from './desk.ts';
import { median, report, rounded, typicalWith } from './measure.ts';
import { type Earlier, toolCalls } from './tool-calls.ts';
import { startWorld, type World } from './world.ts';

interface Way {
  callTool(name: string, args: Record<string, unknown>): Promise<ToolResult>;
  close(): Promise<void>;
}

type WayName = 'library' | 'stdio' | 'HTTP';

const WAYS: Record<WayName, (world: World, dataDir: string) => Promise<Way>> = {
  async library(world, dataDir) {
    const { agent, close } = createGateway({ ...world.options, dataDir });
    return { callTool: agent.callTool, close };
  },
  stdio: (world, dataDir) =>
    startServerProcess({ home: world.newHome(), env: { ...world.env, TICKETGATE_DATA_DIR: dataDir } }),
  async HTTP(world, dataDir) {
    const free = await listen(new H3(), 0);
    await free.close();
    const env = {
      ...world.env,
      HOME: world.newHome(),
      TICKETGATE_DATA_DIR: dataDir,
      MCP_TRANSPORT: 'http',
      HTTP_PORT: String(free.port),
    };
    const child = spawn(process.execPath, [BUILT_SERVER], { env });
    await once(createInterface(child.stderr), 'line');
    const client = new Client({ name: 'bench', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${free.port}/mcp`)));
    return {
      callTool: async (name, args) => (await client.callTool({ name, arguments: args })) as ToolResult,
      async close() {
        await client.close();
        child.kill();
        await once(child, 'exit');
      },
    };
  },
};

const RUNS = [
  ...[1, 10].flatMap((scale) => (['library', 'stdio', 'HTTP'] as const).map((way) => ({ way, scale, latencyMs: 0 }))),
  ...[1, 10].map((scale) => ({ way: 'stdio' as const, scale, latencyMs: 50 })),
];

/** Works through the server, with a reviewer of its own on the same queue. */
function earlierWork(server: Way, review: Review): Earlier {
  const queued: Earlier['queued'] = async (tool, args) =>
    JSON.parse(textOf(tool, await server.callTool(tool, args))).plan_id;
  return {
    queued,
    async finished(tool, args) {
      const id = await queued(tool, args);
      const { total } = await review.history({ pageSize: 1 });
      await untilFinished(review, total + (await approveAll(review, id)));
      return id;
    },
  };
}

export async function benchTools(): Promise<void> {
  const rows = new Map<string, Record<string, string | number>>();
  const columns: Record<string, [tool: string, ms: number][]> = {};
  for (const { way, scale, latencyMs } of RUNS) {
    const world = await startWorld(scale);
    const sites = [world.jira, world.zentao];
    const requestsSince = () => sites.flatMap((site) => site.visits.splice(0)).length;
    const dataDir = world.newHome();
    const server = await WAYS[way](world, dataDir);
    const reviewer = createGateway({ dataDir });
    const column = `${way}${scale > 1 ? ` ${scale}×` : ''}${latencyMs > 0 ? ` at ${latencyMs} ms` : ''}`;
    const times: [string, number][] = [];
    for (const [tool, argumentsOf] of Object.entries(toolCalls(world, scale, earlierWork(server, reviewer.review)))) {
      const arrange = async () => {
        for (const site of sites) site.latencyMs = 0;
        const args = await argumentsOf();
        for (const site of sites) site.latencyMs = latencyMs;
        requestsSince();
        return args;
      };
      const runs = latencyMs > 0 || /undo/.test(tool) ? 3 : 9;
      const ms = await typicalWith(runs, arrange, async (args) => textOf(tool, await server.callTool(tool, args)));
      const requests = { [scale > 1 ? `Requests ${scale}×` : 'Requests']: requestsSince() };
      rows.set(tool, { Tool: tool, ...rows.get(tool), ...requests, [column]: ms });
      times.push([tool, ms]);
    }
    columns[column] = times.sort(([, a], [, b]) => b - a);
    await Promise.all([server.close(), reviewer.close()]);
    await world.close();
  }
  report('Every tool, warm, ms', [...rows.values()]);
  report(
    `The ${rows.size} tools in short, ms`,
    Object.entries(columns).map(([Way, times]) => ({
      Way,
      'The middle tool': median(times.map(([, ms]) => ms)),
      'The slowest': times
        .slice(0, 3)
        .map(([tool, ms]) => `${tool} ${rounded(ms)}`)
        .join(', '),
    })),
  );
}
