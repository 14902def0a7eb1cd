import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveOnLoopback } from '../../bin/demo/loopback.ts';
import type { Card } from '../../lib/index.ts';
import { jiraAccount, jiraColleague, zentaoAccount } from '../../lib/sandbox/index.ts';
import { openReviewLink, ReviewApiError } from '../harness/review-client.ts';
import { BUILT_SERVER, startServerProcess } from '../harness/server-process.ts';
import { Agent } from './agent.ts';
import { audit } from './audit.ts';
import { JiraWork } from './jira-work.ts';
import { Ledger, type Write } from './ledger.ts';
import { type Random, seededRandom } from './random.ts';
import { type ReviewClient, Reviewer } from './reviewer.ts';
import { watchSenders } from './senders.ts';
import { WatchedSite } from './watched-site.ts';
import { type Climate, Weather } from './weather.ts';
import { WHOLE_PLAN, type Work } from './work.ts';
import { ZentaoWork } from './zentao-work.ts';

/** Three MCP clients: two share a Jira account, and two a ZenTao one. */
const SEATS = [
  { jira: jiraAccount, zentao: true },
  { jira: jiraAccount, zentao: false },
  { jira: jiraColleague, zentao: true },
];
const CLIMATE: Climate = { faults: 0.15, lag: 0.1, plugIn: 0.3, colleagues: 0.02, badReads: 0.005 };
/** Some servers must outlive the few seconds for which a write is looked for. */
const LONGEST_LIVES_MS = [2500, 2500, 2500, 2500, 9000];
/** With more than this unfinished, agents wait. */
const BACKLOG = 10;
const KILLS_PER_WHOLE_PLAN = 60;
const CALM_DOWN_MS = 300_000;

type Server = Awaited<ReturnType<typeof startServerProcess>>;

/** One server, with its agents and the person at its page. */
interface Desk {
  agents: Agent[];
  review: ReviewClient;
  reviewer: Reviewer;
}

/** Real servers on one data directory, killed at random while the network fails around their writes. */
export class Storm {
  readonly tally = { kills: 0, killsDuringWrites: 0, killsDuringWholePlans: 0 };
  readonly #ledger = new Ledger();
  readonly #alive = new Map<number, Server>();
  readonly #random: Random;
  readonly #watch: ReturnType<typeof watchSenders>;
  readonly #weathers: Weather[];
  #origins: string[] = [];
  #wholePlans = 0;

  constructor(
    private readonly directory: string,
    private readonly options: { kills: number; seed: number; script?: string },
  ) {
    const random = seededRandom(options.seed);
    this.#random = random;
    this.#watch = watchSenders(join(directory, 'data'));
    const onWrite = (write: Write) => this.#mayKillSenderOf(write);
    this.#weathers = [new JiraWork(random, 6), new ZentaoWork(random)].map((work: Work) => {
      const site = new WatchedSite(work, this.#ledger, this.#watch.senders, 500);
      site.latencyMs = 5;
      return new Weather(site, CLIMATE, this.#ledger, random, { wait: sleep, silence: 'hang', onWrite });
    });
  }

