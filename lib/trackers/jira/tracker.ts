import type { ReadTool, WriteTool } from '../../../generated/jira/tools.ts';
import type { Clock } from '../../model/clock.ts';
import { GateError } from '../../model/errors.ts';
import type { Arguments } from '../../model/operation.ts';
import type { Finished, PlanContext } from '../../model/planning.ts';
import type { ApiRequest } from '../../model/request.ts';
import type { SendOptions, StepInspection, StepRun } from '../../model/sending.ts';
import type { Context, Scope, Tracker, TrackerHost } from '../../model/tracker.ts';
import { scopeOf } from '../../policy/scope.ts';
import { Cache } from '../shared/cache.ts';
import { batching } from './client/batching.ts';
import { Reader } from './client/reader.ts';
import { Session } from './client/session.ts';
import { normalisersFor } from './lookup/keys.ts';
import { read } from './read/index.ts';
import type { JiraOptions } from './site-options.ts';
import type { Baseline } from './write/checks/baseline.ts';
import type { Expectation } from './write/index.ts';

export class JiraTracker implements Tracker<Expectation, Baseline> {
  readonly baseUrl: string | undefined;
  readonly scope: Scope;
  readonly normalisers: Tracker['normalisers'];
  readonly #clock: Clock;
  readonly #cache: Cache;
  /** With incomplete settings, the error that says what to set. */
  readonly #opened: Session | GateError;

  constructor(options: JiraOptions, host: TrackerHost) {
    try {
      this.#opened = new Session(options, host);
      this.baseUrl = this.#opened.baseUrl;
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      this.#opened = error;
    }
    this.#clock = host.clock;
    this.#cache = new Cache(host.clock);
    this.scope = scopeOf('JIRA_PROJECTS', options.projects);
    this.normalisers = normalisersFor(this.baseUrl);
  }

  async identify() {
    return { tracker: 'jira', baseUrl: this.#session.baseUrl, account: await this.#session.login() };
  }

  async get(request: ApiRequest) {
    return this.#session.get(request);
  }

  batching(context: Context) {
    return batching(context, (request) => this.get(request));
  }

  async send(request: ApiRequest, options: SendOptions) {
    return this.#session.send(request, options);
  }

  async read(tool: string, args: Arguments, context: Context) {
    return read(tool as ReadTool, args, this.#reader(context)).catch((error) => this.#forgetMetadata(error));
  }

  async plan(tool: string, args: Arguments, context: PlanContext) {
    const { plan } = await import('./write/index.ts');
    return plan(tool as WriteTool, args, this.#reader(context), context).catch((error) => this.#forgetMetadata(error));
  }

  async undo(finished: Finished<Expectation, Baseline>, context: PlanContext) {
    const { undo } = await import('./write/index.ts');
    return undo(finished, this.#reader(context), context).catch((error) => this.#forgetMetadata(error));
  }

  async prepare(run: StepRun<Expectation, Baseline>, context: Context) {
    return (await import('./write/index.ts')).checkFor(run.step.expect).prepare(run, this.#reader(context));
  }

  async readAgain(run: StepRun<Expectation, Baseline>, context: Context) {
    return (await import('./write/index.ts')).readAgain(run, this.#reader(context));
  }

  async inspect(run: StepInspection<Expectation, Baseline>, context: Context) {
    return (await import('./write/index.ts')).checkFor(run.step.expect).inspect(run, this.#reader(context));
  }

  async timeZone(context: Context) {
    // Jira writes its times in the server's zone, whatever the account's is.
    const { serverTime = '' } = await this.#reader(context).cached('getServerInfo', {});
    return /[+-]\d{4}$/.test(serverTime) ? `GMT${serverTime.slice(-5, -2)}:${serverTime.slice(-2)}` : undefined;
  }

  get #session(): Session {
    if (this.#opened instanceof GateError) throw this.#opened;
    return this.#opened;
  }

  /** Of any endpoint. The tables of reads and writes narrow it to each tool's own. */
  #reader(context: Context): Reader<string> {
    return new Reader(context, this.#session.baseUrl, this.scope, this.#clock, this.#cache);
  }

  /** What was missing may have just been added in Jira, so the next try looks again. */
  #forgetMetadata(error: unknown): never {
    this.#cache.clear();
    throw error;
  }
}
