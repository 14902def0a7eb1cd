import pLimit from 'p-limit';
import type { ReadEndpoint } from '../../../../generated/zentao/client.ts';
import type { ApiRequest, Reply } from '../../../model/request.ts';

/** What a report asks once for each product, project or task. */
const MANY_AT_ONCE: string[] = [
  'listProductBugs',
  'listProductStories',
  'getBugOptions',
  'getProduct',
  'listProductProjects',
  'listExecutions',
  'listExecutionTasks',
  'listProjectBuilds',
  'listExecutionCases',
  'listEfforts',
] satisfies ReadEndpoint[];

const MOST_SPARES = 3;
/** For the hundreds of reads of a large plan: eight at once, which is all that the transport allows. */
const VERY_LONG_QUEUE = { reads: 60, spares: 7 };
/** A sign-in is a request too, and a row in the site's log. A short queue is not worth one. */
const LONG_QUEUE = 12;

interface Ways {
  withOwnToken(call: ApiRequest): Promise<Reply>;
  withSpare(call: ApiRequest, token: string): Promise<Reply>;
  signIn(): Promise<string>;
}

/** One token takes one request at a time, so a long queue of reads gets further tokens to share it. */
export class SpareTokens {
  readonly #limit = pLimit(1);
  readonly #idle: string[] = [];
  #maySignIn = true;

  constructor(private readonly ways: Ways) {}

  read(call: ApiRequest): Promise<Reply> {
    return MANY_AT_ONCE.includes(call.endpoint) ? this.readAmongMany(call) : this.ways.withOwnToken(call);
  }

  readAmongMany(call: ApiRequest): Promise<Reply> {
    return this.#limit(() => {
      void this.#addIfNeeded();
      return this.#read(call);
    });
  }

  async #read(call: ApiRequest): Promise<Reply> {
    const token = this.#idle.pop();
    if (!token) return this.ways.withOwnToken(call);
    let hasExpired = false;
    try {
      const reply = await this.ways.withSpare(call, token);
      hasExpired = reply.status === 401;
      return hasExpired ? await this.ways.withOwnToken(call) : reply;
    } finally {
      if (hasExpired) this.#limit.concurrency--;
      else this.#idle.push(token);
    }
  }

  /** One sign-in at a time, and none after a failure: failures can lock the account. */
  async #addIfNeeded(): Promise<void> {
    const { pendingCount, concurrency } = this.#limit;
    const most = pendingCount < VERY_LONG_QUEUE.reads ? MOST_SPARES : VERY_LONG_QUEUE.spares;
    if (!this.#maySignIn || pendingCount < LONG_QUEUE || concurrency > most) return;
    this.#maySignIn = false;
    const token = await this.ways.signIn().catch(() => undefined);
    if (!token) return;
    this.#idle.push(token);
    this.#maySignIn = true;
    this.#limit.concurrency++;
  }
}
