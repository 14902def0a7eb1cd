import { GateError } from '../model/errors.ts';
import type { HttpOptions } from '../model/options.ts';
import type { ApiRequest, Reply } from '../model/request.ts';
import type { Delivery, SendOptions } from '../model/sending.ts';
import type { TrackerHost } from '../model/tracker.ts';
import { chooseTransport } from './choose-transport.ts';
import { note } from './messages.ts';
import { backoffMs, LONGEST_WAIT_MS, retryAfterMs } from './retry.ts';
import { NetworkFault, type Transport, type WireRequest } from './transport.ts';
import { urlOf } from './url.ts';

type Headers = Record<string, string>;

const PASSING_STATUSES = [429, 502, 503, 504];
/** A gateway stopped waiting, and the tracker may still be at work. */
const GAVE_UP_STATUSES = [408, 499];
const PASSING_FAULTS = ['connect', 'reset', 'timeout'];
const MOST_REDIRECTS = 3;
const TELL_THE_USER = 'Only the user can correct that.';
/** An upload gets this much more time for each megabyte, so that a slow link is not taken for a lost reply. */
const UPLOAD_MS_PER_MB = 4000;

/** The one way out to a site. Callers add the credentials, and judge the replies that are the tracker's own. */
export class HttpClient {
  readonly #transport: Transport;

  constructor(
    readonly baseUrl: string,
    private readonly options: HttpOptions,
    private readonly host: Omit<TrackerHost, 'inTurn'>,
  ) {
    this.#transport = chooseTransport(options, host.fetch);
    host.secrets.addFrom(options.network);
  }

  /** For requests that change nothing: passing faults are retried, and redirects within the site followed. */
  async read(request: ApiRequest, headers: Headers): Promise<Reply> {
    const wire = await this.#encode(request, headers, false);
    for (let attempt = 0; ; attempt++) {
      const isLast = attempt >= this.host.retryCount;
      let waitMs = backoffMs(attempt);
      try {
        const reply = await this.#follow(wire);
        waitMs = retryAfterMs(reply, this.host.clock.now()) ?? waitMs;
        if (isLast || !PASSING_STATUSES.includes(reply.status) || waitMs > LONGEST_WAIT_MS) return reply;
      } catch (error) {
        if (isLast || !(error instanceof NetworkFault && PASSING_FAULTS.includes(error.fault))) throw error;
      }
      await this.host.clock.sleep(waitMs);
    }
  }

  /** One exchange with no retry or redirect, for signing in: a repeated wrong password locks accounts. */
  async once(request: ApiRequest, headers: Headers): Promise<Reply> {
    return this.#exchange(await this.#encode(request, headers, true));
  }

  /** Sends a write once. Network faults, 408, 429 and 5xx mean the same on every tracker; `judge` gets the rest. */
  async write(
    request: ApiRequest,
    headers: Headers,
    { upload, writesToCome, notAfter = Number.POSITIVE_INFINITY }: SendOptions,
    judge: (reply: Reply) => Delivery | Promise<Delivery>,
    isOwnThrottle: (reply: Reply) => boolean = () => false,
  ): Promise<Delivery> {
    const { clock } = this.host;
    let reply: Reply;
    try {
      const wire = await this.#encode(request, headers, true, upload);
      if (clock.now() > notAfter) return { kind: 'late' };
      reply = await this.#exchange({ ...wire, writesToCome });
    } catch (error) {
      if (!(error instanceof NetworkFault)) throw error;
      return { kind: error.mayHaveArrived ? 'unknown' : 'unsent', reason: error.note };
    }
    const { status } = reply;
    if (status === 429) {
      const waitMs = retryAfterMs(reply, clock.now());
      return { kind: 'again', reason: note('http.throttled'), waitMs, isTrackersOwn: isOwnThrottle(reply) };
    }
    if (GAVE_UP_STATUSES.includes(status)) return { kind: 'doubtful', reason: note('http.serverError', { status }) };
    return status >= 500 ? { kind: 'unknown', reason: note('http.serverError', { status }) } : judge(reply);
  }

  async #follow(wire: WireRequest): Promise<Reply> {
    let { url } = wire;
    for (let hops = 0; ; hops++) {
      const reply = await this.#exchange({ ...wire, url });
      const { location } = reply.headers;
      if (!isRedirect(reply) || !location || !URL.canParse(location, url.href)) return reply;
      url = new URL(location, url);
      if (!url.href.startsWith(`${this.baseUrl}/`)) {
        const reason = note('http.redirectsAway', { site: this.baseUrl, target: url.origin + url.pathname });
        throw new GateError('config', reason, TELL_THE_USER);
      }
      if (wire.method !== 'GET' || hops === MOST_REDIRECTS) return reply;
    }
  }

  async #exchange(wire: WireRequest): Promise<Reply> {
    const reply = await this.#transport(wire);
    this.host.logger.debug(`${wire.method} ${wire.url.pathname} ${reply.status}`);
    return reply;
  }

  async #encode(request: ApiRequest, headers: Headers, isWrite: boolean, upload?: Uint8Array): Promise<WireRequest> {
    const { type, body } = await encodeBody(request, upload);
    return {
      method: request.method,
      url: new URL(urlOf(this.baseUrl, request)),
      headers: sendable({
        Accept: 'application/json',
        // Jira refuses a POST from a browser-like agent, and some firewalls a library's default one.
        'User-Agent': 'ticketgate',
        ...this.options.network?.headers,
        ...(type && { 'Content-Type': type }),
        ...headers,
      }),
      body,
      timeoutMs: this.host.requestTimeoutMs + Math.floor((upload?.length ?? 0) / 2 ** 20) * UPLOAD_MS_PER_MB,
      isWrite,
    };
  }
}

export function isRedirect(reply: Reply): boolean {
  return reply.status >= 300 && reply.status < 400;
}

/** Of two spellings of one name the later wins, as it would not in every transport. */
function sendable(headers: Headers): Headers {
  const entries = Object.entries(headers);
  const [broken] = entries.find(([name, value]) => !/^[\w-]+$/.test(name) || /[^\t -~]/.test(value)) ?? [];
  if (broken !== undefined) {
    throw new GateError('config', note('http.unsendableHeader', { header: broken }), TELL_THE_USER);
  }
  return Object.fromEntries(new Map(entries.map((entry) => [entry[0].toLowerCase(), entry])).values());
}

async function encodeBody(request: ApiRequest, bytes?: Uint8Array): Promise<{ type?: string; body?: Uint8Array }> {
  if (request.upload && bytes) {
    const { field, name, mediaType } = request.upload;
    const parts = new FormData();
    for (const [key, value] of Object.entries(request.form ?? {})) parts.set(key, value);
    parts.set(field, new Blob([bytes], { type: mediaType }), name);
    const encoded = new Response(parts);
    return { type: encoded.headers.get('content-type') ?? '', body: new Uint8Array(await encoded.arrayBuffer()) };
  }
  if (request.form) {
    return {
      type: 'application/x-www-form-urlencoded',
      body: Buffer.from(new URLSearchParams(request.form).toString()),
    };
  }
  return request.body === undefined
    ? {}
    : { type: 'application/json', body: Buffer.from(JSON.stringify(request.body)) };
}
