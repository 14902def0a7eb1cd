import type { Inputs } from '../../../generated/zentao/inputs.ts';
import type { Arguments, Connection } from '../../model/operation.ts';
import type { ApiRequest } from '../../model/request.ts';
import type {
  Context,
  PlanContext,
  ReadContext,
  Scope,
  StepInspection,
  StepRun,
  Tracker,
  TrackerHost,
} from '../../model/tracker.ts';
import { scopeOf } from '../../policy/scope.ts';
import type { Baseline, Expectation } from './expectation.ts';
import { idNormalisers } from './links.ts';
import { health } from './read/health.ts';
import { read } from './read/index.ts';
import { type Memory, Reader } from './reader.ts';
import { Session } from './session.ts';
import { optionsForSignIn, rootOf, unconfigured } from './settings.ts';
import type { ZentaoOptions } from './site-options.ts';

export class ZentaoTracker implements Tracker<Expectation, Baseline> {
  readonly baseUrl: string | undefined;
  readonly scope: Scope;
  readonly normalisers: Tracker['normalisers'];
  readonly #session: Session | undefined;
  readonly #memory: Memory = new Map();

  constructor(
    options: ZentaoOptions,
    private readonly host: TrackerHost,
    /** The user's own settings, which bind every sign-in that an agent makes. */
    private readonly configured = options,
  ) {
    this.baseUrl = options.baseUrl ? rootOf(options.baseUrl, 'ZENTAO_BASE_URL') : undefined;
    this.scope = scopeOf('ZENTAO_PRODUCTS', configured.products);
    this.normalisers = idNormalisers(this.baseUrl);
    this.#session = this.baseUrl ? new Session(this.baseUrl, options, host) : undefined;
  }

  async identify(): Promise<Connection> {
    const { baseUrl } = this.#connected;
    const reader = this.#reader(this);
    const account =
      this.#connected.account() ??
      (await reader.remember('account', async () => (await reader.me()).account, Infinity));
    return { tracker: 'zentao', baseUrl, account };
  }

  async get(request: ApiRequest) {
    return this.#connected.get(request);
  }

  async send(request: ApiRequest, upload?: Uint8Array) {
    return this.#connected.send(request, upload);
  }

  async read(tool: string, args: Arguments, context: ReadContext) {
    return tool === 'initZentao' ? this.#signIn(args, context) : read(tool, args, this.#reader(context));
  }

  async plan(tool: string, args: Arguments, context: PlanContext) {
    return (await import('./plan/index.ts')).plan(tool, args, this.#reader(context), context);
  }

  async prepare(run: StepRun<Expectation, Baseline>, context: Context) {
    const { prepare } = await import('./inspect/index.ts');
    return prepare(run, this.#reader(context), () => this.#connected.signInId);
  }

  async inspect(run: StepInspection<Expectation, Baseline>, context: Context) {
    return (await import('./inspect/index.ts')).inspect(run, this.#reader(context));
  }

  async #signIn(args: Inputs['initZentao'], context: ReadContext) {
    const options = optionsForSignIn(args, this.configured, this.baseUrl, this.#session?.accountSetting);
    if (!options) return health(this.#reader(context));
    const tracker = new ZentaoTracker(options, this.host, this.configured);
    const output = await health(tracker.#reader(tracker));
    context.adopt(tracker);
    return output;
  }

  get #connected(): Session {
    if (!this.#session) throw unconfigured('ZENTAO_BASE_URL, ZENTAO_ACCOUNT and ZENTAO_PASSWORD');
    return this.#session;
  }

  #reader(context: Context): Reader {
    return new Reader(context, this.#connected.baseUrl, this.scope, this.#memory);
  }
}
