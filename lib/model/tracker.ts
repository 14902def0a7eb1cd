import type { Clock } from './clock.ts';
import type { Note } from './notes.ts';
import type { Arguments, Connection, Operation } from './operation.ts';
import type { Logger, NetworkOptions } from './options.ts';
import type { Finished, Plan, PlanContext } from './planning.ts';
import type { ApiRequest, Reply } from './request.ts';
import type { Delivery, Inspection, Preparation, SendOptions, StepInspection, StepRun } from './sending.ts';
import type { ToolOutput } from './tool.ts';
import type { Values } from './value.ts';

/** One of the calls that are planned at once. */
export interface BatchedCall {
  tool: string;
  args: Arguments;
  undoes?: Operation;
}

/**
 * One account on one site. The engine knows trackers only through this.
 *
 * Failures are thrown as `GateError`. From `prepare`, the kinds `input` and `not_found` fail the operation unsent;
 * `network` (429 and 502 to 504 too), `auth` and `config` hold the whole site's work; any other holds the one.
 * The project or product scope is the tracker's to check, on everything that it loads.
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

  /** For planning many calls at once: a `get` that may overlap reads, or answer like ones with one request to `context`. */
  batching?(context: Context, calls: BatchedCall[]): Context['get'];

  read(tool: string, args: Arguments, context: ReadContext): Promise<ToolOutput>;

  /** Turns a write tool's call into exact requests, or refuses it with the valid choices. */
  plan(tool: string, args: Arguments, context: PlanContext): Promise<Plan<Expectation>>;

  /**
   * Plans the inverse of a finished operation, guarding every field that it puts back; the engine refuses it if one
   * has changed since. Where there is no inverse without deleting, it refuses with the nearest thing that can be done.
   */
  undo(finished: Finished<Expectation, Baseline>, context: PlanContext): Promise<Plan<Expectation>>;

  /** Reads what must be known just before a step is sent. */
  prepare(run: StepRun<Expectation, Baseline>, context: Context): Promise<Preparation<Baseline>>;

  /** `Preparation.values` once more, when they have gone stale. The read that gives them must be its last. */
  readAgain(run: StepRun<Expectation, Baseline>, context: Context): Promise<Values>;

  /** Sends a write exactly once. It never retries; whatever it throws counts as an unknown outcome. */
  send(request: ApiRequest, options: SendOptions): Promise<Delivery>;

  /**
   * Looks in the tracker for a step's effect: after any reply, as evidence when the reply was lost, before it is sent
   * again, and to verify the key that a person says it created.
   */
  inspect(run: StepInspection<Expectation, Baseline>, context: Context): Promise<Inspection>;

  /** The zone of the times in its replies, for the execution log to use too. */
  timeZone(context: Context): Promise<string | undefined>;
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
