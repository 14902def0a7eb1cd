import type { Note } from './notes.ts';

/** What went wrong, sorted by who can fix it. */
export type ErrorKind =
  | 'input' // the caller, with other arguments
  | 'not_found'
  | 'conflict' // the caller, after looking again
  | 'config' // the user, in ticketgate's settings
  | 'policy' // the user, by widening what the gate allows
  | 'auth' // the user, with working credentials
  | 'denied' // the tracker's administrator
  | 'network'
  | 'tracker'
  | 'storage';

/** An expected failure. The message names the cause and the fix, in English; `note` says it for the page. */
export class GateError extends Error {
  override readonly name = 'GateError';

  constructor(
    readonly kind: ErrorKind,
    message: string,
    readonly note?: Note,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
