import { type Messages, type Note, wordNote } from './notes.ts';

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

/** Makes errors whose message is a note, worded from one set of messages. */
export function failuresFrom(messages: Messages) {
  return (kind: ErrorKind, reason: Note) => new GateError(kind, wordNote(reason, { messages, language: 'en' }), reason);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
