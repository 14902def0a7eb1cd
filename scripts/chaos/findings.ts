/** Broken promises. Each must stay at none. */
export const FAULTS = {
  duplicate: 'Landed twice',
  unapproved: 'Sent without approval',
  overlapping: 'Overlapping writes',
  outOfOrder: 'Sent out of order',
  unlikeCard: 'Not as the card showed',
  overwritten: 'Overwritten unseen',
  falseSuccess: '`success` that did not land',
  failedButLanded: '`failed` though all of it landed',
  falseDrift: 'Held as drift though nobody else acted',
  wrongSuggestion: 'A suggested verdict against what the reads showed',
  orphan: 'Orphans, and plans left incomplete',
  lost: 'Lost, or never finished',
};

/** What no client can prevent, since neither tracker takes a write on a condition. They are counted apart. */
export const BLIND_SPOTS = {
  editAfterLastLook: 'An edit after the last look, or hidden from it by lag, was written over',
  landedAfterLastLook: 'A write landed after the last look for it, or hidden from that by lag',
  hiddenByLag: '`failed`, because lag hid the write for as long as it was looked for',
};

export type Kind = keyof typeof FAULTS | keyof typeof BLIND_SPOTS;

export interface Finding {
  kind: Kind;
  /** The operation. */
  id: string;
  detail: string;
}

export type Report = (kind: Kind, detail?: unknown) => void;

export const isFault = ({ kind }: Finding) => kind in FAULTS;
