import { createHash, timingSafeEqual } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { H3, type H3Event } from 'h3/node';
import type { AgentSession } from '../../lib/agent/agent.ts';
import type { Logger } from '../../lib/model/options.ts';
import { CommandError } from '../command-error.ts';
import { listen } from '../listen.ts';
import { isOtherUsers } from '../review/socket-owner.ts';
import type { HttpSettings } from '../settings/index.ts';
import { HttpSessions } from './http-sessions.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1|\[::1\])(:\d+)?$/i;
const SHORTEST_TOKEN = 16;

/** Streamable HTTP at `/mcp`. It is given agents alone, and the review page has another port. */
export async function serveHttp(openAgent: () => AgentSession, settings: HttpSettings, logger: Logger) {
  const { host, port, token } = settings;
  if (token ? token.length < SHORTEST_TOKEN : !LOOPBACK.test(host)) {
    throw new CommandError(`Serving on ${host} needs a TICKETGATE_HTTP_TOKEN of ${SHORTEST_TOKEN} characters or more.`);
  }
  const sessions = new HttpSessions(openAgent);
  const app = new H3({ silent: true, onError: (error) => void (error.status >= 500 && logger.error(`${error.stack}`)) })
    .use((event) => refuseOtherSites(event, host))
    .get('/healthz', () => ({ status: 'ok' }))
    .all('/mcp', (event) => answer(event, sessions, token));
  const listener = await listen(app, port, host).catch(({ code }) => {
    throw new CommandError(`Cannot listen on ${host}:${port} (${code}). Check HTTP_PORT and TICKETGATE_HTTP_HOST.`);
  });
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${listener.port}/mcp`,
    async close() {
      await sessions.close();
      await listener.close();
    },
  };
}

/** Stops web pages, and names that were pointed at loopback. Beyond loopback any name may be ours: the token decides. */
function refuseOtherSites({ req }: H3Event, boundTo: string): Response | undefined {
  const host = req.headers.get('host') ?? '';
  const origin = req.headers.get('origin');
  if (LOOPBACK.test(boundTo) && !LOOPBACK.test(host)) return refusal(403, 'The Host must be 127.0.0.1 or localhost.');
  if (origin !== null && origin !== `http://${host}`) return refusal(403, 'Web pages may not call this server.');
  return undefined;
}

async function answer(event: H3Event, sessions: HttpSessions, token: string | undefined): Promise<Response> {
  const request = event.req as Request;
  const reply = event.runtime?.node?.res as ServerResponse;
  if (token && !bears(request, token)) {
    return refusal(401, 'Send TICKETGATE_HTTP_TOKEN as a bearer token.', { 'www-authenticate': 'Bearer' });
  }
  const id = request.headers.get('mcp-session-id');
  if (id) return sessions.resume(id, request, reply) ?? refusal(404, 'This session has ended. Initialize a new one.');
  const { remotePort = 0, localPort = 0 } = reply.req.socket;
  if (!token && (await isOtherUsers(remotePort, localPort))) {
    return refusal(403, 'This server belongs to another user, who can share it by setting TICKETGATE_HTTP_TOKEN.');
  }
  return sessions.open(request);
}

function bears(request: Request, token: string): boolean {
  const hashOf = (text = '') => createHash('sha256').update(text).digest();
  return timingSafeEqual(
    hashOf(/^Bearer +(.*)$/i.exec(request.headers.get('authorization') ?? '')?.[1]),
    hashOf(token),
  );
}

function refusal(status: number, message: string, headers?: Record<string, string>): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }, { status, headers });
}
