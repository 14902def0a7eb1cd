import pLimit from 'p-limit';
import { once } from '../model/once.ts';
import type { HttpOptions, NetworkOptions } from '../model/options.ts';
import { fetchTransport } from './fetch-transport.ts';
import { nodeTransport } from './node-transport.ts';
import { NetworkFault, type Transport } from './transport.ts';

const READS_AT_ONCE = 8;

/** The faults that the other backend may not have, worded to say how to choose it. */
const POINTING_TO_OTHER = {
  builtin: { fault: 'timeout', code: 'http.timeoutChooseCurl' },
  curl: { fault: 'curl', code: 'http.curlChooseBuiltin' },
} as const;

export function chooseTransport(options: HttpOptions, hostFetch: typeof fetch | undefined): Transport {
  const transport = hostFetch ? fetchTransport(hostFetch) : ownTransport(options);
  // Spares the site a flood of reads. One that waits here has not started, so its time-out is not running.
  const inTurn = pLimit(READS_AT_ONCE);
  return (wire) => (wire.isWrite ? transport(wire) : inTurn(transport, wire));
}

function ownTransport({ network, backend }: HttpOptions): Transport {
  const transport = backend?.kind === 'curl' ? lazyCurlTransport(network) : nodeTransport(network);
  if (!backend) return transport;
  const { fault, code } = POINTING_TO_OTHER[backend.kind];
  return (wire) =>
    transport(wire).catch((error) => {
      if (!(error instanceof NetworkFault) || error.fault !== fault) throw error;
      throw new NetworkFault(fault, error.mayHaveArrived, wire.url, error.detail, code, { setting: backend.setting });
    });
}

function lazyCurlTransport(network: NetworkOptions | undefined): Transport {
  const curl = once(async () => (await import('./curl-transport.ts')).curlTransport(network));
  return async (wire) => (await curl())(wire);
}
