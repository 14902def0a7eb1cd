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
import { authorities, tlsOptions } from './tls-options.ts';
import { NetworkFault, type Transport } from './transport.ts';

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
    const isSecure = [wire.url, proxy].some((peer) => peer?.protocol === 'https:');
    const contents = {
      body: wire.body && !fitsInline(wire.body) ? wire.body : undefined,
      // curl takes one file of authorities, in place of its own.
      authorities: isSecure ? (await authorities(wire.url, network))?.join('\n') : undefined,
    };
    const run = await withFiles(contents, wire.url, (files) =>
      runCurl(curlConfig(wire, network, proxy, files), wire.url),
    );
    return finishReply(readCurlRun(run, wire, proxy !== undefined), wire.url, proxy !== undefined);
  };
}

/** The config has taken stdin, so what does not fit in it waits in a directory that only we can read. */
async function withFiles<T>(
  contents: Record<string, string | Uint8Array | undefined>,
  url: URL,
  send: (files: Record<string, string>) => Promise<T>,
): Promise<T> {
  if (!Object.values(contents).some(Boolean)) return send({});
  const unsent = (error: unknown) => Promise.reject(new NetworkFault('curl', false, url, messageOf(error)));
  const directory = await mkdtemp(join(tmpdir(), 'ticketgate-')).catch(unsent);
  try {
    const files: Record<string, string> = {};
    for (const [name, content] of Object.entries(contents)) {
      if (!content) continue;
      files[name] = join(directory, name);
      await writeFile(files[name], content).catch(unsent);
    }
    return await send(files);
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
