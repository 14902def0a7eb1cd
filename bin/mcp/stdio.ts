import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Agent } from '../../lib/agent/agent.ts';
import { CommandError } from '../command-error.ts';
import { mcpServer } from './server.ts';

/** Serves one client, and resolves when it has gone. */
export async function serveStdio(agent: Agent): Promise<void> {
  const server = mcpServer(agent);
  await server.connect(new StdioServerTransport());
  await new Promise((resolve, reject) => {
    // The SDK closes only when a line outgrows its buffer.
    server.onclose = () => reject(new CommandError('The client sent a message over 10 MB, so the server stops.'));
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.on('error', resolve);
  });
}
