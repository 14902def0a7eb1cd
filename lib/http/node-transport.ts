import type { ClientRequest, IncomingMessage } from 'node:http';
import type { NetworkOptions } from '../model/options.ts';
import type { Reply } from '../model/request.ts';
import { type Connector, connectorTo } from './node-connector.ts';
import { collect, finishReply } from './reply-body.ts';
import { connectionFaultOf, type FaultCause, NetworkFault, type Transport, type WireRequest } from './transport.ts';

/** The built-in client. `node:http` starts far faster than `fetch`, and shows whether a request left. */
export function nodeTransport(network: NetworkOptions = {}): Transport {
  const connectors = new Map<string, Connector>();
  return async (wire) => {
    const connector = connectors.get(wire.url.origin) ?? (await connectorTo(wire.url, network));
    connectors.set(wire.url.origin, connector);
    const outgoing = connector.request(wire, wire.isWrite ? 'new' : 'kept');
    const reply = await exchange(outgoing, wire, connector).catch((error: NetworkFault) => {
      // The server may have dropped a kept connection just as we used it, which is no fault of the site.
      if (!outgoing.reusedSocket || error.fault !== 'reset') throw error;
      return exchange(connector.request(wire, 'new'), wire, connector);
    });
    return finishReply(reply, wire.url, connector.isProxied);
  };
}

function exchange(outgoing: ClientRequest, wire: WireRequest, { isProxied }: Connector): Promise<Reply> {
  const isSecure = wire.url.protocol === 'https:';
  return new Promise((resolve, reject) => {
    /** Nothing is written before `open`, and a destroyed request is never written. */
    let stage: 'connecting' | 'handshake' | 'open' = 'connecting';
    const fail = (fault: FaultCause, detail: string) => {
      clearTimeout(timer);
      const cause = isProxied && stage === 'connecting' ? 'proxy' : fault;
      reject(new NetworkFault(cause, stage === 'open', wire.url, detail));
      outgoing.destroy();
    };
    const failWith = (error: NodeJS.ErrnoException) => {
      if (error instanceof NetworkFault) return fail(error.fault, error.detail);
      fail(connectionFaultOf(error.code) ?? (stage === 'open' ? 'reset' : 'connect'), error.code ?? error.message);
    };
    const timer = setTimeout(
      () => fail(stage === 'open' ? 'timeout' : 'connect', `${wire.timeoutMs} ms`),
      wire.timeoutMs,
    );

    if (isSecure) {
      outgoing.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
        if (statusCode === 200) stage = 'handshake';
        else fail('proxy', `status ${statusCode}`);
      });
    }
    outgoing.on('socket', (socket) => {
      // For a plain site behind an https proxy, the socket comes connected but still in its handshake.
      const isSecuring = 'secureConnecting' in socket && socket.secureConnecting === true;
      if (!socket.connecting && !isSecuring && stage !== 'handshake') stage = 'open';
      else socket.once(isSecure || isSecuring ? 'secureConnect' : 'connect', () => (stage = 'open'));
    });
    outgoing.on('error', failWith);
    outgoing.on('response', (incoming: IncomingMessage) => {
      stage = 'open';
      collect(incoming, wire.url).then((bytes) => {
        clearTimeout(timer);
        const { 'set-cookie': _cookies, ...headers } = incoming.headers;
        resolve({ status: incoming.statusCode ?? 0, headers: headers as Reply['headers'], bytes });
      }, failWith);
    });
    outgoing.end(wire.body);
  });
}