  async run() {
    const listeners = await Promise.all(this.#weathers.map(({ site }) => serveOnLoopback(site)));
    this.#origins = listeners.map(({ origin }) => origin);
    try {
      await Promise.all(SEATS.map((_, seat) => this.#liveAndDie(seat)));
      const cards = await this.#calmDown();
      const troubles = this.#weathers.flatMap(({ troubles }) => troubles);
      return { ...this.tally, ledger: this.#ledger, cards, troubles, findings: audit(this.#ledger, cards) };
    } finally {
      await Promise.all([...this.#alive.values(), ...listeners].map((running) => running.close()));
      this.#watch.close();
    }
  }

  get #isRaging(): boolean {
    return this.tally.kills < this.options.kills;
  }

  async #liveAndDie(seat: number): Promise<void> {
    while (this.#isRaging) {
      const server = await this.#start(seat);
      const isAlive = () => this.#alive.get(seat) === server;
      let timer: NodeJS.Timeout | undefined;
      try {
        const desk = await this.#deskAt(seat, server);
        timer = setTimeout(() => this.#kill(seat), this.#random.below(this.#random.pick(LONGEST_LIVES_MS)));
        while (isAlive() && this.#isRaging) {
          await this.#work(desk);
          await sleep(100);
        }
      } catch (error) {
        if (isAlive() || error instanceof ReviewApiError) throw error;
      }
      clearTimeout(timer);
      await server.close();
    }
  }

  async #work({ agents, review, reviewer }: Desk): Promise<void> {
    const random = this.#random;
    const { queue, execution } = await review.state();
    if (execution.some(({ state }) => state === 'indeterminate')) await reviewer.judge();
    if (execution.some(({ state }) => state === 'held')) await reviewer.release();
    if (this.tally.kills >= this.#wholePlans * KILLS_PER_WHOLE_PLAN) {
      for (const agent of agents) await agent.planWhole();
      this.#wholePlans++;
      for (const { site } of this.#weathers) await site.asColleague(() => site.work.moveOn());
    }
    if ([...queue, ...execution].filter(({ plan }) => plan?.title !== WHOLE_PLAN).length < BACKLOG) {
      const { items: finished } = await review.history({ pageSize: 6 });
      for (let count = 0; count < 2; count++) await random.pick(agents).act(queue, finished);
    }
    if (random.chance(0.2)) await reviewer.correct();
    if (random.chance(0.05)) await reviewer.dismissRetracted();
    if (random.chance(0.05)) await random.pick(this.#weathers).meddle();
    if (random.chance(0.3)) await reviewer.approve(random.pick([0.8, 1]));
  }

  /** From before the tracker acts until after the read-back has begun. */
  #mayKillSenderOf({ visit, approval }: Write): void {
    if (!this.#random.chance(0.15)) return;
    setTimeout(() => {
      if (!this.#kill(Number(visit.headers['x-seat']))) return;
      this.tally.killsDuringWrites++;
      if (approval?.card.plan?.title === WHOLE_PLAN) this.tally.killsDuringWholePlans++;
    }, this.#random.below(15));
  }

  #kill(seat: number): boolean {
    const server = this.#alive.get(seat);
    if (!server || !this.#isRaging) return false;
    this.#alive.delete(seat);
    this.tally.kills++;
    return process.kill(server.pid, 'SIGKILL');
  }

  /** With the faults over, people finish what is left. Returns every operation as it ended. */
  async #calmDown(): Promise<Card[]> {
    for (const weather of this.#weathers) await weather.clearUp();
    const desks: Desk[] = [];
    for (const seat of SEATS.keys()) {
      const desk = await this.#deskAt(seat, await this.#start(seat));
      desks.push(desk);
      // A last rush on slow trackers, so that all three compete to send however short the run was.
      for (let count = 0; count < 10; count++) await this.#random.pick(desk.agents).act([], []);
    }
    for (const { site } of this.#weathers) site.trouble = (write) => sleep(write ? 300 : 0, undefined);

    for (const deadline = Date.now() + CALM_DOWN_MS; ; await sleep(50)) {
      const { review, reviewer } = this.#random.pick(desks);
      const { queue, execution } = await review.state();
      if (queue.length + execution.length === 0 || Date.now() > deadline)
        return [...queue, ...execution, ...(await historyAt(review))];
      await reviewer.finishSome();
    }
  }

  async #deskAt(seat: number, server: Server): Promise<Desk> {
    const { tools } = await server.client.listTools();
    const works = this.#weathers.map(({ site }) => site.work).slice(0, SEATS[seat]?.zentao ? 2 : 1);
    const hasPlans = tools.some(({ name }) => name === works[0]?.tools.plan);
    const review = await openReviewLink(await server.reviewLink());
    return {
      agents: works.map((work) => new Agent(work, server.callTool, this.#ledger, this.#random, hasPlans)),
      review,
      reviewer: new Reviewer(review, this.#ledger, this.#random, hasPlans),
    };
  }

  async #start(seat: number): Promise<Server> {
    const [JIRA_URL = '', ZENTAO_BASE_URL = ''] = this.#origins;
    const { jira = jiraAccount, zentao } = SEATS[seat] ?? {};
    const header = `X-Seat: ${seat}`;
    const env = {
      ...{ TICKETGATE_DATA_DIR: join(this.directory, 'data'), REQUEST_TIMEOUT_MS: '2000' },
      ...{ JIRA_URL, JIRA_PERSONAL_TOKEN: jira.token, JIRA_HEADERS: header },
      ...(zentao && {
        ZENTAO_BASE_URL,
        ZENTAO_ACCOUNT: zentaoAccount.account,
        ZENTAO_PASSWORD: zentaoAccount.password,
        ZENTAO_HEADERS: header,
      }),
    };
    const command = [process.execPath, this.options.script ?? BUILT_SERVER];
    const server = await startServerProcess({ home: join(this.directory, `seat${seat}`), env, command });
    this.#alive.set(seat, server);
    return server;
  }
}

async function historyAt(review: ReviewClient): Promise<Card[]> {
  const cards: Card[] = [];
  for (let page = 1; ; page++) {
    const { items } = await review.history({ page, pageSize: 200 });
    if (items.length === 0) return cards;
    cards.push(...items);
  }
}
