import type { Clock } from './clock.ts';
import type { Note } from './notes.ts';
import type {
  Arguments,
  Category,
  Change,
  Connection,
  Created,
  FieldValues,
  FrozenFile,
  Operation,
  Receipt,
  Risk,
  Step,
  StepRecord,
  StepRecords,
  Target,
} from './operation.ts';
import type { Logger, NetworkOptions } from './options.ts';
import type { ApiRequest, Reply } from './request.ts';
import type { ToolOutput } from './tool.ts';

/**
 * One account on one site. The engine knows trackers only through this.
 *
 * Failures are thrown as `GateError`. From `prepare`, the kinds `input` and `not_found` fail the operation unsent;
 * any other holds it. The project or product scope is the tracker's to check, on everything that it loads.
 */
export interface Tracker<Expectation = unknown, Baseline = unknown> {
  /** The site, when one is configured. */
  readonly baseUrl: string | undefined;

  readonly scope: Scope;

  /** Tidies string arguments whose schema has `x-normalise: <name>`, before they are validated. */
  readonly normalisers?: Record<string, (text: string) => unknown>;

  /**
   * Who we are. Asks the tracker only if the settings do not say, and only until it has answered once. Throws once a
   * password has been rejected, so that a server with the right one gets the work.
   */
  identify(): Promise<Connection>;

  /** Makes one signed-in read request. The engine checks it against the allowlist and offers it as `context.get`. */
  get(request: ApiRequest): Promise<Reply>;

  read(tool: string, args: Arguments, context: ReadContext): Promise<ToolOutput>;

  /** Turns a write tool's call into exact requests, or refuses it with the valid choices. */
  plan(tool: string, args: Arguments, context: PlanContext): Promise<Plan<Expectation>>;

  /** Reads what must be known just before a step is sent. */
  prepare(run: StepRun<Expectation, Baseline>, context: Context): Promise<Preparation<Baseline>>;

  /** Sends a write exactly once. It never retries; whatever it throws counts as an unknown outcome. */
  send(request: ApiRequest, upload?: Uint8Array): Promise<Delivery>;

  /**
   * Looks in the tracker for a step's effect: after an acknowledgement, as evidence when the reply was lost (the
   * record then has no receipt), and to verify the key that a person says it created.
   */
  inspect(run: StepInspection<Expectation, Baseline>, context: Context): Promise<Inspection>;
}

/** The projects or products that a tracker is bound to. */
export interface Scope {
  readonly setting: string;
  /** Unset means all of them. */
  readonly members: string[] | undefined;
  /** Pass what the tracker replied, not what the agent asked for: a moved issue answers to its old key. */
  includes(member: string | number | undefined): boolean;
  assert(member: string | number | undefined, what: string | Note): void;
}

/** Learns credentials, to keep them out of logs, results and the tracker. */
export interface SecretKeeper {
  add(kind: 'token' | 'password', secret: string | undefined): void;
  addFrom(network: NetworkOptions | undefined): void;
}

/** What the gateway gives a tracker when it makes one. */
export interface TrackerHost {
  requestTimeoutMs: number;
  retryCount: number;
  fetch?: typeof fetch;
  logger: Logger;
  secrets: SecretKeeper;
  clock: Clock;
  /** Runs `work` while no other server on this data directory is running any for that site. */
  inTurn<T>(baseUrl: string, work: () => Promise<T>): Promise<T>;
}

export interface Context {
  /** The only way to the tracker: read endpoints on the running tool's allowlist. */
  get(request: ApiRequest): Promise<Reply>;
}

export interface ReadContext extends Context {
  /** The same allowlist, for reading through a tracker that is not adopted yet. */
  contextFor(tracker: Tracker): Context;
  /** Puts a newly signed-in tracker in this one's place, for the calling session alone. */
  adopt(tracker: Tracker): void;
}

export interface PlanContext extends Context {
  /** Unfinished operations on a target, comments apart, in the order they would run. They may yet be cancelled. */
  pending(target: Pick<Target, 'kind' | 'id'>): Operation[];
  /** When planning again, the keys of steps already sent. They are kept as they were, and need no checks. */
  completed: string[];
  /** Those steps themselves. */
  completedSteps: Step[];
  /** Freezes a local file under the file policy. When planning again, returns the bytes frozen at first. */
  readFile(path: string, name?: string): Promise<FileContent>;
  /** Freezes bytes that came from the tracker. */
  freeze(name: string, bytes: Uint8Array): FileContent;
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
  impossible?: Note;
}

export interface StepRun<Expectation = unknown, Baseline = unknown> {
  operation: Operation<Expectation>;
  /** With `createdKey` references filled in. */
  step: Step<Expectation>;
  records: StepRecords<Baseline>;
}

export interface StepInspection<Expectation = unknown, Baseline = unknown> extends StepRun<Expectation, Baseline> {
  record: StepRecord<Baseline>;
  /** A person's claim. `applied` then means that this very item is what the step created. */
  createdKey?: string;
}

export interface Preparation<Baseline = unknown> {
  /** Every guarded field, and every field that `Inspection.wrote` may name, in the form that the plan used. */
  values: FieldValues;
  /** Those values as a person should read them, where they are ids or accounts. */
  shown?: FieldValues;
  /** Lets `inspect` tell new from old, such as the newest comment's id. It is stored, so keep it small. */
  baseline: Baseline;
  /** The values of the step's references, by their kind, that could be looked up only now. */
  found?: Record<string, string>;
  /** Why the step is no longer needed. */
  skip?: Note;
  /** Why the step can no longer work. Drift is reported first; without drift the operation fails unsent. */
  blocked?: Note;
}

export type Delivery =
  /** Certainly not applied, and worth another try: 429, or a token that has now been renewed. */
  | { kind: 'again'; reason: Note; waitMs?: number }
  /** Never left, or the credentials were rejected. */
  | { kind: 'unsent'; reason: Note }
  /** It may or may not have been applied. */
  | { kind: 'unknown'; reason: Note }
  /** Certainly not applied. */
  | { kind: 'refused'; reason: Note }
  /** The tracker answered; only a read-back can say what it did. */
  | { kind: 'acknowledged'; receipt: Receipt };

export interface Inspection {
  finding: 'applied' | 'partial' | 'not_applied' | 'unknown';
  /** What was seen, and what did and did not take. */
  notes: Note[];
  /** The target's fields that this step set, directly or as the tracker's known reaction, as they read now. */
  wrote?: FieldValues;
  /** Other changes to the target since the step was prepared. */
  sideEffects?: Change[];
  created?: Created;
}
