import type { Reply } from '../model/request.ts';
import { type FaultCause, NetworkFault, type WireRequest } from './transport.ts';

export interface CurlRun {
  /** The reply's head and body, then a line of the figures that the config asked for. */
  output: Buffer;
  complaint: string;
  /** Null when a signal ended it. */
  exitCode: number | null;
}

/** Exit codes that curl gives only before it has sent a request. */
const BEFORE_SENDING: Record<number, FaultCause> = {
  2: 'curl',
  4: 'curl',
  5: 'proxy',
  6: 'dns',
  7: 'connect',
  51: 'tls',
  58: 'tls',
  60: 'tls',
  77: 'tls',
  97: 'proxy',
};
const TIMED_OUT = 28;
const HANDSHAKE_FAILED = 35;

export function readCurlRun({ output, complaint, exitCode }: CurlRun, wire: WireRequest, isProxied: boolean): Reply {
  const end = output.lastIndexOf('\n');
  const [bodyBytes, sentBytes, connectedAfter, securedAfter, tunnelStatus] = output
    .toString('latin1', end + 1)
    .split(' ')
    .map(Number);
  if (exitCode === 0) return replyIn(output.subarray(0, end), bodyBytes ?? 0, wire.url);

  // A complaint about the proxy can quote its address, password and all.
  const detail =
    complaint
      .trim()
      .split('\n')[0]
      ?.replace(/\/\/\S*@/g, '//') || `curl ended with ${exitCode}`;
  const fault = (cause: FaultCause, mayHaveArrived: boolean) =>
    new NetworkFault(cause, mayHaveArrived, wire.url, detail);
  const unconnected = isProxied && !tunnelStatus ? 'proxy' : 'connect';
  if (tunnelStatus && tunnelStatus >= 300) throw fault('proxy', false);
  const early = BEFORE_SENDING[exitCode ?? 0];
  if (early) throw fault(early === 'connect' ? unconnected : early, false);
  // Two figures must agree that nothing left, since one can be wrong: curl 8.7.1 gives every request's size as 0.
  const hadBegun = sentBytes !== 0 || (wire.url.protocol === 'https:' ? securedAfter : connectedAfter) !== 0;
  if (exitCode === TIMED_OUT) throw fault(hadBegun ? 'timeout' : unconnected, hadBegun);
  if (exitCode === HANDSHAKE_FAILED) throw fault('tls', hadBegun);
  throw fault(/alert/i.test(detail) ? 'tls' : 'reset', true);
}

function replyIn(output: Buffer, bodyBytes: number, url: URL): Reply {
  const blankLine = /\r?\n\r?\n/.exec(output.toString('latin1', 0, 2 ** 18));
  if (!blankLine) throw new NetworkFault('reset', true, url, 'the reply ended inside its headers');
  const [statusLine = '', ...lines] = output.toString('latin1', 0, blankLine.index).split(/\r?\n/);
  const rest = output.subarray(blankLine.index + blankLine[0].length);
  const status = Number(statusLine.split(' ')[1]);
  // Releases before 7.66 pass on a reply that has no status line.
  if (!status) throw new NetworkFault('reset', true, url, 'the reply is not HTTP');
  if (status < 200) return replyIn(rest, bodyBytes, url);
  const pairs = lines.map((line) => [line.split(':', 1)[0]?.toLowerCase(), line.slice(line.indexOf(':') + 1).trim()]);
  // curl prints a chunked reply's trailers after its body.
  const bytes = rest.subarray(0, bodyBytes);
  return { status, headers: Object.fromEntries(pairs.filter(([name]) => name !== 'set-cookie')), bytes };
}
