import type { Agent, AgentOptions, ClientRequest, RequestOptions } from 'node:http';
import type { NetworkOptions } from '../model/options.ts';
import { proxyFor } from './proxy.ts';
import { proxyTlsOptions, tlsOptions } from './tls-options.ts';
import { NetworkFault, type WireRequest } from './transport.ts';

/** Firewalls forget an idle connection without a word, and a request on it then hangs. */
const IDLE_MS = 30_000;

/** Opens requests to one origin, with its proxy and certificates. */
export interface Connector {
  isProxied: boolean;
  request(wire: WireRequest, connection: 'kept' | 'new'): ClientRequest;
}

/** Loads only what this origin needs: TLS and the proxy agents are slow to load. */
export async function connectorTo(url: URL, network: NetworkOptions): Promise<Connector> {
  const isSecure = url.protocol === 'https:';
  // The default export is the object that MSW and tracing tools patch.
  const { default: client } = await (isSecure ? import('node:https') : import('node:http'));
  const tls = await tlsOptions(url, network);
  const proxy = proxyFor(url, network);
  const newAgent = proxy
    ? await proxyAgents(url, proxy, network)
    : (options: AgentOptions) => new client.Agent(options);
  const kept = newAgent({ keepAlive: true, timeout: IDLE_MS });
  const spares =
    isSecure && !proxy ? new (await import('./spare-connections.ts')).SpareConnections(url, tls) : undefined;
  return {
    isProxied: proxy !== undefined,
    request(wire, connection) {
      const options: RequestOptions = { method: wire.method, headers: wire.headers, ...tls };
      if (connection === 'kept') return client.request(wire.url, { ...options, agent: kept });
      const spare = wire.isWrite ? spares?.take() : undefined;
      const way = spare
        ? { createConnection: () => spare, defaultPort: 443 }
        : { agent: newAgent({ timeout: wire.timeoutMs + IDLE_MS }) };
      return client
        .request(wire.url, { ...options, ...way })
        .once('socket', (socket) => spares?.follow(socket, wire.writesToCome));
    },
  };
}

async function proxyAgents(url: URL, proxy: URL, network: NetworkOptions): Promise<(options: AgentOptions) => Agent> {
  if (!/^https?:$/.test(proxy.protocol)) {
    throw new NetworkFault('proxy', false, url, `${proxy.protocol}// proxies are not supported; use an http:// one`);
  }
  const ProxyAgent =
    url.protocol === 'https:'
      ? (await import('https-proxy-agent')).HttpsProxyAgent
      : (await import('http-proxy-agent')).HttpProxyAgent;
  const tls = await proxyTlsOptions(url, network, proxy);
  return (options) => new ProxyAgent(proxy, { ...options, ...tls });
}
