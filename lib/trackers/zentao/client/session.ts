import { randomUUID } from 'node:crypto';
import pLimit, { type LimitFunction } from 'p-limit';
import { request } from '../../../../generated/zentao/client.ts';
import { HttpClient } from '../../../http/http-client.ts';
import { NetworkFault } from '../../../http/transport.ts';
import { sha256 } from '../../../model/digest.ts';
import { GateError } from '../../../model/errors.ts';
import { noteOf } from '../../../model/messages.ts';
import type { ApiRequest, Reply } from '../../../model/request.ts';
import type { Delivery, SendOptions } from '../../../model/sending.ts';
import type { TrackerHost } from '../../../model/tracker.ts';
import { note } from '../messages.ts';
import { unconfigured } from '../settings.ts';
import { httpOptionsOf, type ZentaoOptions } from '../site-options.ts';
import { complaintIn, deliveryOf, documentOf, FOR_THE_USER, jsonOf, SignInFailure } from './replies.ts';
import { SpareTokens } from './spare-tokens.ts';

/**
 * Requests go one at a time: on 22.4, two at once on one token get false 401s and can kill it. Several sessions of
 * one gateway can be given the same token, and then share its limit.
 */
const sharedLimits = new WeakMap<TrackerHost, Map<string, LimitFunction>>();

function limitFor(host: TrackerHost, token: string): LimitFunction {
  const limits = sharedLimits.get(host) ?? new Map<string, LimitFunction>();
  const limit = limits.get(token) ?? pLimit(1);
  sharedLimits.set(host, limits.set(token, limit));
  return limit;
}

/** One token on one site. With a password, it signs in on first use and again when the token expires. */
export class Session {
  readonly accountSetting: string | undefined;
  /** Differs between tokens without giving one away. An upload belongs to the token that made it. */
  signInId: string;
  readonly #http: HttpClient;
  readonly #oneAtATime: LimitFunction;
  readonly #login: { account: string; password: string } | undefined;
  readonly #spares = new SpareTokens({
    withOwnToken: (call) => this.#get(call),
    withSpare: (call, token) => this.#http.read(call, { Token: token }),
    signIn: () => this.#inTurn(() => this.#newToken()),
  });
  #token: string | undefined;
  #rejection: GateError | undefined;

  constructor(
    readonly baseUrl: string,
    options: ZentaoOptions,
    private readonly host: TrackerHost,
  ) {
    const { account, password, token } = options;
    this.accountSetting = account;
    this.#http = new HttpClient(baseUrl, httpOptionsOf(options), host);
    this.#login = account && password ? { account, password } : undefined;
    this.#token = this.#login ? undefined : token?.trim();
    if (/[^\w,.=+/-]/.test(this.#token ?? '')) {
      throw new GateError('config', note('zentao.badToken'), FOR_THE_USER);
    }
    this.signInId = sha256(this.#token ?? '').slice(0, 8);
    this.#oneAtATime = this.#token ? limitFor(host, this.#token) : pLimit(1);
  }

  /** Whom we sign in as. Only ZenTao knows whose a given token is. */
  account(): string | undefined {
    if (this.#rejection) throw this.#rejection;
    return this.#login?.account;
  }

  get(call: ApiRequest): Promise<Reply> {
    return this.#login ? this.#spares.read(call) : this.#get(call);
  }

  /** For a read that need not keep its turn with our writes. */
  getAmongMany(call: ApiRequest): Promise<Reply> {
    return this.#login ? this.#spares.readAmongMany(call) : this.#get(call);
  }

  #get(call: ApiRequest): Promise<Reply> {
    return this.#inTurn(async () => {
      const canRenew = this.#login && this.#token;
      let reply = await this.#http.read(call, await this.#headers());
      if (reply.status === 401 && canRenew) {
        this.#token = undefined;
        reply = await this.#http.read(call, await this.#headers());
      }
      if (reply.status === 401) throw new GateError('auth', this.#unauthorised(), FOR_THE_USER);
      // Only now: if any word that an agent offers became a secret, it could blank that word everywhere.
      if (reply.status === 200) this.host.secrets.add('token', this.#token);
      return reply;
    });
  }

  send(call: ApiRequest, options: SendOptions): Promise<Delivery> {
    return this.#inTurn(async () => {
      const headers = await this.#headers().catch((error: Error) => error);
      if (headers instanceof Error) {
        return { kind: 'unsent', reason: note('zentao.noSignIn', { message: noteOf(headers) }) };
      }
      // Without a same-site Referer, ZenTao drops a web form's fields and still says success.
      const referer = call.form && { Referer: `${this.baseUrl}/` };
      return this.#http.write(call, { ...headers, ...referer }, options, (reply) => {
        if (reply.status !== 401) return deliveryOf(call, reply);
        if (!this.#login) return { kind: 'unsent', reason: this.#unauthorised() };
        this.#token = undefined;
        return { kind: 'again', reason: note('zentao.tokenExpired'), waitMs: 0, isTrackersOwn: true };
      });
    });
  }

  /** A token that we signed in for is ours alone; a given one is in every server's settings. */
  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    return this.#oneAtATime(this.#login ? task : () => this.host.inTurn(this.baseUrl, task));
  }

  async #headers(): Promise<Record<string, string>> {
    this.#token ??= await this.#signIn().catch((error) => {
      const isRefusal = error instanceof GateError && !(error instanceof NetworkFault);
      throw isRefusal ? new SignInFailure(error.kind, error.note, error.advice) : error;
    });
    return { Token: this.#token };
  }

  async #signIn(): Promise<string> {
    const token = await this.#newToken();
    this.signInId = randomUUID();
    return token;
  }

  async #newToken(): Promise<string> {
    if (this.#rejection) throw this.#rejection;
    if (!this.#login) throw unconfigured('credentials');
    const reply = await this.#http.once(request('signIn', { body: this.#login }), {});
    const complaint = [200, 400, 401, 403].includes(reply.status) && complaintIn(documentOf(reply));
    // A web server may put its own error page in place of ZenTao's 400.
    const message = complaint || (reply.status === 400 && 'HTTP 400');
    if (message) {
      // The sixth wrong try locks the account, so there is no second one.
      this.#rejection = new GateError(
        'auth',
        note('zentao.passwordRejected', { account: this.#login.account, message }),
        'Only the user can do that, or give you the password for initZentao.',
      );
      throw this.#rejection;
    }
    const { token } = reply.status === 404 ? {} : jsonOf<{ token?: string }>(reply, note('zentao.the.signIn'));
    if (!token) throw new GateError('config', note('zentao.noApi', { baseUrl: this.baseUrl }), FOR_THE_USER);
    this.host.secrets.add('token', token);
    this.host.secrets.add('password', this.#login.password);
    return token;
  }

  #unauthorised() {
    return note(this.#login ? 'zentao.tokenIgnored' : 'zentao.tokenRejected');
  }
}
