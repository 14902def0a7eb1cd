// Queues a batch on the imitation trackers through the built MCP server, as an agent would, and opens the page.
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { review } from '../bin/commands/review.ts';
import { queueDemoBatch, withSandbox } from '../bin/demo/sandbox.ts';
import type { ToolResult } from '../lib/index.ts';
import { BUILT_SERVER } from './harness/server-process.ts';

await withSandbox(process.env, async ({ settings, configFile }) => {
  const client = new Client({ name: 'demo', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BUILT_SERVER, '--config', configFile] }),
  );
  await queueDemoBatch(async (name, args) => (await client.callTool({ name, arguments: args })) as ToolResult);
  await client.close();
  console.log('An agent has queued some changes to imitation ZenTao and Jira sites. Nothing here is real or kept.');
  await review(settings, join(BUILT_SERVER, '../../ui'), true);
});
process.exit();
