// What a person has typed and not yet saved. It outlives scrolling, a refusal, an outage and a reload.
import type { Card } from '../api/types.ts';
import { remembered } from '../state/remember.ts';

/** The text of each field that differs from the operation's. */
export type Draft = Partial<Record<string, string>>;

const drafts = remembered<Partial<Record<string, Draft>>>('drafts', {});

/** The editor that has just been asked for, and so takes the focus. */
export const focusNext: { id?: string } = {};

export const draftOf = ({ id }: Card) => drafts.value[id];
export const hasDraft = (card: Card) => draftOf(card) !== undefined;
export const isUnsaved = (card: Card) => Object.values(draftOf(card) ?? {}).some((text) => text !== undefined);

/** Without a draft, the editor closes. */
export function setDraft({ id }: Card, draft?: Draft): void {
  drafts.value = { ...drafts.value, [id]: draft };
}

export function startDraft(card: Card): void {
  focusNext.id = card.id;
  setDraft(card, draftOf(card) ?? {});
}
