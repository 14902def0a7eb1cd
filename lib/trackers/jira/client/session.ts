import { request } from '../../../../generated/jira/client.ts';
import { HttpClient, isRedirect } from '../../../http/http-client.ts';
import { note as httpNote } from '../../../http/messages.ts';
import { siteUrl } from '../../../http/site-url.ts';
import type { Clock } from '../../../model/clock.ts';
import { GateError } from '../../../model/errors.ts';
import { once } from '../../../model/once.ts';
import type { ApiRequest, Reply } from '../../../model/request.ts';
import type { Delivery, SendOptions } from '../../../model/sending.ts';
import type { TrackerHost } from '../../../model/tracker.ts';
import { note } from '../messages.ts';
import type { JiraOptions } from '../site-options.ts';
import { complaintOf, failureOf, isOwnThrottle, isValidationError, jsonOf } from './replies.ts';
import type { User } from './types.ts';

const MYSELF = request('getMyself', {});
/** After a longer pause the password may have changed. */
const TRUSTED_MS = 10_000;
const MAKING_ENDPOINTS = ['createIssue', 'addComment', 'addWorklog', 'addAttachment', 'createVersion', 'createSprint'];
const SIGN_IN_FAILURE = /AUTHENTICATED_FAILED|AUTHENTICATION_DENIED/;

/** One account's dealings with a site. It makes sure that every reply was given to that account. */
export class Session {
  readonly baseUrl: string;
  readonly #http: HttpClient;
  readonly #clock: Clock;
  readonly #headers: Record<string, string>;
  /** Set when signing in with a password. */
  readonly #username: string | undefined;
  readonly #tokenOwner = once(() => this.#askWhoWeAre());
  #acceptedAt = 0;
  #rejection?: GateError;
  #trial?: Promise<unknown>;
  #asking?: Promise<string>;

  constructor({ baseUrl, token, username, password, network }: JiraOptions, host: TrackerHost) {
    if (!baseUrl || !(token || (username && password))) {
      throw new GateError('config', note(baseUrl ? 'jira.noCredentials' : 'jira.noUrl'), 'Only the user can do that.');
    }
    this.baseUrl = siteUrl(baseUrl, 'JIRA_URL').replace(/\/rest\/api\/(2|latest)$/, '');
    this.#http = new HttpClient(this.baseUrl, { network }, host);
    this.#clock = host.clock;
    this.#username = token ? undefined : username;
    const credential = token || Buffer.from(`${username}:${password}`).toString('base64');
    host.secrets.add('token', credential);
    this.#headers = { Authorization: `${token ? 'Bearer' : 'Basic'} ${credential}` };
  }

