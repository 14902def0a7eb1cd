// What passes between the engine and a tracker while a write is sent and looked for.
import type { Note } from './notes.ts';
import type { Attempt, Change, Created, Operation, Receipt, Step, StepRecords } from './operation.ts';
import type { Values } from './value.ts';

export interface StepRun<Expectation = unknown, Baseline = unknown> {
  /** A target that another operation has created has its real id and key by now. */
  operation: Operation<Expectation>;
  /** With `createdKey` references filled in. */
  step: Step<Expectation>;
  records: StepRecords<Baseline>;
}

export interface StepInspection<Expectation = unknown, Baseline = unknown> extends StepRun<Expectation, Baseline> {
  /** The attempt to look for. Without a receipt, its reply was lost or proved nothing. */
  record: Attempt<Baseline>;
  /** A person's claim, as a key or an address. `applied` then means that this very item is what the step created. */
  createdKey?: string;
}

export interface Preparation<Baseline = unknown> {
  /** Every guarded field, and every field that `Inspection.wrote` may name. One that is left out is empty. */
  values: Values;
  /** Lets `inspect` tell new from old, such as the newest comment's id. It is stored, so keep it small. */
  baseline: Baseline;
  /** The values of the step's references, by their kind, that could be looked up only now. */
  found?: Record<string, string>;
  /** They are what the item holds, sent back lest it be wiped. So they must be as fresh as a guard. */
  isResending?: boolean;
  /** Why the step is no longer needed. */
  skip?: Note;
  /** The keys of preparatory steps whose work has been lost. They are sent again first. */
  redo?: string[];
  /** Why the step can no longer work. Drift is reported first; without drift the operation fails unsent. */
  blocked?: Note;
}

export interface SendOptions {
  upload?: Uint8Array;
  /** After this moment the guards are no longer fresh, and the request must not start. */
  notAfter?: number;
  /** How many other writes wait behind it, counted only as far as it matters for opening connections. */
  writesToCome?: number;
}

export type Delivery =
  /** It did not start, because `notAfter` had passed. */
  | { kind: 'late' }
  /** Never left, or the credentials were rejected. */
  | { kind: 'unsent'; reason: Note }
  /** Worth another try, unless it landed: a 429, or a token that has now been renewed. */
  | { kind: 'again'; reason: Note; waitMs?: number; isTrackersOwn: boolean }
  /** The tracker's own validation error. */
  | { kind: 'refused'; reason: Note }
  /** The tracker, or a gateway, has finished with it. Only a read-back can say what it did. */
  | { kind: 'acknowledged'; receipt: Receipt }
  /** A gateway gave up on it, as with a 408. If it is not there, it may be yet. */
  | { kind: 'doubtful'; reason: Note }
  /** There was no reply, or a server error. */
  | { kind: 'unknown'; reason: Note };

export interface Inspection {
  /**
   * `applied` includes what the tracker stored in a form of its own. `not_applied` needs proof: where a list is hidden
   * or a search may lag, it is `unknown`.
   */
  finding: 'applied' | 'partial' | 'not_applied' | 'unknown';
  /** With `applied`: the tracker stored it in a form of its own, and the notes say which. */
  isAltered?: boolean;
  /** With `not_applied`: the receipt's id is of something that was there already, so nothing is merely unseen. */
  disownsReceipt?: boolean;
  /** With `unknown`: something is there that may be it. */
  hasSigns?: boolean;
  /** What was seen, and what did and did not take. */
  notes: Note[];
  /** The target's fields that this step set, directly or as the tracker's known reaction, as they read now. */
  wrote?: Values;
  /** For a step that creates or changes the item of `Operation.makes`: all of that item's fields, as they read now. */
  made?: Values;
  /** Other changes to the target since the step was prepared. */
  sideEffects?: Change[];
  created?: Created;
}
