import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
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
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import type { Agent, CallOptions } from '../../lib/agent/agent.ts';
import { GateError } from '../../lib/model/errors.ts';
import manifest from '../../package.json' with { type: 'json' };

type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** An MCP server for one client. It is given the agent alone, so nothing here can approve. */
export function mcpServer(agent: Agent): Server {
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: agent.instructions },
  );
  const optionsOf = (call: Call): CallOptions => ({
    client: server.getClientVersion()?.name.slice(0, 100),
    signal: call.signal,
    onProgress: progressReporter(call),
  });

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: agent.listTools() }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, call) =>
    agent.callTool(params.name, params.arguments, optionsOf(call)),
  );
  server.setRequestHandler(ListResourcesRequestSchema, async () => ({ resources: await agent.listResources() }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, call) => {
    const text = await agent.readResource(uri, optionsOf(call)).catch(asMcpError);
    return { contents: [{ uri, mimeType: 'text/markdown', text }] };
  });
  server.setRequestHandler(ListPromptsRequestSchema, async () => ({ prompts: await agent.listPrompts() }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, call) => {
    const text = await agent.getPrompt(params.name, params.arguments, optionsOf(call)).catch(asMcpError);
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
  return server;
}

function progressReporter({ _meta, sendNotification }: Call): CallOptions['onProgress'] {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (progress, total) => {
    // A client that has left must not fail the call.
    sendNotification({ method: 'notifications/progress', params: { progressToken, progress, total } }).catch(() => {});
  };
}

function asMcpError(error: unknown): never {
  throw error instanceof GateError ? new McpError(ErrorCode.InvalidParams, error.message) : error;
}
