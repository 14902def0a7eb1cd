import type { WebStandardStreamableHTTPServerTransport as HttpTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { CancelledNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { MessageBuffer } from './message-buffer.ts';

/**
 * Answers one request: with an event stream if the client listens or wants progress, and otherwise with plain JSON.
 * The SDK offers only one or the other for a whole session.
 */
export async function exchange(transport: HttpTransport, request: Request, isOpen: () => boolean): Promise<Response> {
  if (request.method !== 'POST') return announced(await transport.handleRequest(request));
  const body = new MessageBuffer();
  for await (const chunk of request.body ?? []) body.add(chunk);
  const message = body.finish();
  if ('refusal' in message) return Response.json(message.refusal, { status: message.refusal.id === null ? 413 : 200 });
  const { url, method, headers } = request;
  const response = await transport.handleRequest(new Request(url, { method, headers, body: message.bytes }));
  // Inside a JSON string these quotes would be escaped.
  return message.bytes.includes('"progressToken"') ? announced(response) : asJson(response, isOpen);
}

/** A cancelled call gets no reply, and the SDK would hold its connection, and so its session, open for good. */
export function hangUpOnCancel(transport: HttpTransport): void {
  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => {
    deliver?.(message, extra);
    const requestId = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
    if (requestId !== undefined) transport.closeSSEStream(requestId);
  };
}

function isEventStream(response: Response): boolean {
  return response.headers.get('content-type') === 'text/event-stream';
}

/** Node sends a reply's headers with its first bytes, and an event stream may have none for a long time. */
function announced(response: Response): Response {
  if (!isEventStream(response)) return response;
  const opening = new TransformStream({ start: (stream) => stream.enqueue(Buffer.from(': open\n\n')) });
  return new Response(response.body?.pipeThrough(opening), response);
}

async function asJson(response: Response, isOpen: () => boolean): Promise<Response> {
  if (!isEventStream(response)) return response;
  const lines = (await response.text()).split('\n');
  const replies = lines.filter((line) => line.startsWith('data: {')).map((line) => line.slice('data: '.length));
  // The call was cancelled, or its session ended first.
  if (replies.length === 0) return new Response(null, { status: isOpen() ? 202 : 404 });
  const session = response.headers.get('mcp-session-id') ?? '';
  const headers = { 'content-type': 'application/json', 'mcp-session-id': session };
  return new Response(replies.length === 1 ? replies[0] : `[${replies.join()}]`, { headers });
}
