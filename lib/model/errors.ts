import { inEnglish, type Note } from './notes.ts';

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

/** An expected failure. Its `message`, for an agent or a log, is the note in English and then the advice. */
export class GateError extends Error {
  override readonly name = 'GateError';

  constructor(
    readonly kind: ErrorKind,
    /** The cause, worded for a person. The page shows it in their language. */
    readonly note: Note,
    /** What an agent should do about it. The page never shows this. */
    readonly advice?: string,
  ) {
    super(advice ? `${inEnglish(note)} ${advice}` : inEnglish(note));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
