import { GateError } from '../model/errors.ts';
import type { NoteValues } from '../model/notes.ts';
import type { Reply } from '../model/request.ts';
import { type httpMessages, note } from './messages.ts';

export interface WireRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: Uint8Array;
  /** For the whole exchange, the reply's body included. */
  timeoutMs: number;
  /** A write gets a new connection: a kept one that the server has dropped would look like a lost reply. */
  isWrite: boolean;
  /** How many more are waiting, whose connections may be opened now. */
  writesToCome?: number;
}

/**
 * Makes one exchange: no redirect, no cookies, and never a second try of a write. It stops reading at
 * `limits.trackerReplyBytes`, and fails only with a `NetworkFault`.
 */
export type Transport = (request: WireRequest) => Promise<Reply>;

export type FaultCause = 'dns' | 'connect' | 'proxy' | 'tls' | 'timeout' | 'reset' | 'oversize' | 'curl';

export class NetworkFault extends GateError {
  constructor(
    readonly fault: FaultCause,
    /** False only when no byte of the request can have reached the tracker. */
    readonly mayHaveArrived: boolean,
    url: URL,
    readonly detail: string,
    wording: keyof typeof httpMessages = `http.${fault}`,
    values: NoteValues = {},
  ) {
    super(
      'network',
      note(wording, { host: url.host, detail, ...values }),
      fault === 'oversize' ? 'Ask for less.' : undefined,
    );
  }
}

const TLS_CODE = /CERT|TLS|SSL|EPROTO|UNABLE_TO_VERIFY|SELF_SIGNED/;

/** Sorts a Node error code. Undefined means that the code does not say how far the request got. */
export function connectionFaultOf(code: string | undefined): FaultCause | undefined {
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'dns';
  if (code === 'ECONNREFUSED' || code === 'UND_ERR_CONNECT_TIMEOUT') return 'connect';
  return code && TLS_CODE.test(code) ? 'tls' : undefined;
}
