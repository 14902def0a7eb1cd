import { readFileSync } from 'node:fs';
import { messageOf } from '../model/errors.ts';
import type { NetworkOptions } from '../model/options.ts';
import { NetworkFault } from './transport.ts';

/** For an https site or proxy: the authorities to trust, and a client certificate, whose key may be in the same file. */
export async function tlsOptions(url: URL, network: NetworkOptions, peer = url) {
  const { caFile, certFile, keyFile = certFile } = network;
  if (peer.protocol !== 'https:' || !(caFile ?? keyFile)) return {};
  const { createSecureContext } = await import('node:tls');
  const ca = await authorities(url, network);
  try {
    return {
      secureContext: createSecureContext({ ca, cert: certFile && readPem(certFile), key: keyFile && readPem(keyFile) }),
    };
  } catch (error) {
    const { library } = error as { library?: string };
    const detail = library
      ? `the client certificate needs its own, unencrypted key: ${messageOf(error)}`
      : messageOf(error);
    throw new NetworkFault('tls', false, url, detail);
  }
}

/** The same authorities. The client certificate is a credential, and for the site alone. */
export function proxyTlsOptions(url: URL, { caFile, nodeExtraCaFile }: NetworkOptions, proxy: URL) {
  return tlsOptions(url, { caFile, nodeExtraCaFile }, proxy);
}

/** The CA file beside all that Node trusts without it, since naming any authority replaces those. */
export async function authorities(
  url: URL,
  { caFile, nodeExtraCaFile }: NetworkOptions,
): Promise<string[] | undefined> {
  if (!caFile) return undefined;
  const tls: { rootCertificates: readonly string[]; getCACertificates?(): string[] } = await import('node:tls');
  try {
    return [...(tls.getCACertificates?.() ?? tls.rootCertificates), readPem(caFile), ...ifReadable(nodeExtraCaFile)];
  } catch (error) {
    throw new NetworkFault('tls', false, url, messageOf(error));
  }
}

/** Node has already warned of an extra file that it could not read, and gone on without it. */
function ifReadable(file: string | undefined): string[] {
  try {
    return file ? [readPem(file)] : [];
  } catch {
    return [];
  }
}

/** Node passes over an authority that it cannot parse, and the handshake then fails with no hint of why. */
function readPem(file: string): string {
  const pem = readFileSync(file, 'utf8');
  if (!pem.includes('-----BEGIN ')) throw new Error(`${file} is not in PEM format`);
  return pem;
}
