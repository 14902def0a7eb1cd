import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from './stand-in.ts';

/** One line of a site's request log. */
export interface Visit {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body: Buffer;
  isWrite: boolean;
  /** Whether the stand-in got to handle it. */
  handled: boolean;
  startedAt: number;
  endedAt?: number;
}

export interface Fault {
  /** Before or after the stand-in has handled the request. */
  when: 'before' | 'after';
  /** `reset` and `hang` need a real socket: see `serveOnLoopback`. */
  reply: 'reset' | 'hang' | 'signInPage' | ResponseInit;
}

/** A stand-in with a network in front of it: a request log, latency and faults. */
export class Site<Tracker extends StandIn = StandIn> {
  readonly visits: Visit[] = [];
  latencyMs = 0;
  faultFor: (visit: Visit) => Fault | undefined | Promise<Fault | undefined> = () => undefined;

  constructor(readonly tracker: Tracker) {}

  get writes(): Visit[] {
    return this.visits.filter((visit) => visit.isWrite);
  }

  /** Spoils the next `times` writes, and no others. */
  failNextWrite(fault: Fault, times = 1): void {
    let left = times;
    this.faultFor = (visit) => (visit.isWrite && left-- > 0 ? fault : undefined);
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
      if (fault?.when === 'before') return await spoil(fault, signal);
      if (this.latencyMs > 0) await sleep(this.latencyMs);
      const response = await this.tracker.handle(
        new Request(url, { method, headers, body: body.length > 0 ? body : null }),
      );
      visit.handled = true;
      return fault ? await spoil(fault, signal) : response;
    } finally {
      visit.endedAt = performance.now();
    }
  }
}

async function spoil({ reply }: Fault, clientLeft: AbortSignal): Promise<Response> {
  if (typeof reply === 'object') return new Response(null, reply);
  if (reply === 'signInPage') {
    const page =
      '<!DOCTYPE html><html><head><title>Sign in</title></head><body><form action="/sso"></form></body></html>';
    return new Response(page, { headers: { 'content-type': 'text/html' } });
  }
  if (reply === 'hang') await sleep(60_000, undefined, { signal: clientLeft, ref: false }).catch(() => {});
  return Response.error();
}
