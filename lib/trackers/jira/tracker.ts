import type { ReadTool, WriteTool } from '../../../generated/jira/tools.ts';
import { GateError } from '../../model/errors.ts';
import type { Arguments } from '../../model/operation.ts';
import type { ApiRequest } from '../../model/request.ts';
import type {
  Context,
  PlanContext,
  Scope,
  StepInspection,
  StepRun,
  Tracker,
  TrackerHost,
} from '../../model/tracker.ts';
import { scopeOf } from '../../policy/scope.ts';
import type { Baseline, Expectation } from './expectation.ts';
import { normalisersFor } from './keys.ts';
import { read } from './read/index.ts';
import { MetadataCache, Reader } from './reader.ts';
import { Session } from './session.ts';
import type { JiraOptions } from './site-options.ts';

export class JiraTracker implements Tracker<Expectation, Baseline> {
  readonly baseUrl: string | undefined;
  readonly scope: Scope;
  readonly normalisers: Tracker['normalisers'];
  readonly #cache = new MetadataCache();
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
    this.scope = scopeOf('JIRA_PROJECTS', options.projects);
    this.normalisers = normalisersFor(this.baseUrl);
  }

  async identify() {
    return { tracker: 'jira', baseUrl: this.#session.baseUrl, account: await this.#session.login() };
  }

  async get(request: ApiRequest) {
    return this.#session.get(request);
  }

  async send(request: ApiRequest, upload?: Uint8Array) {
    return this.#session.send(request, upload);
  }

  async read(tool: string, args: Arguments, context: Context) {
    return read(tool as ReadTool, args, this.#reader(context)).catch((error) => this.#refuse(error));
  }

  async plan(tool: string, args: Arguments, context: PlanContext) {
    const { plan } = await import('./plan/index.ts');
    return plan(tool as WriteTool, args, this.#reader(context), context).catch((error) => this.#refuse(error));
  }

  async prepare(run: StepRun<Expectation, Baseline>, context: Context) {
    return (await import('./inspect/index.ts')).prepare(run, this.#reader(context));
  }

  async inspect(run: StepInspection<Expectation, Baseline>, context: Context) {
    return (await import('./inspect/index.ts')).inspect(run, this.#reader(context));
  }

  get #session(): Session {
    if (this.#opened instanceof GateError) throw this.#opened;
    return this.#opened;
  }

  #reader(context: Context): Reader {
    return new Reader(context, this.#session.baseUrl, this.scope, this.#cache);
  }

  /** What was missing may have just been added in Jira, so the next try looks again. */
  #refuse(error: unknown): never {
    this.#cache.clear();
    throw error;
  }
}
