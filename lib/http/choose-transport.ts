import { once } from '../model/once.ts';
import type { NetworkOptions } from '../model/options.ts';
import { fetchTransport } from './fetch-transport.ts';
import { nodeTransport } from './node-transport.ts';
import { NetworkFault, type Transport } from './transport.ts';

export interface Route {
  network?: NetworkOptions;
  /** Given by a tracker that offers the choice, whose time-outs then suggest curl. */
  httpBackend?: 'builtin' | 'curl';
}

const READS_AT_ONCE = 8;

export function chooseTransport(route: Route, hostFetch: typeof fetch | undefined): Transport {
  return inTurns(hostFetch ? fetchTransport(hostFetch) : ownTransport(route));
}

function ownTransport({ network, httpBackend }: Route): Transport {
  if (httpBackend === 'curl') {
    const curl = once(async () => (await import('./curl-transport.ts')).curlTransport(network));
    return async (wire) => (await curl())(wire);
  }
  const builtin = nodeTransport(network);
  return (wire) =>
    builtin(wire).catch((error) => {
      if (!httpBackend || !(error instanceof NetworkFault) || error.fault !== 'timeout') throw error;
      throw new NetworkFault('timeout', error.mayHaveArrived, wire.url, error.detail, 'http.timeoutTryCurl');
    });
}

/** Spares the site a flood of reads. One that waits here has not started, so its time-out is not running. */
function inTurns(transport: Transport): Transport {
  let free = READS_AT_ONCE;
  const waiting: (() => void)[] = [];
  return async (wire) => {
    if (wire.isWrite) return transport(wire);
    if (--free < 0) await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await transport(wire);
    } finally {
      free++;
      waiting.shift()?.();
    }
  };
}
