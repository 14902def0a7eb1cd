import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { WebStandardStreamableHTTPServerTransport as HttpTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { AgentSession } from '../../lib/agent/agent.ts';
import { exchange, hangUpOnCancel } from './http-exchange.ts';
import { LONGEST_MESSAGE_BYTES } from './message-buffer.ts';
import { mcpServer } from './server.ts';

export const IDLE_MS = 30 * 60_000;
export const MOST_SESSIONS = 200;

interface Session {
  transport: HttpTransport;
  /** A client that holds its event stream open is still there, however long it is silent. */
  openReplies: number;
  idleTimer: NodeJS.Timeout;
}

/** One agent for each MCP session, so that what one signs in to is not another's. */
export class HttpSessions {
  /** The least recently used comes first. */
  readonly #sessions = new Map<string, Session>();

  constructor(private readonly openAgent: () => AgentSession) {}

  /** Answers a request that names no session. Only `initialize` leaves one behind. */
  async open(request: Request): Promise<Response> {
    const agent = this.openAgent();
    const id = randomUUID();
    const transport = new HttpTransport({ sessionIdGenerator: () => id, maxRequestBodySize: LONGEST_MESSAGE_BYTES });
    const idleTimer = setTimeout(() => session.openReplies === 0 && transport.close(), IDLE_MS).unref();
    const session: Session = { transport, openReplies: 0, idleTimer };
    const server = mcpServer(agent);
    server.onclose = () => {
      clearTimeout(idleTimer);
      this.#sessions.delete(id);
      agent.close();
    };
    await server.connect(transport);
    hangUpOnCancel(transport);
    const response = await exchange(transport, request, () => this.#sessions.has(id));
    if (transport.sessionId) this.#sessions.set(id, session);
    else await transport.close();
    if (this.#sessions.size > MOST_SESSIONS) await this.#dropOne();
    return response;
  }

  /** Undefined when there is no such session. */
  resume(id: string, request: Request, reply: ServerResponse): Promise<Response> | undefined {
    const session = this.#sessions.get(id);
    if (!session) return undefined;
    this.#sessions.delete(id);
    this.#sessions.set(id, session);
    session.openReplies++;
    reply.once('close', () => {
      session.openReplies--;
      if (this.#sessions.has(id)) session.idleTimer.refresh();
    });
    return exchange(session.transport, request, () => this.#sessions.has(id));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map(({ transport }) => transport.close()));
  }

  async #dropOne(): Promise<void> {
    const sessions = [...this.#sessions.values()];
    await sessions.find(({ openReplies }) => openReplies === 0)?.transport.close();
  }
}
