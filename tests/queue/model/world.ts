import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';
import { createGateway } from '../../../lib/index.ts';
import { jiraAccount, zentaoAccount } from '../../../lib/sandbox/index.ts';
import { openSqlite } from '../../../lib/store/sqlite.ts';
import { Agent } from '../../../scripts/chaos/agent.ts';
import { JiraWork } from '../../../scripts/chaos/jira-work.ts';
import { Ledger } from '../../../scripts/chaos/ledger.ts';
import { Reviewer } from '../../../scripts/chaos/reviewer.ts';
import { watchSenders } from '../../../scripts/chaos/senders.ts';
import { WatchedSite } from '../../../scripts/chaos/watched-site.ts';
import { Weather } from '../../../scripts/chaos/weather.ts';
import { ZentaoWork } from '../../../scripts/chaos/zentao-work.ts';
import { tempDir } from '../../support/gateway.ts';

const REQUEST_MS = 30;
const BASE_URL = 'https://tracker.test';

/** Time passes only when something waits, so a run is quick and follows from its seed. Needs fake timers. */
export async function wait(ms) {
  vi.advanceTimersByTime(ms);
  for (let turns = 0; turns < 3; turns++) await nextTurn();
}

/** A gateway and one tracker, with an agent, a reviewer and colleagues. */
export class World {
  ledger = new Ledger();
  /** How likely it is that the gateway dies as a write leaves. */
  crashes = 0;
  #directory = tempDir();
  #starts = 0;
  #closings = [];

  constructor(tracker, random, climate) {
    this.random = random;
    this.work = tracker === 'jira' ? new JiraWork(random, 2) : new ZentaoWork(random, random.pick(['22.4', '18.10']));
    this.site = new WatchedSite(this.work, this.ledger, () => this.watch.senders());
    const onWrite = () => random.chance(this.crashes) && this.crash();
    this.weather = new Weather(this.site, climate, this.ledger, random, { wait, silence: 'reset', onWrite });
    this.#start(this.#nextDirectory());
  }

  /** Goes on from the files as they are at this instant, which is what a killed process leaves. */
  crash() {
    const [dying, copy] = [this.gate, this.#nextDirectory()];
    cpSync(this.dataDir, copy, { recursive: true, filter: (path) => !path.endsWith('-shm') });
    this.#start(copy);
    this.#closings.push(dying.close());
  }

  async restart() {
    await this.gate.close();
    this.#start(this.dataDir);
  }

  /** Alters a queued request behind the engine's back. */
  async tamper(card) {
    const db = openSqlite(join(this.dataDir, 'operations.sqlite3'), 5000);
    const change = "json_set(content, '$.steps[0].request.query.tampered', 1)";
    db.prepare(`UPDATE plans SET content = ${change} WHERE digest = ?`).run(card.digest);
    db.close();
  }

  /** Until nothing is being sent. */
  async settle() {
    for (let turns = 0; turns < 5000; turns++) {
      const { execution } = await this.gate.review.state();
      const isSending = execution.some(({ state }) => state === 'executing');
      if (!isSending && !execution.some(({ state }) => state === 'staged')) return;
      await wait(isSending && turns % 200 < 199 ? 0 : 200);
    }
    throw new Error('Approved work is never sent.');
  }

  async cards() {
    const { queue, execution } = await this.gate.review.state();
    return [...queue, ...execution, ...(await this.gate.review.history({ pageSize: 200 })).items];
  }

  /** Gives the files that hold a credential. */
  async close() {
    await Promise.all([this.gate.close(), ...this.#closings]);
    this.watch.close();
    const leaks = readdirSync(this.dataDir).filter((file) =>
      [jiraAccount.token, zentaoAccount.password].some((secret) =>
        readFileSync(join(this.dataDir, file)).includes(secret),
      ),
    );
    rmSync(this.#directory, { recursive: true });
    return leaks;
  }

  #nextDirectory() {
    return join(this.#directory, `data${this.#starts++}`);
  }

  #start(dataDir) {
    const fetch = async (url, init) => {
      await wait(gate === this.gate ? REQUEST_MS : 0);
      const response = gate === this.gate && (await this.site.fetch(new Request(url, init)));
      if (!response || response.type === 'error') throw new TypeError('fetch failed');
      return response;
    };
    const clock = { now: () => Date.now(), sleep: (ms) => wait(gate === this.gate ? ms : 0) };
    const account = this.work.tracker === 'jira' ? { token: jiraAccount.token } : zentaoAccount;
    const gate = createGateway({ dataDir, fetch, clock, [this.work.tracker]: { baseUrl: BASE_URL, ...account } });
    this.watch?.close();
    Object.assign(this, { gate, dataDir, watch: watchSenders(dataDir) });
    this.agent = new Agent(this.work, gate.agent.callTool, this.ledger, this.random);
    this.reviewer = new Reviewer(gate.review, this.ledger, this.random);
  }
}
