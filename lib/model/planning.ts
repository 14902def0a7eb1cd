// What passes between the engine and a tracker while a write is planned.
import type { Note } from './notes.ts';
import type {
  Category,
  Change,
  Created,
  FrozenFile,
  Guard,
  Making,
  Operation,
  Risk,
  Step,
  StepRecords,
  Target,
} from './operation.ts';
import type { Context } from './tracker.ts';
import type { Value, Values } from './value.ts';

export interface PlanContext extends Context {
  /** When the agent first asked, in epoch milliseconds. It stands for "now", so that planning again moves no date. */
  askedAt: number;
  /** The target with the pending changes laid over `now`: the tracker's values, or those of a `NewItem`. */
  project(target: Pick<Target, 'kind' | 'id' | 'createdBy' | 'partOf'>, now: Values): Projection;
  /**
   * The create that a value names by operation id or `@name`, or undefined if it is neither. Ask wherever a value names
   * an item. It refuses what is no create, is gone, or is on another site or out of scope.
   */
  newItem(given: unknown): NewItem | undefined;
  /** What pending operations add to one of `Plan.tallies`. It builds on none, and is exact only in whether it passes `room`. */
  tally(name: string, room: number): number;
  /** When planning again, the steps already sent. They are kept as they were, and need no checks. */
  completed: Step[];
  /** Freezes a local file under the file policy. When planning again, returns the bytes frozen at first. */
  readFile(path: string, name?: string): Promise<FileContent>;
  /** Freezes bytes that came from the tracker. */
  freeze(name: string, bytes: Uint8Array): FileContent;
}

/** An item as the pending operations will leave it. Whatever is asked of it, the new operation builds on. */
export interface Projection {
  value(field: string): Value;
  /** Whether a pending operation changes any of these fields. */
  awaits(...fields: string[]): boolean;
  /** Lets the step leave only if the field then holds `value(field)`. */
  guard(field: string, label: string, options?: { exact?: boolean }): Guard;
  /** Like `value`, but builds on nothing: for checks of a change that commutes, never for a card or a request. */
  peek(field: string): Value;
}

export interface NewItem extends Making {
  operation: string;
  /** For an operation on it. Its `key` is its title in quotes. */
  target: Target;
  /** Set once it exists. Load it by this, like any other item. */
  created?: Created;
}

export interface FileContent {
  file: FrozenFile;
  bytes: Uint8Array;
}

export interface Plan<Expectation = unknown, Endpoint extends string = string> {
  target: Target;
  /** What will happen, as a sentence. */
  summary: Note;
  /** Everything a person should see, comments included (`before: null`). */
  changes: Change[];
  steps: Step<Expectation, Endpoint>[];
  /** Known side effects and warnings. */
  notes?: Note[];
  /** Replaces the tool's declared category, for a tool that does several things. */
  category?: Category;
  /** Raises the tool's declared risk, or explains it. Clearing, cutting text and odd files are judged by the engine. */
  risk?: { level: Risk; reason: Note };
  makes?: Making;
  tallies?: Operation['tallies'];
  choices?: Operation['choices'];
  unused?: Operation['unused'];
  impossible?: Note;
}

/** An operation that is to be taken back. Its target and steps have the keys of whatever was created for them. */
export interface Finished<Expectation = unknown, Baseline = unknown> {
  operation: Operation<Expectation>;
  records: StepRecords<Baseline>;
  /** The fields that it set, just before it was sent and just after. Empty for one that only added something. */
  before: Values;
  after: Values;
}
