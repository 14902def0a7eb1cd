import type { Note } from './notes.ts';
import type { Drift, Evidence, State } from './operation.ts';

/** The whole state machine. The store makes no move that is not listed here. */
const MOVES: Record<State, State[]> = {
  queued: ['staged', 'cancelled'],
  staged: ['executing', 'held'],
  executing: ['success', 'failed', 'indeterminate', 'held'],
  // By a person's verdict: applied (the last step, or one before it), not applied, abandon.
  indeterminate: ['success', 'held', 'queued', 'abandoned'],
  // By a person's choice: resume, plan again, abandon.
  held: ['staged', 'queued', 'abandoned'],
  success: [],
  failed: [],
  cancelled: [],
  abandoned: [],
};

/** Approved but unfinished, in the order that the page lists them. */
export const EXECUTION_STATES: State[] = ['indeterminate', 'held', 'executing', 'staged'];
export const UNFINISHED_STATES: State[] = ['queued', ...EXECUTION_STATES];

/** Finished without leaving what was planned, so that nothing can build on it. */
export function cameToNothing(state: State): boolean {
  return state === 'failed' || state === 'cancelled' || state === 'abandoned';
}

export function canMove(from: State, to: State): boolean {
  return MOVES[from].includes(to);
}

/** Which list shows an operation, and so which revision its change bumps. */
export function listOf(state: State): 'queue' | 'execution' | 'history' {
  if (state === 'queued') return 'queue';
  return EXECUTION_STATES.includes(state) ? 'execution' : 'history';
}

/** Why an operation is in its state. */
export interface Explanation {
  reason?: Note;
  /** The operation whose trouble holds this one, with others. */
  heldBehind?: string;
  heldFor?: 'target' | 'site';
  /** The operation just ahead of it, which may itself be held behind another. */
  waitsFor?: string;
  /** It failed, but something of it is in the tracker. */
  partly?: boolean;
  /** It was planned again while queued. */
  changed?: boolean;
  /** While executing: the process that holds the lock. */
  sender?: { pid: number; since: number };
  drift?: Drift[];
  evidence?: Evidence;
}

/** How a run, or a person's decision about one, ends. */
export interface Outcome extends Explanation {
  state: State;
  /** The staged work that is held with it. */
  holds?: 'target' | 'connection';
}

/** The outcome table. */
export const outcomes = {
  success: (reason?: Note): Outcome => ({ state: 'success', reason }),
  failed: (reason: Note): Outcome => ({ state: 'failed', reason, holds: 'target' }),
  abandoned: (reason: Note): Outcome => ({ state: 'abandoned', reason, holds: 'target' }),
  /** Something about this operation needs a person; nothing of it is in doubt. */
  held: (reason: Note, drift?: Drift[]): Outcome => ({ state: 'held', reason, drift, holds: 'target' }),
  /** The tracker cannot be reached or signed in to; nothing is in doubt. */
  unreachable: (reason: Note): Outcome => ({ state: 'held', reason, heldFor: 'site', holds: 'connection' }),
  /** A step may have reached the tracker. */
  indeterminate: (reason: Note): Outcome => ({ state: 'indeterminate', reason, holds: 'connection' }),
};
