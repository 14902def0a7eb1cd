import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveOnLoopback } from '../../bin/demo/loopback.ts';
import type { Card } from '../../lib/index.ts';
import { JiraStandIn, jiraAccount, jiraColleague } from '../../lib/sandbox/jira/index.ts';
import { type Fault, Site, type Visit } from '../../lib/sandbox/site.ts';
import type { DemoCall } from '../../lib/sandbox/stand-in.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { openReviewLink, ReviewApiError } from '../harness/review-client.ts';
import { startServerProcess } from '../harness/server-process.ts';
import { JIRA_WRITES, keyCreatedWith, summaryBehind } from './jira-work.ts';
import { Ledger } from './ledger.ts';
import { type Random, seededRandom } from './random.ts';
import { type ReviewClient, Reviewer } from './reviewer.ts';
import { bugCreatedWith, ZENTAO_WRITES } from './zentao-work.ts';

/** Three MCP clients: two share a Jira account, and two a ZenTao one. */
const SEATS = [
  { jira: jiraAccount, zentao: true },
  { jira: jiraAccount, zentao: false },
  { jira: jiraColleague, zentao: true },
];
const FAULTS: Fault['reply'][] = ['reset', 'hang', 'signInPage', { status: 500 }, { status: 502 }, { status: 429 }];
const LONGEST_LIFE_MS = 2500;
const CALM_DOWN_MS = 180_000;

type Server = Awaited<ReturnType<typeof startServerProcess>>;

/** Real servers on one data directory, killed at random while the network fails around their writes. */
export class Storm {
  readonly tally = { kills: 0, killsDuringWrites: 0, faults: 0 };
  readonly #jira = new Site(new JiraStandIn());
  readonly #zentao = new Site(new ZentaoStandIn());
  readonly #ledger = new Ledger([this.#jira, this.#zentao], (visit) => summaryBehind(this.#jira.tracker, visit));
  readonly #alive = new Map<number, Server>();
  readonly #random: Random;
  readonly #reviewer: Reviewer;
  #origins: string[] = [];

