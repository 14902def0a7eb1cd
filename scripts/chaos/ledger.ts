import type { Card } from '../../lib/index.ts';
import type { Site, Visit } from '../../lib/sandbox/site.ts';

/** What an outside observer knows of one proposed write. */
export interface Proposal {
  /** A unique word that the write carries into the tracker. */
  mark: string;
  /** Unset if the server died before it answered. */
  id?: string;
  /** When a person asked for each approval, and gave each "not applied" verdict. */
  approvals: number[];
  retrials: number[];
}

export interface Findings {
  duplicate: string[];
  unapproved: string[];
  overlapping: string[];
  lost: string[];
  falseSuccess: string[];
}

const MARKS = /mark\d+x/g;

/** Judges a run from the trackers' request logs and the people's own actions, never from ticketgate's records. */
export class Ledger {
  readonly proposals = new Map<string, Proposal>();
  /** Writes that were answered 429, which is the tracker's word that it did nothing. */
  readonly throttled = new Set<Visit>();

  constructor(
    private readonly sites: Site[],
    /** Finds the mark of a request that carries none, such as the link from a fresh clone. */
    private readonly textBehind: (visit: Visit) => string = () => '',
  ) {}

  propose(): Proposal {
    const proposal = { mark: `mark${this.proposals.size}x`, approvals: [], retrials: [] };
    this.proposals.set(proposal.mark, proposal);
    return proposal;
  }

  of(card: Card): Proposal {
    const known = [...this.proposals.values()].find(({ id }) => id === card.id);
    if (known) return known;
    const marksIn = (side: 'before' | 'after'): string[] =>
      JSON.stringify(card.changes.map((change) => change[side])).match(MARKS) ?? [];
    // A list of labels also holds the marks of other writes.
    const [own = ''] = marksIn('after').filter((mark) => !marksIn('before').includes(mark));
    return this.proposals.get(own) as Proposal;
  }

  get writes(): Visit[] {
    return this.sites.flatMap((site) => site.writes).sort((a, b) => a.startedAt - b.startedAt);
  }

  writesOf({ mark }: Proposal): Visit[] {
    return this.writes.filter((visit) => this.#markOf(visit) === mark);
  }

  /** What a person would find in the tracker about the step in doubt. Undefined while it is still being handled. */
  truthAbout(card: Card): 'applied' | 'not_applied' | undefined {
    const writes = this.writesOf(this.of(card));
    if (writes.some((visit) => visit.endedAt === undefined)) return undefined;
    const done = card.steps.filter((step) => step.status === 'applied').length;
    return writes.filter((visit) => visit.handled).length > done ? 'applied' : 'not_applied';
  }

  /** `cards` is everything that ticketgate still knows of, and `contents` all that the trackers hold, as text. */
  audit(cards: Card[], contents: string): Findings {
    const findings: Findings = { duplicate: [], unapproved: [], overlapping: [], lost: [], falseSuccess: [] };
    const sent = new Map<string, Visit[]>();
    let busyUntil = 0;
    for (const visit of this.writes) {
      const mark = this.#markOf(visit);
      const { approvals = [], retrials = [] } = this.proposals.get(mark) ?? {};
      const before = (times: number[]) => times.filter((time) => time < visit.startedAt).length;
      if (visit.startedAt < busyUntil) findings.overlapping.push(mark);
      busyUntil = Math.max(busyUntil, visit.endedAt ?? Number.POSITIVE_INFINITY);

      const step = `${mark} ${visit.url.pathname}`;
      const earlier = sent.get(step) ?? [];
      if (before(approvals) <= earlier.length) findings.unapproved.push(mark);
      if (before(retrials) < earlier.length || earlier.some(({ handled }) => handled)) findings.duplicate.push(mark);
      if (!this.throttled.has(visit)) sent.set(step, [...earlier, visit]);
    }

    const known = new Set(cards.map(({ id }) => id));
    const inTracker = new Set(contents.match(MARKS));
    const handled = new Map<string, number>();
    for (const visit of this.writes.filter((write) => write.handled)) {
      handled.set(this.#markOf(visit), (handled.get(this.#markOf(visit)) ?? 0) + 1);
    }
    findings.lost = [...this.proposals.values()].filter(({ id }) => id && !known.has(id)).map(({ mark }) => mark);
    findings.falseSuccess = cards
      .filter((card) => card.state === 'success')
      .map((card) => ({
        mark: this.of(card).mark,
        steps: card.steps.filter(({ status }) => status !== 'skipped').length,
      }))
      .filter(({ mark, steps }) => !inTracker.has(mark) || (handled.get(mark) ?? 0) < steps)
      .map(({ mark }) => mark);
    return findings;
  }

  #markOf(visit: Visit): string {
    return (visit.body.toString().match(MARKS) ?? this.textBehind(visit).match(MARKS))?.[0] ?? '';
  }
}
