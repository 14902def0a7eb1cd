import { readFileSync } from 'node:fs';
import { messageOf } from '../model/errors.ts';
import type { NetworkOptions } from '../model/options.ts';
import { NetworkFault } from './transport.ts';

/** A private authority beside Node's own, and a client certificate, whose key may be in the same file. */
export async function tlsOptions(url: URL, { caFile, certFile, keyFile = certFile }: NetworkOptions) {
  if (url.protocol !== 'https:' || !(caFile ?? keyFile)) return {};
  const { createSecureContext, rootCertificates } = await import('node:tls');
  try {
    const secureContext = createSecureContext({
      ca: caFile && [...rootCertificates, readPem(caFile)],
      cert: certFile && readPem(certFile),
      key: keyFile && readPem(keyFile),
    });
    return { secureContext };
  } catch (error) {
    const { library } = error as { library?: string };
    const detail = library
      ? `the client certificate needs its own, unencrypted key: ${messageOf(error)}`
      : messageOf(error);
    throw new NetworkFault('tls', false, url, detail);
  }
}

/** Node passes over an authority that it cannot parse, and the handshake then fails with no hint of why. */
function readPem(file: string): string {
  const pem = readFileSync(file, 'utf8');
  if (!pem.includes('-----BEGIN ')) throw new Error(`${file} is not in PEM format`);
  return pem;
}
