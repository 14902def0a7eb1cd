import { computed } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { queue } from '../state/live.ts';
import { remembered } from '../state/remember.ts';
import { word, wordField, wordValue } from '../words/index.ts';

/** `risk` may name several levels. */
const NO_FILTER = { text: '', tracker: '', risk: '', kind: '' };

export const filter = remembered('filter', NO_FILTER);
export const isFiltered = computed(() => Object.values(filter.value).some((value) => value.trim()));

export const matching = computed(() => {
  const { text, tracker, risk, kind } = filter.value;
  const terms = text.toLowerCase().split(/\s+/).filter(Boolean);
  return queue.value.filter(
    (card) =>
      (!tracker || card.connection.tracker === tracker) &&
      (!risk || risk.includes(card.risk)) &&
      (!kind || card.category === kind) &&
      (terms.length === 0 || mentionsAll(card, terms)),
  );
});

export function setFilter(change: Partial<typeof NO_FILTER>): void {
  filter.value = { ...filter.value, ...change };
}

export const clearFilter = () => setFilter(NO_FILTER);

function mentionsAll({ id, target, summary, changes, files, client, connection }: Card, terms: string[]): boolean {
  const { tracker } = connection;
  const fields = changes.flatMap((change) => [
    wordField(tracker, change),
    ...[change.before ?? [], change.after ?? []].flat().map((value) => wordValue(tracker, change.field, value)),
  ]);
  const names = files.map(({ name }) => name);
  const text = [id, target.key, target.title, word(summary), client, ...fields, ...names].join('\n').toLowerCase();
  return terms.every((term) => text.includes(term));
}
