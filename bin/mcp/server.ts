import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import type { Agent } from '../../lib/agent/agent.ts';
import { GateError } from '../../lib/model/errors.ts';
import manifest from '../../package.json' with { type: 'json' };

/** An MCP server for one client. It is given the agent alone, so nothing here can approve. */
export function mcpServer(agent: Agent): Server {
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: agent.instructions },
  );
  const caller = () => ({ client: server.getClientVersion()?.name.slice(0, 100) });

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: agent.listTools() }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) =>
    agent.callTool(params.name, params.arguments, { ...caller(), signal }),
  );
  server.setRequestHandler(ListResourcesRequestSchema, async () => ({ resources: await agent.listResources() }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => {
    const text = await agent.readResource(uri, caller()).catch(asMcpError);
    return { contents: [{ uri, mimeType: 'text/markdown', text }] };
  });
  server.setRequestHandler(ListPromptsRequestSchema, async () => ({ prompts: await agent.listPrompts() }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }) => {
    const text = await agent.getPrompt(params.name, params.arguments, caller()).catch(asMcpError);
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
  return server;
}

function asMcpError(error: unknown): never {
  throw error instanceof GateError ? new McpError(ErrorCode.InvalidParams, error.message) : error;
}
