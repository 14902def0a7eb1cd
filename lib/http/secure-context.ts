import { readFileSync } from 'node:fs';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { messageOf } from '../errors.ts';
import type { NetworkOptions } from '../options.ts';
import { NetworkFault } from './transport.ts';

/** A private authority beside Node's own, and a client certificate, whose key may be in the same file. */
export function secureContextOf(url: URL, { caFile, certFile, keyFile = certFile }: NetworkOptions): SecureContext {
  try {
    return createSecureContext({
      ca: caFile && [...rootCertificates, readPem(caFile)],
      cert: certFile && readPem(certFile),
      key: keyFile && readPem(keyFile),
    });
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
