import type { Fault } from '../../lib/sandbox/site.ts';
import { itemOf, type Ledger, type Write } from './ledger.ts';
import type { Random } from './random.ts';
import type { WatchedSite } from './watched-site.ts';
import { WHOLE_PLAN } from './work.ts';

/** How likely each trouble is. */
export interface Climate {
  /** For each write. */
  faults: number;
  lag: number;
  plugIn: number;
  /** For each request. */
  colleagues: number;
  badReads: number;
}

export const CALM: Climate = { faults: 0, lag: 0, plugIn: 0, colleagues: 0, badReads: 0 };

/** What differs between real processes and a gateway on a clock of its own. */
export interface Surroundings {
  wait(ms: number): Promise<unknown>;
  /** What a client meets when no reply ever comes. */
  silence: 'hang' | 'reset';
  /** May kill the write's sender. */
  onWrite(write: Write): void;
}

const gateway = (status: number) => ({
  status,
  headers: { 'content-type': 'text/html' },
  body: `<html><body><h1>${status}</h1><hr>gateway</body></html>`,
});

/** Everything that goes wrong between ticketgate and one tracker, and the colleagues who work there. */
export class Weather {
  /** Each one that was drawn, by name. */
  readonly troubles: string[] = [];
  #late: { dueAt: number; isBeforeResend: boolean; id?: string; land(): void }[] = [];
  #outageUntil = 0;

  constructor(
    readonly site: WatchedSite,
    public climate: Climate,
    private readonly ledger: Ledger,
    private readonly random: Random,
    private readonly surroundings: Surroundings,
  ) {
    site.trouble = (write, sending) => this.#trouble(write, sending);
  }

  /** Lands the late writes that are due. */
  async tick(resent?: string): Promise<void> {
    const due = this.#late.filter(
      ({ dueAt, isBeforeResend, id }) => dueAt <= performance.now() || (isBeforeResend && id === resent),
    );
    this.#late = this.#late.filter((late) => !due.includes(late));
    for (const { land } of due) land();
    if (due.length > 0) await this.surroundings.wait(0);
  }

  async clearUp(): Promise<void> {
    this.climate = CALM;
    this.#outageUntil = 0;
    for (const { land } of this.#late.splice(0)) land();
    await this.site.lateWritesLanded();
    this.site.catchUp();
  }

  /** Mostly on the item of the operation that is being sent. */
  async meddle(sending = ''): Promise<void> {
    const card = this.ledger.approvalOf(sending)?.card;
    const isReal = card && !card.target.container && !card.target.createdBy;
    const item = isReal && card.connection.tracker === this.site.work.tracker ? itemOf(card) : undefined;
    this.troubles.push('colleague');
    if (this.random.chance(this.climate.lag)) this.#lag(false);
    await this.site.asColleague(() => this.site.work.meddle(item));
  }

  async #trouble(write: Write | undefined, sending: string | undefined): Promise<Fault | undefined> {
    const { random, climate } = this;
    await this.tick(write && sending);
    if (random.chance(climate.colleagues * (sending ? 1 : 0.2))) await this.meddle(sending);
    if (performance.now() < this.#outageUntil) return { when: 'before', reply: gateway(random.pick([502, 503, 429])) };
    if (!write) return random.chance(climate.badReads) ? this.#badRead(sending) : undefined;

    const mustNotFail = write.approval?.card.plan?.title === WHOLE_PLAN;
    this.site.hasPlugIn = random.chance(climate.plugIn);
    if (random.chance(climate.lag)) this.#lag(!mustNotFail && random.chance(0.1));
    this.surroundings.onWrite(write);
    return random.chance(climate.faults) ? this.#badWrite(sending, mustNotFail) : undefined;
  }

  async #badRead(sending: string | undefined): Promise<Fault | undefined> {
    const trouble = this.random.pick(['outage', 'slow read', 'slow read', 'throttled read', 'failed read']);
    this.troubles.push(trouble);
    if (trouble === 'outage') this.#outageUntil = performance.now() + 500 + this.random.below(4000);
    if (trouble !== 'slow read') return { when: 'before', reply: gateway(trouble === 'throttled read' ? 429 : 503) };
    await this.surroundings.wait(100);
    if (this.climate.colleagues > 0) await this.meddle(sending);
    await this.tick();
    await this.surroundings.wait(1400);
    return undefined;
  }

  #badWrite(id: string | undefined, mustNotFail: boolean): Fault {
    const { random } = this;
    const { silence } = this.surroundings;
    const lost = random.pick<Fault['reply']>(['reset', silence, 'signInPage', gateway(500), gateway(502)]);
    const [name, draw] = random.weighted<[string, () => Fault]>([
      [2, ['lost request', () => ({ when: 'before', reply: lost })]],
      [3, ['lost reply', () => ({ when: 'after', reply: lost })]],
      [3, ['4xx after applying', () => ({ when: 'after', reply: gateway(random.pick([400, 403, 408, 429])) })]],
      [1, ['4xx', () => ({ when: 'before', reply: gateway(random.pick(mustNotFail ? [408, 429] : [400, 408, 429])) })]],
      [3, ['late landing', () => this.#landLate(id, random.pick([silence, gateway(504), gateway(408)]))]],
    ]);
    this.troubles.push(name);
    return draw();
  }

  #landLate(id: string | undefined, reply: Fault['reply']): Fault {
    const isBeforeResend = this.random.chance(0.15);
    const dueAt = performance.now() + (isBeforeResend ? 60_000 : this.random.below(this.random.pick([2000, 10_000])));
    const landsAfter = new Promise<void>((land) => this.#late.push({ dueAt, isBeforeResend, id, land }));
    return { when: 'before', reply, landsAfter };
  }

  /** A long lag outlasts the few seconds for which a write is looked for. */
  #lag(isLong: boolean): void {
    this.troubles.push('lag');
    this.site.lagReads({ ms: isLong ? 7000 : 100 + this.random.below(2000) });
  }
}
