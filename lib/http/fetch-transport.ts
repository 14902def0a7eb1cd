import { messageOf } from '../errors.ts';
import { limits, megabytes } from '../limits.ts';
import { connectionFaultOf, NetworkFault, type Transport } from './transport.ts';

/** Sends through a host program's own `fetch`. */
export function fetchTransport(hostFetch: typeof fetch): Transport {
  return async ({ method, url, headers, body, timeoutMs }) => {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await hostFetch(url.href, { method, headers, body, signal, redirect: 'manual' });
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > limits.trackerReplyBytes) {
          throw new NetworkFault('oversize', true, url, megabytes(limits.trackerReplyBytes));
        }
        chunks.push(chunk);
      }
      return { status: response.status, headers: Object.fromEntries(response.headers), bytes: Buffer.concat(chunks) };
    } catch (error) {
      if (error instanceof NetworkFault) throw error;
      if (signal.aborted) throw new NetworkFault('timeout', true, url, `${timeoutMs} ms`);
      const code = (error as { cause?: { code?: string } }).cause?.code;
      const fault = connectionFaultOf(code);
      // A TLS error can also end an exchange midway; only a bad certificate proves that nothing left.
      const neverLeft = fault === 'tls' ? /CERT|VERIFY/.test(code ?? '') : fault !== undefined;
      throw new NetworkFault(fault ?? 'reset', !neverLeft, url, code ?? messageOf(error));
    }
  };
}
