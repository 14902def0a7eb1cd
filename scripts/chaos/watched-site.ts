import pLimit from 'p-limit';
import { type Fault, Site, type Visit } from '../../lib/sandbox/site.ts';
import type { Ledger, Write } from './ledger.ts';
import { withLinks } from './text.ts';
import type { Facts, Work } from './work.ts';

/** How old a look may be when a write leaves on the strength of it. */
const FRESH_MS = 1000;

/** The operations whose requests may be arriving: one being sent, then any whose sender has just died. */
export type Senders = () => { id: string; state: string }[];

/** A site that enters in the ledger every request, and every change to an item. */
export class WatchedSite extends Site {
  /** The write is unset for a read. */
  trouble: (write: Write | undefined, sending: string | undefined) => Promise<Fault | undefined> = async () =>
    undefined;
  /** Whether a plug-in rewrites the texts that are stored. */
  hasPlugIn = false;
  readonly #inTurn = pLimit(1);
  readonly #writes = new Map<Visit, Write>();
  readonly #known = new Map<string, { version: number; facts: Facts }>();
  /** The reads since the last write, each with the operation that was then being sent. */
  #looks: { visit: Visit; at: number; sending?: string }[] = [];

  constructor(
    readonly work: Work,
    private readonly ledger: Ledger,
    private readonly senders: Senders,
    /** Lets a stalled event loop pass for a slow network. */
    private readonly slackMs = 0,
  ) {
    super(work.standIn);
    ledger.works.push(work);
    this.#observe();
    this.faultFor = (visit) => this.#arrive(visit);
  }

  /** Whatever this does to the stand-in is a colleague's doing. */
  asColleague(act: () => void): Promise<void> {
    return this.#inTurn(() => {
      act();
      this.#observe();
    });
  }

  protected override handle(visit: Visit): Promise<Response> {
    return this.#inTurn(async () => {
      const write = this.#writes.get(visit);
      if (!write) {
        this.#looks.push({ visit, at: performance.now(), sending: this.#sending() });
        const response = await super.handle(visit);
        if (visit.staleSince !== undefined) this.ledger.staleReads.push({ visit, work: this.work });
        return response;
      }
      const body = this.hasPlugIn ? Buffer.from(withLinks(visit.body.toString())) : visit.body;
      write.isRewritten = !body.equals(visit.body);
      const response = await super.handle({ ...visit, body });
      visit.handled = true;
      write.status ??= response.status;
      // ZenTao answers 200 to what it has ignored, too.
      if (this.#observe(write) || response.status === 201 || response.status === 204)
        write.landedAt = performance.now();
      return response;
    });
  }

  async #arrive(visit: Visit): Promise<Fault | undefined> {
    if (!visit.isWrite) return this.trouble(undefined, this.#sending());
    const senders = this.senders().map(({ id }) => id);
    const write: Write = {
      visit,
      work: this.work,
      ...this.ledger.authorise(visit, senders),
      blindSince: visit.startedAt,
    };
    const id = write.approval?.card.id;
    const look = this.#looks.find(
      ({ visit: read, at, sending }) =>
        sending === id &&
        read.headers['x-seat'] === visit.headers['x-seat'] &&
        visit.startedAt - at <= FRESH_MS + this.slackMs,
    );
    if (look) write.blindSince = look.visit.staleSince ?? look.at;
    this.#looks = [];
    this.#writes.set(visit, write);
    this.ledger.writes.push(write);
    const fault = await this.trouble(write, id);
    if (fault) write.status = typeof fault.reply === 'object' ? fault.reply.status : 0;
    return fault;
  }

  #sending(): string | undefined {
    return this.senders().find(({ state }) => state === 'executing')?.id;
  }

  /** Gives whether anything has changed. */
  #observe(by?: Write): boolean {
    const { edits } = this.ledger;
    const count = edits.length;
    for (const [item, version] of this.work.versions()) {
      const known = this.#known.get(item);
      if (known?.version === version) continue;
      const facts = this.work.facts(item);
      this.#known.set(item, { version, facts });
      edits.push({ item, at: performance.now(), by, before: known?.facts, after: facts });
    }
    return edits.length > count;
  }
}
