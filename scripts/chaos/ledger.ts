import { isDeepStrictEqual } from 'node:util';
import type { Card, OperationDetail } from '../../lib/index.ts';
import type { Visit } from '../../lib/sandbox/site.ts';
import type { Facts, Work } from './work.ts';

/** A card as a person saw it when they approved it. Every time in the ledger is by `performance.now()`. */
export interface Approval {
  card: OperationDetail;
  at: number;
  /** Counts up through all approvals, in the order that the page showed them. */
  turn: number;
}

/** A write request, as it reached a site. */
export interface Write {
  visit: Visit;
  work: Work;
  /** Unset if nobody has approved such a request. */
  approval?: Approval;
  /** Its place among the card's requests. */
  step?: number;
  /** The earliest moment whose state its sender read in the last second. What happened since, it may not have seen. */
  blindSince: number;
  /** What the sender was answered, if anything. */
  status?: number;
  landedAt?: number;
  isRewritten?: boolean;
}

/** One change to one item: a write's, or else a colleague's. */
export interface Edit {
  item: string;
  at: number;
  by?: Write;
  /** Unset for a new item. */
  before?: Facts;
  after: Facts;
}

/** What an outside observer knows: what the trackers were sent and stored, and what people were shown and did. */
export class Ledger {
  readonly works: Work[] = [];
  readonly writes: Write[] = [];
  readonly edits: Edit[] = [];
  readonly staleReads: { visit: Visit; work: Work }[] = [];
  /** The ids that agents were given. */
  readonly promised = new Set<string>();
  readonly approvals: Approval[] = [];
  /** "Not applied" verdicts. */
  readonly retrials: { id: string; at: number }[] = [];
  /** Cards that a person found held for drift, or with a suggested verdict. */
  readonly sightings: { card: Card; at: number }[] = [];

  sight(card: Card): void {
    const last = this.sightings.findLast((sighting) => sighting.card.id === card.id);
    if (!isDeepStrictEqual(last?.card, card)) this.sightings.push({ card, at: performance.now() });
  }

  writesOf(id: string): Write[] {
    return this.writes.filter(({ approval }) => approval?.card.id === id);
  }

  editsOf(id: string): Edit[] {
    return this.edits.filter(({ by }) => by?.approval?.card.id === id);
  }

  approvalOf(id: string): Approval | undefined {
    return this.approvals.findLast(({ card }) => card.id === id);
  }

  firstApprovalOf(id: string): Approval | undefined {
    return this.approvals.find(({ card }) => card.id === id);
  }

  /** Whether lag still hid a write from a read at or after this moment. */
  wasHidden({ work, landedAt = 0 }: Write, since: number): boolean {
    return this.staleReads.some(
      (read) =>
        read.work === work && (read.visit.endedAt ?? since) >= since && Number(read.visit.staleSince) <= landedAt,
    );
  }

  /** Which of the operations that may be sending was approved with this very request. */
  authorise(visit: Visit, senders: string[]): Pick<Write, 'approval' | 'step'> {
    for (const approval of senders.flatMap((id) => this.approvalOf(id) ?? [])) {
      const step = approval.card.requests.findIndex((request) => isAsShown(request, visit));
      if (step >= 0) return { approval, step };
    }
    return {};
  }

  /** The write that put a card's step in doubt into the tracker. */
  landingOf({ id, steps }: Card): Write | undefined {
    const inDoubt = steps.findIndex(({ status }) => status !== 'applied' && status !== 'skipped');
    return this.writesOf(id).find(({ step, landedAt }) => step === inDoubt && landedAt !== undefined);
  }
}

export const itemOf = ({ target }: Card) => `${target.kind} ${target.id}`;

/** A time that ticketgate gave, as the ledger counts it. */
export const momentOf = (time = '') => Date.parse(time) - Date.now() + performance.now();

/** Only the places of references may differ. Whether those were filled in rightly shows in what the tracker stores. */
function isAsShown({ method, url, body, form, references = [] }: OperationDetail['requests'][number], visit: Visit) {
  const places = references.filter(({ within }) => !within).map(({ at }) => (at as (string | number)[]).join('.'));
  const [shown, sent] = [url.split('/'), visit.url.href.split('/')];
  const differing = sent.filter((segment, index) => segment !== shown[index]);
  const inUrl = places.filter((place) => /^(params|query)/.test(place));
  if (method !== visit.method || shown.length !== sent.length || differing.length > inUrl.length) return false;
  const text = visit.body.toString();
  if (form) return isDeepStrictEqual(form, Object.fromEntries(new URLSearchParams(text)));
  const masked = (value: unknown, path: string): unknown => {
    if (places.includes(path)) return null;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, masked(inner, `${path}.${key}`)]));
  };
  return text.startsWith('{') && isDeepStrictEqual(masked(body, 'body'), masked(JSON.parse(text), 'body'));
}
