import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Agent } from '../../lib/agent.ts';
import { mcpServer } from './server.ts';

/** Serves one client, and resolves when it has gone. */
export async function serveStdio(agent: Agent): Promise<void> {
  const server = mcpServer(agent);
  await server.connect(new StdioServerTransport());
  await new Promise((resolve) => {
    server.onclose = () => resolve(undefined);
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.on('error', resolve);
  });
}
