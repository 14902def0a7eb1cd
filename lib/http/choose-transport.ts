import type { NetworkOptions } from '../options.ts';
import { fetchTransport } from './fetch-transport.ts';
import { nodeTransport } from './node-transport.ts';
import type { Transport } from './transport.ts';

export interface Route {
  network?: NetworkOptions;
  httpBackend?: 'builtin' | 'curl';
}

export function chooseTransport(_route: Route, hostFetch: typeof fetch | undefined): Transport {
  return hostFetch ? fetchTransport(hostFetch) : nodeTransport();
}
