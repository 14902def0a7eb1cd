import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { ToolResult } from '../../lib/index.ts';

export const BUILT_SERVER = fileURLToPath(new URL('../../dist/bin/ticketgate.js', import.meta.url));

export interface ServerOptions {
  /** An empty directory to use as the user's home. */
  home: string;
  env?: Record<string, string>;
  /** The program and its arguments. The built server by default. */
  command?: string[];
  cwd?: string;
  clientName?: string;
}

/** Starts a real server process and connects a real MCP client to it. Its "browser" only notes the link. */
export async function startServerProcess({
  home,
  env,
  command,
  cwd = home,
  clientName = 'test-client',
}: ServerOptions) {
  mkdirSync(home, { recursive: true });
  const linkFile = join(home, 'link');
  const browser = join(home, 'browser.cjs');
  const script = `#!${process.execPath}\nrequire('node:fs').writeFileSync(${JSON.stringify(linkFile)}, process.argv[2]);\n`;
  writeFileSync(browser, script, { mode: 0o755 });

  const [program = '', ...args] = command ?? [process.execPath, BUILT_SERVER];
  const transport = new StdioClientTransport({
    command: program,
    args,
    cwd,
    stderr: 'pipe',
    env: { HOME: home, BROWSER: browser, ...env },
  });
  let stderr = '';
  transport.stderr?.on('data', (chunk) => (stderr += chunk));
  const client = new Client({ name: clientName, version: '1' });
  await client.connect(transport).catch((error) => Promise.reject(new Error(`${error.message}\n${stderr}`)));

  const callTool = async (name: string, args: Record<string, unknown> = {}) =>
    (await client.callTool({ name, arguments: args })) as ToolResult;
  return {
    client,
    callTool,
    pid: transport.pid as number,
    stderr: () => stderr,
    close: () => client.close(),
    /** Calls the show-queue tool, and returns the link that the browser was given. */
    async reviewLink(): Promise<string> {
      const { tools } = await client.listTools();
      rmSync(linkFile, { force: true });
      await callTool(tools.find(({ name }) => /show_?queue/i.test(name))?.name ?? '');
      for (let tries = 0; tries < 200; tries++) {
        const link = existsSync(linkFile) && readFileSync(linkFile, 'utf8');
        if (link) return link;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      throw new Error(`No link reached the browser.\n${stderr}`);
    },
  };
}