  constructor(
    private readonly directory: string,
    private readonly kills: number,
    seed: number,
  ) {
    this.#random = seededRandom(seed);
    const createdKey = (mark: string) =>
      keyCreatedWith(this.#jira.tracker, mark) ?? bugCreatedWith(this.#zentao.tracker, mark);
    this.#reviewer = new Reviewer(this.#ledger, this.#random, createdKey);
  }

  async run() {
    const sites = [this.#jira, this.#zentao];
    const listeners = await Promise.all(sites.map((site) => serveOnLoopback(site)));
    this.#origins = listeners.map(({ origin }) => origin);
    try {
      for (const site of sites) Object.assign(site, { latencyMs: 5, faultFor: (visit: Visit) => this.#trouble(visit) });
      await Promise.all(SEATS.map((_, seat) => this.#liveAndDie(seat)));
      for (const site of sites) site.faultFor = () => undefined;
      const cards = await this.#calmDown();
      const { bugs, tasks } = this.#zentao.tracker;
      const findings = this.#ledger.audit(cards, JSON.stringify([this.#jira.tracker.issues, [...bugs], [...tasks]]));
      // Work that can never be brought to an end is lost as well.
      findings.lost.push(...cards.filter((card) => !card.finishedAt).map(({ id }) => id));
      return {
        ...this.tally,
        writes: this.#ledger.writes.length,
        cards,
        findings,
        suggestions: [...this.#reviewer.suggestions.values()],
      };
    } finally {
      await Promise.all([...this.#alive.values(), ...listeners].map((running) => running.close()));
    }
  }

  async #liveAndDie(seat: number): Promise<void> {
    while (this.tally.kills < this.kills) {
      const server = await this.#start(seat);
      const isAlive = () => this.#alive.get(seat) === server;
      const timer = setTimeout(() => this.#kill(seat), this.#random.below(LONGEST_LIFE_MS));
      try {
        await this.#propose(seat, server);
        const review = await openReviewLink(await server.reviewLink());
        while (isAlive() && this.tally.kills < this.kills) {
          if (!(await this.#reviewer.attend(review)) || this.#random.chance(0.1)) await this.#propose(seat, server);
          await sleep(100);
        }
      } catch (error) {
        if (isAlive() || error instanceof ReviewApiError) throw error;
      }
      clearTimeout(timer);
      await server.close();
    }
  }

  async #propose(seat: number, server: Server): Promise<void> {
    const proposal = this.#ledger.propose();
    const { tool, args }: DemoCall =
      SEATS[seat]?.zentao && this.#random.chance(0.5)
        ? this.#random.pick(ZENTAO_WRITES)(this.#zentao.tracker, proposal.mark)
        : this.#random.pick(JIRA_WRITES)(this.#random.pick(['SHOP-1', 'SHOP-2', 'SHOP-3', 'OPS-1']), proposal.mark);
    const [reply] = (await server.callTool(tool, args)).content;
    const { operation_id, kind, error } = JSON.parse(reply?.type === 'text' ? reply.text : '');
    if (kind && kind !== 'network' && kind !== 'tracker') throw new Error(`${tool}: ${error}`);
    proposal.id = operation_id;
  }

  #trouble(visit: Visit): Fault | undefined {
    const random = this.#random;
    if (!visit.isWrite) return random.chance(0.01) ? { when: 'before', reply: { status: 503 } } : undefined;
    if (random.chance(0.2)) {
      const seat = Number(visit.headers['x-seat']);
      // From before the tracker acts until after the read-back has begun.
      setTimeout(() => this.#kill(seat) && this.tally.killsDuringWrites++, random.below(15));
      return undefined;
    }
    if (!random.chance(0.2)) return undefined;
    this.tally.faults++;
    const reply = random.pick(FAULTS);
    if (typeof reply === 'string' || reply.status !== 429)
      return { when: random.pick(['before', 'after'] as const), reply };
    this.#ledger.throttled.add(visit);
    return { when: 'before', reply };
  }

  #kill(seat: number): boolean {
    const server = this.#alive.get(seat);
    if (!server || this.tally.kills >= this.kills) return false;
    this.#alive.delete(seat);
    this.tally.kills++;
    return process.kill(server.pid, 'SIGKILL');
  }

  /** With the faults over, people finish what is left. Returns every operation as it ended. */
  async #calmDown(): Promise<Card[]> {
    const reviews: ReviewClient[] = [];
    for (const seat of SEATS.keys()) {
      const server = await this.#start(seat);
      reviews.push(await openReviewLink(await server.reviewLink()));
      // A last rush on slow trackers, so that all three compete to send however short the run was.
      for (let count = 0; count < 10; count++) await this.#propose(seat, server);
    }
    for (const site of [this.#jira, this.#zentao]) site.faultFor = (visit) => sleep(visit.isWrite ? 300 : 0, undefined);
    const deadline = Date.now() + CALM_DOWN_MS;
    while (Date.now() < deadline && (await this.#reviewer.attend(this.#random.pick(reviews)))) await sleep(50);

    const review = this.#random.pick(reviews);
    const { queue, execution } = await review.state();
    const cards = [...queue, ...execution];
    for (let page = 1; ; page++) {
      const { items } = await review.history({ page, pageSize: 200 });
      if (items.length === 0) return cards;
      cards.push(...items);
    }
  }

  async #start(seat: number): Promise<Server> {
    const [JIRA_URL = '', ZENTAO_BASE_URL = ''] = this.#origins;
    const { jira = jiraAccount, zentao } = SEATS[seat] ?? {};
    const header = `X-Seat: ${seat}`;
    const env = {
      ...{ TICKETGATE_DATA_DIR: join(this.directory, 'data'), REQUEST_TIMEOUT_MS: '1000' },
      ...{ JIRA_URL, JIRA_PERSONAL_TOKEN: jira.token, JIRA_HEADERS: header },
      ...(zentao && {
        ZENTAO_BASE_URL,
        ZENTAO_ACCOUNT: zentaoAccount.account,
        ZENTAO_PASSWORD: zentaoAccount.password,
        ZENTAO_HEADERS: header,
      }),
    };
    const server = await startServerProcess({ home: join(this.directory, `seat${seat}`), env });
    this.#alive.set(seat, server);
    return server;
  }
}
