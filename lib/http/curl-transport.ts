import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { messageOf } from '../model/errors.ts';
import type { NetworkOptions } from '../model/options.ts';
import { curlConfig, fitsInline } from './curl-config.ts';
import { type CurlRun, readCurlRun } from './curl-output.ts';
import { proxyFor } from './proxy.ts';
import { collect, finishReply } from './reply-body.ts';
import { tlsOptions } from './tls-options.ts';
import { NetworkFault, type Transport, type WireRequest } from './transport.ts';

/** `--disable` skips ~/.curlrc, where a `retry` or `location` would repeat a write. It works only in first place. */
const ARGUMENTS = [
  '--disable',
  '--silent',
  '--show-error',
  '--include',
  '--suppress-connect-headers',
  '--globoff',
  '--http1.1',
  '--config',
  '-',
];

/** Sends through the system's curl, for sites on which the built-in client hangs. */
export function curlTransport(network: NetworkOptions = {}): Transport {
  let filesAreUsable = false;
  return async (wire) => {
    // Releases of curl disagree on how to report an unusable file, and some make it look like a lost reply.
    if (!filesAreUsable) await tlsOptions(wire.url, network);
    filesAreUsable = true;
    const proxy = proxyFor(wire.url, network);
    const run = await withBodyFile(wire, (bodyFile) => runCurl(curlConfig(wire, network, proxy, bodyFile), wire.url));
    return finishReply(readCurlRun(run, wire, proxy !== undefined), wire.url, proxy !== undefined);
  };
}

/** The config has taken stdin, so a long or binary body waits in a directory that only we can read. */
async function withBodyFile<T>({ body, url }: WireRequest, send: (file?: string) => Promise<T>): Promise<T> {
  if (!body || fitsInline(body)) return send();
  const unsent = (error: unknown) => Promise.reject(new NetworkFault('curl', false, url, messageOf(error)));
  const directory = await mkdtemp(join(tmpdir(), 'ticketgate-')).catch(unsent);
  try {
    const file = join(directory, 'body');
    await writeFile(file, body).catch(unsent);
    return await send(file);
  } finally {
    await rm(directory, { recursive: true, force: true }).catch(() => {});
  }
}

async function runCurl(config: Buffer, url: URL): Promise<CurlRun> {
  const curl = spawn('curl', ARGUMENTS, {
    // Windows looks for a program in the working directory first, and that is the agent's repository.
    cwd: dirname(process.execPath),
    // Ctrl-C in our terminal must not cut a write in flight.
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  await once(curl, 'spawn').catch((error) => Promise.reject(new NetworkFault('curl', false, url, messageOf(error))));
  // If curl stops reading, its exit code says why.
  curl.stdin.on('error', () => {}).end(config);
  try {
    const [output, complaint, [exitCode]] = await Promise.all([
      collect(curl.stdout, url),
      text(curl.stderr),
      once(curl, 'close'),
    ]);
    return { output, complaint, exitCode };
  } finally {
    curl.kill();
  }
}
