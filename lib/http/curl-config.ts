import { resolve } from 'node:path';
import type { NetworkOptions } from '../model/options.ts';
import type { WireRequest } from './transport.ts';

/** What curl prints after the reply, whether or not there was one. */
const REPORT = '\n%{size_download} %{size_upload} %{time_connect} %{time_appconnect} %{http_connect}';

/** Older releases of curl refuse a config line much longer than this. */
const INLINE_BYTES = 32 * 1024;

/** Whether a body can go in the config. Every sign-in can, so no password touches the disk. */
export function fitsInline(body: Uint8Array): boolean {
  return body.length <= INLINE_BYTES && body.every((byte) => byte >= 0x20);
}

/** One request in curl's config syntax, for its stdin: other users can read a command line. */
export function curlConfig(
  { method, url, headers, body, timeoutMs }: WireRequest,
  { certFile, keyFile }: NetworkOptions,
  proxy: URL | undefined,
  files: { body?: string; authorities?: string },
): Buffer {
  const implied = { Expect: '', ...(!body && method !== 'GET' && { 'Content-Length': '0' }) };
  const options: [name: string, value: string | Uint8Array | undefined][] = [
    ['request', method],
    ['max-time', String(timeoutMs / 1000)],
    ['write-out', REPORT],
    // Both are always given, or curl would read its own from the environment.
    ['proxy', proxy ? withPort(proxy) : ''],
    ['noproxy', proxy ? '' : '*'],
    ['cacert', files.authorities],
    ['proxy-cacert', proxy?.protocol === 'https:' ? files.authorities : undefined],
    // After a bare colon, curl expects a pass phrase.
    ['cert', certFile && resolve(certFile).replace(/[\\:]/g, '\\$&')],
    ['key', keyFile && resolve(keyFile)],
    ...Object.entries({ ...implied, ...headers }).map(([name, value]): [string, string] => [
      'header',
      `${name}: ${value}`,
    ]),
    files.body ? ['data-binary', `@${files.body}`] : ['data-raw', body],
    // Last, so that a config cut short by our death sends nothing.
    ['url', url.href],
  ];
  const lines = options.flatMap(([name, value]) => (value === undefined ? [] : `${name} = "${escaped(value)}"\n`));
  return Buffer.from(lines.join(''), 'latin1');
}

/** `URL` leaves out port 80, and curl would then try 1080. */
function withPort({ href, protocol, port }: URL): string {
  return protocol === 'http:' && !port ? href.replace(/\/$/, ':80') : href;
}

/** One character for each byte, so that the bytes come out as they went in. */
function escaped(value: string | Uint8Array): string {
  return Buffer.from(value)
    .toString('latin1')
    .replace(/["\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
}
