import type { Inputs } from '../../../generated/zentao/inputs.ts';
import type { Arguments, Connection } from '../../model/operation.ts';
import type { Finished, PlanContext } from '../../model/planning.ts';
import type { ApiRequest } from '../../model/request.ts';
import type { SendOptions, StepInspection, StepRun } from '../../model/sending.ts';
import type { BatchedCall, Context, ReadContext, Scope, Tracker, TrackerHost } from '../../model/tracker.ts';
import { scopeOf } from '../../policy/scope.ts';
import { Cache } from '../shared/cache.ts';
import type { Read } from '../shared/handlers.ts';
import { Reader, type ReaderOf } from './client/reader.ts';
import { Session } from './client/session.ts';
import { bugsFromRows } from './lookup/bug-rows.ts';
import { idNormalisers } from './lookup/links.ts';
import { healthCheck } from './read/health.ts';
import { read } from './read/index.ts';
import { optionsForSignIn, rootOf, unconfigured } from './settings.ts';
import type { ZentaoOptions } from './site-options.ts';
import type { Baseline } from './write/baseline.ts';
import type { Expectation } from './write/index.ts';

export class ZentaoTracker implements Tracker<Expectation, Baseline> {
  readonly baseUrl: string | undefined;
  readonly scope: Scope;
  readonly normalisers: Tracker['normalisers'];
  readonly #session: Session | undefined;
  readonly #cache: Cache;

  constructor(
    options: ZentaoOptions,
    private readonly host: TrackerHost,
    /** The user's own settings, which bind every sign-in that an agent makes. */
    private readonly configured = options,
  ) {
    this.baseUrl = options.baseUrl ? rootOf(options.baseUrl, 'ZENTAO_BASE_URL') : undefined;
    this.scope = scopeOf('ZENTAO_PRODUCTS', configured.products);
    this.normalisers = idNormalisers(this.baseUrl);
    this.#cache = new Cache(host.clock);
    this.#session = this.baseUrl ? new Session(this.baseUrl, options, host) : undefined;
  }

  async identify(): Promise<Connection> {
    const { baseUrl } = this.#connected;
    const reader = this.#reader(this);
    const account =
      this.#connected.account() ?? (await reader.cached('account', async () => (await reader.me()).account, Infinity));
    return { tracker: 'zentao', baseUrl, account };
  }

  async get(request: ApiRequest) {
    return this.#connected.get(request);
  }

  batching(context: Context, calls: BatchedCall[]) {
    return bugsFromRows(calls, this.#reader(context), (request) => this.#connected.getAmongMany(request));
  }

  async send(request: ApiRequest, options: SendOptions) {
    return this.#connected.send(request, options);
  }

  async read(tool: string, args: Arguments, context: ReadContext) {
    return tool === 'initZentao' ? this.#signIn(args, context) : read(tool, args, this.#reader(context));
  }

  async plan(tool: string, args: Arguments, context: PlanContext) {
    return (await import('./write/index.ts')).plan(tool, args, this.#reader(context), context);
  }

  async undo(finished: Finished<Expectation, Baseline>, context: PlanContext) {
    return (await import('./write/index.ts')).undo(finished, this.#reader(context), context);
  }

  async prepare(run: StepRun<Expectation, Baseline>, context: Context) {
    return (await import('./write/index.ts')).prepare(run, this.#reader(context));
  }

  async readAgain(run: StepRun<Expectation, Baseline>, context: Context) {
    return (await import('./write/index.ts')).readAgain(run, this.#reader(context));
  }

  async inspect(run: StepInspection<Expectation, Baseline>, context: Context) {
    return (await import('./write/index.ts')).inspect(run, this.#reader(context));
  }

  async timeZone(context: Context) {
    return this.#session && this.#reader(context).timeZone();
  }

  async #signIn(args: Inputs['initZentao'], context: ReadContext) {
    const options = optionsForSignIn(args, this.configured, this.baseUrl, this.#session?.accountSetting);
    const health: Read<unknown, ReaderOf<'initZentao'>> = healthCheck;
    if (!options) return health(args, this.#reader(context));
    const tracker = new ZentaoTracker(options, this.host, this.configured);
    const output = await health(args, tracker.#reader(context.contextFor(tracker)));
    context.adopt(tracker);
    return output;
  }

  get #connected(): Session {
    if (!this.#session) throw unconfigured('site');
    return this.#session;
  }

  /** Unlimited here, where the tool is only a string; the tables of handlers limit it. */
  #reader(context: Context): Reader<string> {
    return new Reader(context, {
      session: this.#connected,
      scope: this.scope,
      cache: this.#cache,
      clock: this.host.clock,
    });
  }
}
