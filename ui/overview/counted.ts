import type { Card } from '../api/types.ts';
import { isWord, t, type Word } from '../words/index.ts';
import { groupBy } from './group-by.ts';
import { isLink } from './outline.ts';

/** The most exact word that there is: for what it makes, what it is about, its first field, or else its category. */
function kindOf(card: Card): Word {
  const { makes, target, changes, files, category } = card;
  if (makes) return [`count.new.${makes.kind}`].find(isWord) ?? 'count.creates';
  if (isLink(card)) return 'count.links';
  if (files.length > 0 && changes.every(({ field }) => field === 'files')) return 'count.attachments';
  const field = changes[0]?.field.split('.')[0];
  const exact = [`count.about.${target.kind}`, `count.field.${field}`].find(isWord);
  return exact ?? `count.${category === 'customFields' ? 'fields' : category}`;
}

/** Such as "40 field edits · 2 comments". */
export function counted(cards: Card[]): string {
  return [...groupBy(cards, kindOf).values()].map((alike) => t(kindOf(alike[0]), { n: alike.length })).join(' · ');
}
