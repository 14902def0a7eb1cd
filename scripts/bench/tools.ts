import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { H3 } from 'h3/node';
import { listen } from '../../bin/listen.ts';
import { createGateway, type ToolResult } from '../../lib/index.ts';
import { BUILT_SERVER, startServerProcess } from '../harness/server-process.ts';
import { report, typical } from './measure.ts';
import { toolCalls } from './tool-calls.ts';
import { startWorld, type World } from './world.ts';

interface Way {
  callTool(name: string, args: Record<string, unknown>): Promise<ToolResult>;
  close(): Promise<void>;
}

const WAYS: Record<string, (world: World) => Promise<Way>> = {
  async library(world) {
    const { agent, close } = createGateway({ ...world.options, dataDir: world.newHome() });
    return { callTool: agent.callTool, close };
  },
  stdio: (world) => startServerProcess({ home: world.newHome(), env: world.env }),
  async HTTP(world) {
    const free = await listen(new H3(), 0);
    await free.close();
    const env = { ...world.env, HOME: world.newHome(), MCP_TRANSPORT: 'http', HTTP_PORT: String(free.port) };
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
  ...[1, 10].flatMap((scale) => Object.keys(WAYS).map((way) => ({ way, scale, latencyMs: 0 }))),
  ...[1, 10].map((scale) => ({ way: 'stdio', scale, latencyMs: 50 })),
];

export async function benchTools(): Promise<void> {
  const rows = new Map<string, Record<string, string | number>>();
  for (const { way, scale, latencyMs } of RUNS) {
    const world = await startWorld(scale);
    const sites = [world.jira, world.zentao];
    for (const site of sites) site.latencyMs = latencyMs;
    const server = await (WAYS[way] as (typeof WAYS)[string])(world);
    for (const [tool, args] of Object.entries(toolCalls(world, scale))) {
      const requests: number[] = [];
      const ms = await typical(latencyMs > 0 ? 3 : 15, async () => {
        const result = await server.callTool(tool, args());
        if (result.isError) throw new Error(`${tool}: ${JSON.stringify(result.content)}`);
        requests.push(sites.flatMap((site) => site.visits.splice(0)).length);
      });
      const column = `${way}${scale > 1 ? ` ${scale}×` : ''}${latencyMs > 0 ? ` at ${latencyMs} ms` : ''}`;
      rows.set(tool, { Tool: tool, Requests: requests.at(-1) ?? 0, ...rows.get(tool), [column]: ms });
    }
    await server.close();
    await world.close();
  }
  report('Every tool, warm, ms', [...rows.values()]);
}
