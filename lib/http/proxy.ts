import { BlockList, isIP } from 'node:net';
import type { NetworkOptions } from '../model/options.ts';
import { NetworkFault } from './transport.ts';

/** The proxy that requests to `url` go through, if any. */
export function proxyFor(url: URL, { httpProxy, httpsProxy, noProxy = '' }: NetworkOptions = {}): URL | undefined {
  const given = url.protocol === 'https:' ? httpsProxy : httpProxy;
  if (!given || noProxy.split(/[\s,;]+/).some((entry) => exempts(entry.toLowerCase(), url))) return undefined;
  try {
    const proxy = new URL(given.includes('://') ? given : `http://${given}`);
    // The proxy agents would throw on a stray %.
    decodeURIComponent(`${proxy.username}:${proxy.password}`);
    return proxy;
  } catch {
    throw new NetworkFault('proxy', false, url, 'its address is not valid; a password in it must be percent-encoded');
  }
}

/** `NO_PROXY` has no standard. This takes a domain, a `*` pattern, an address or a CIDR range, with or without a port. */
function exempts(entry: string, url: URL): boolean {
  const host = unbracketed(url.hostname);
  if (entry.includes('/')) return isInRange(host, entry);
  const [, name = '', port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [entry, entry];
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const domain = unbracketed(name).replace(/^\*?\./, '');
  const pattern = domain.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*');
  return domain !== '' && new RegExp(`${isIP(host) ? '^' : '(^|\\.)'}${pattern}$`).test(host);
}

function isInRange(host: string, range: string): boolean {
  const [network = '', bits = ''] = range.split('/');
  const version = isIP(host);
  if (!version || isIP(network) !== version || !/^\d+$/.test(bits)) return false;
  if (Number(bits) > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(host, family);
}

function unbracketed(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1');
}
