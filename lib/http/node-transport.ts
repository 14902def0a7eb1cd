import type { Agent, ClientRequest, IncomingMessage, RequestOptions } from 'node:http';
import { limits, megabytes } from '../limits.ts';
import {
  connectionFaultOf,
  type FaultCause,
  NetworkFault,
  type Reply,
  type Transport,
  type WireRequest,
} from './transport.ts';

type Request = (url: URL, options: RequestOptions) => ClientRequest;

/** The built-in client. `node:http` starts far faster than `fetch`, and shows whether a request left. */
export function nodeTransport(): Transport {
  const keptAlive = new Map<string, Agent>();
  return async (wire) => {
    const { protocol } = wire.url;
    const client = await (protocol === 'https:' ? import('node:https') : import('node:http'));
    if (!keptAlive.has(protocol)) keptAlive.set(protocol, new client.Agent({ keepAlive: true, maxSockets: 8 }));
    return exchange(client.request, wire, wire.isWrite ? new client.Agent() : keptAlive.get(protocol));
  };
}

function exchange(request: Request, wire: WireRequest, agent: Agent | undefined): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const outgoing = request(wire.url, { method: wire.method, headers: wire.headers, agent });
    let connected = false;
    const fail = (fault: FaultCause, detail: string) => {
      clearTimeout(timer);
      reject(new NetworkFault(fault, connected, wire.url, detail));
      outgoing.destroy();
    };
    const failWith = (error: NodeJS.ErrnoException) =>
      fail(connectionFaultOf(error.code) ?? (connected ? 'reset' : 'connect'), error.code ?? error.message);
    const timer = setTimeout(() => fail(connected ? 'timeout' : 'connect', `${wire.timeoutMs} ms`), wire.timeoutMs);

    outgoing.on('socket', (socket) => {
      if (!socket.connecting) connected = true;
      else socket.once(wire.url.protocol === 'https:' ? 'secureConnect' : 'connect', () => (connected = true));
    });
    outgoing.on('error', failWith);
    outgoing.on('response', (incoming: IncomingMessage) => {
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on('error', failWith);
      incoming.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > limits.trackerReplyBytes) fail('oversize', megabytes(limits.trackerReplyBytes));
        else chunks.push(chunk);
      });
      incoming.on('end', () => {
        clearTimeout(timer);
        const { 'set-cookie': _cookies, ...headers } = incoming.headers;
        resolve({
          status: incoming.statusCode ?? 0,
          headers: headers as Reply['headers'],
          bytes: Buffer.concat(chunks),
        });
      });
    });
    outgoing.end(wire.body);
  });
}
