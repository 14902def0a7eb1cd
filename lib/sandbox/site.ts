import { setTimeout as sleep } from 'node:timers/promises';
import { type Fault, spoil } from './fault.ts';
import { type Lag, Replicas } from './replicas.ts';
import type { StandIn } from './stand-in.ts';

export type { Fault, Lag };

/** One line of a site's request log. */
export interface Visit {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body: Buffer;
  isWrite: boolean;
  /** Whether the stand-in got to handle it. */
  handled: boolean;
  /** On a read that lagged: the moment whose state it showed. */
  staleSince?: number;
  startedAt: number;
  /** When the client had its reply, or left. A late write is handled after that. */
  endedAt?: number;
}

/** A stand-in with a network in front of it: a request log, latency, lag and faults. */
export class Site<Tracker extends StandIn = StandIn> {
  readonly visits: Visit[] = [];
  latencyMs = 0;
  /** While set, each write stays hidden from reads for so long. */
  readLag?: Lag;
  faultFor: (visit: Visit) => Fault | undefined | Promise<Fault | undefined> = () => undefined;
  readonly #replicas = new Replicas();
  readonly #lateWrites: Promise<unknown>[] = [];

  constructor(readonly tracker: Tracker) {}

  get writes(): Visit[] {
    return this.visits.filter((visit) => visit.isWrite);
  }

  /** Spoils the next `times` writes, and no others. */
  failNextWrite(fault: Fault, times = 1): void {
    let left = times;
    this.faultFor = (visit) => (visit.isWrite && left-- > 0 ? fault : undefined);
  }

  /** Hides from reads whatever happens from now on, until the lag is over or `catchUp` is called. */
  lagReads(lag: Lag = {}): void {
    this.#replicas.add(this.tracker.replica(), lag);
  }

  catchUp(): void {
    this.#replicas.clear();
  }

  /** Resolves when every late write so far has been handled. */
  async lateWritesLanded(): Promise<void> {
    await Promise.all(this.#lateWrites);
  }

  async fetch(request: Request): Promise<Response> {
    const { method, url, headers, signal } = request;
    const body = Buffer.from(await request.arrayBuffer());
    const visit: Visit = {
      ...{ method, url: new URL(url), headers: Object.fromEntries(headers), body },
      ...{ isWrite: this.tracker.isWrite(request), handled: false, startedAt: performance.now() },
    };
    this.visits.push(visit);
    try {
      const fault = await this.faultFor(visit);
      if (fault?.when === 'before') {
        const reply = await spoil(fault, signal);
        if (fault.landsAfter !== undefined) this.#landLater(visit, fault.landsAfter);
        return reply;
      }
      if (this.latencyMs > 0) await sleep(this.latencyMs);
      const response = await this.handle(visit);
      return fault ? await spoil(fault, signal) : response;
    } finally {
      visit.endedAt = performance.now();
    }
  }

  /** The moment at which the tracker acts on a request. */
  protected async handle(visit: Visit): Promise<Response> {
    const { method, url, headers, body, isWrite } = visit;
    if (isWrite && this.readLag) this.lagReads(this.readLag);
    const behind = isWrite ? undefined : this.#replicas.forRead();
    visit.staleSince = behind?.since;
    const request = new Request(url, { method, headers, body: body.length > 0 ? new Uint8Array(body) : null });
    const response = await (behind?.replica ?? this.tracker).handle(request);
    visit.handled = true;
    return response;
  }

  #landLater(visit: Visit, delay: number | Promise<unknown>): void {
    const due = typeof delay === 'number' ? sleep(delay) : delay;
    this.#lateWrites.push(due.then(() => this.handle(visit)));
  }
}