  async login(): Promise<string> {
    if (this.#rejection) throw this.#rejection;
    return this.#username ?? this.#tokenOwner();
  }

  /** Unless a password has just been accepted, it goes out with one request first: failures bring up the CAPTCHA. */
  async get(request: ApiRequest): Promise<Reply> {
    while (this.#trial) await this.#trial;
    if (this.#rejection) throw this.#rejection;
    const reading = this.#read(request);
    if (!this.#username || this.#isTrusted) return reading;
    this.#trial = reading
      .catch((error) => {
        if (error.kind === 'network') throw error;
      })
      .finally(() => (this.#trial = undefined));
    await this.#trial;
    return reading;
  }

  async send(request: ApiRequest, options: SendOptions): Promise<Delivery> {
    if (this.#rejection) return { kind: 'unsent', reason: this.#rejection.note };
    const headers = { ...this.#headers, ...(options.upload && { 'X-Atlassian-Token': 'no-check' }) };
    return this.#http.write(request, headers, options, (reply) => this.#judge(request, reply), isOwnThrottle);
  }

  get #isTrusted(): boolean {
    return this.#clock.now() - this.#acceptedAt < TRUSTED_MS;
  }

  async #judge({ endpoint }: ApiRequest, reply: Reply): Promise<Delivery> {
    const { status } = reply;
    // A 207 reports the issues that could not be ranked.
    if (status >= 400 || status === 207) {
      // Jira also answers 401 to a missing permission, and 404 to a token that has expired.
      const doubt: GateError | undefined = await this.#assertSignedIn(reply).catch((error) => error);
      if (doubt?.kind === 'auth' && isForStranger(reply)) return { kind: 'unsent', reason: doubt.note };
      const message = complaintOf(reply);
      return isValidationError(reply)
        ? { kind: 'refused', reason: note('jira.refused', { status, message }) }
        : {
            kind: 'acknowledged',
            receipt: { message: message.startsWith('HTTP ') ? message : `HTTP ${status}: ${message}` },
          };
    }
    const body = jsonOf<{ id?: string } | { id?: string }[]>(reply);
    if (isRedirect(reply) || (reply.bytes.length > 0 && body === undefined)) {
      return { kind: 'unknown', reason: httpNote('http.signInPage', { status }) };
    }
    const id = MAKING_ENDPOINTS.includes(endpoint) ? [body].flat()[0]?.id?.toString() : undefined;
    return { kind: 'acknowledged', receipt: { id } };
  }

  async #read(request: ApiRequest): Promise<Reply> {
    const reply = await this.#http.read(request, this.#headers);
    if (reply.status === 429 || reply.status >= 500) return reply;
    if (request.endpoint === MYSELF.endpoint) this.#loginIn(reply);
    // Most issues have no web link, and the issue that is read beside them shows who we are.
    else await this.#assertSignedIn(reply, request.endpoint === 'getWebLinks');
    return reply;
  }

  /**
   * A bad token is served as anonymous, with empty lists. Where a proxy strips the user header, we have to ask, unless
   * we have just done so and the reply has something in it.
   */
  async #assertSignedIn(reply: Reply, mayBeEmpty = false): Promise<void> {
    this.#assertPasswordTaken(reply);
    const user = reply.headers['x-ausername'];
    if (user && user !== 'anonymous') this.#acceptedAt = this.#clock.now();
    else if (user || !this.#isTrusted || !(mayBeEmpty || showsSomething(reply))) await this.#askWhoWeAre();
    if (user !== 'anonymous') return;
    throw new GateError('denied', note('jira.anonymous'));
  }

  #askWhoWeAre(): Promise<string> {
    this.#asking ??= this.#http
      .read(MYSELF, this.#headers)
      .then((reply) => this.#loginIn(reply))
      .finally(() => (this.#asking = undefined));
    return this.#asking;
  }

  #loginIn(reply: Reply): string {
    if (reply.status === 401 || reply.status === 403) throw this.#reject(reply);
    if (reply.status === 404) {
      throw new GateError('config', note('jira.noApi', { url: this.baseUrl }), 'Only the user can do that.');
    }
    const login = reply.status === 200 && jsonOf<User>(reply)?.name;
    if (!login && jsonOf<{ accountId?: string }>(reply)?.accountId) {
      throw new GateError('config', note('jira.cloud', { url: this.baseUrl }));
    }
    if (!login) throw failureOf(reply);
    this.#acceptedAt = this.#clock.now();
    return login;
  }

  #assertPasswordTaken(reply: Reply): void {
    if (!this.#username || (reply.status !== 401 && reply.status !== 403)) return;
    // A bare 403 may be a proxy's, about this path alone. It counts towards no CAPTCHA, so `myself` can be asked.
    const isUnexplained = reply.status === 401 && this.#acceptedAt === 0 && !reply.headers['x-ausername'];
    if (isUnexplained || SIGN_IN_FAILURE.test(`${reply.headers['x-seraph-loginreason']} ${reply.bytes}`)) {
      throw this.#reject(reply);
    }
  }

  /** A token can be tried again at no cost. A password never is. */
  #reject(reply: Reply): GateError {
    if (!this.#username) {
      return new GateError(
        'auth',
        note('jira.tokenRejected'),
        'The user should set a new JIRA_PERSONAL_TOKEN. Tokens need Jira 8.14.',
      );
    }
    const isLocked = reply.headers['x-authentication-denied-reason'] || reply.bytes.includes('AUTHENTICATION_DENIED');
    const remedy = isLocked
      ? ''
      : reply.status === 403
        ? ` Jira said: ${complaintOf(reply)} The user should set JIRA_PERSONAL_TOKEN instead.`
        : ' The user should correct JIRA_USERNAME and JIRA_PASSWORD.';
    this.#rejection = new GateError(
      'auth',
      note(isLocked ? 'jira.captcha' : 'jira.passwordRejected', { account: this.#username }),
      `The password will not be tried again.${remedy}`,
    );
    return this.#rejection;
  }
}

/** What Jira says to a write that nobody signed. Any other reply may have come before the credentials lapsed. */
function isForStranger(reply: Reply): boolean {
  return (
    [401, 403, 404].includes(reply.status) || reply.headers['x-ausername'] === 'anonymous' || isValidationError(reply)
  );
}

function showsSomething(reply: Reply): boolean {
  const body = reply.status === 200 ? jsonOf<{ length?: number; issues?: unknown[] }>(reply) : undefined;
  return body !== undefined && (body.issues ?? body).length !== 0;
}
