// The yardstick: the least that a ZenTao server on the MCP SDK does, written the usual way and not bundled.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod/v4';

const { ZENTAO_BASE_URL, ZENTAO_ACCOUNT: account, ZENTAO_PASSWORD: password } = process.env;
const api = `${ZENTAO_BASE_URL}/api.php/v1`;
let token: string | undefined;

async function signIn(): Promise<string> {
  const headers = { 'Content-Type': 'application/json' };
  const reply = await fetch(`${api}/tokens`, { method: 'POST', headers, body: JSON.stringify({ account, password }) });
  return ((await reply.json()) as { token: string }).token;
}

const server = new McpServer({ name: 'plain', version: '1' });
server.registerTool('getBugDetail', { inputSchema: { bugId: z.number() } }, async ({ bugId }) => {
  token ??= await signIn();
  const reply = await fetch(`${api}/bugs/${bugId}`, { headers: { Token: token } });
  return { content: [{ type: 'text', text: await reply.text() }] };
});
await server.connect(new StdioServerTransport());
