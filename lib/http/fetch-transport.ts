import { messageOf } from '../model/errors.ts';
import { collect } from './reply-body.ts';
import { connectionFaultOf, NetworkFault, type Transport } from './transport.ts';

/** Sends through a host program's own `fetch`. */
export function fetchTransport(hostFetch: typeof fetch): Transport {
  return async ({ method, url, headers, body, timeoutMs }) => {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await hostFetch(url.href, { method, headers, body, signal, redirect: 'manual' });
      const { 'set-cookie': _cookies, ...replyHeaders } = Object.fromEntries(response.headers);
      return { status: response.status, headers: replyHeaders, bytes: await collect(response.body ?? [], url) };
    } catch (error) {
      if (error instanceof NetworkFault) throw error;
      if (signal.aborted) throw new NetworkFault('timeout', true, url, `${timeoutMs} ms`);
      const code = (error as { cause?: { code?: string } }).cause?.code;
      const fault = connectionFaultOf(code);
      // A TLS error can also end an exchange midway; only our refusal of the site's certificate proves that nothing left.
      const neverLeft = fault === 'tls' ? /^(?!ERR_SSL).*(CERT|VERIFY)/.test(code ?? '') : fault !== undefined;
      throw new NetworkFault(fault ?? 'reset', !neverLeft, url, code ?? messageOf(error));
    }
  };
}
