import { computed } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { queue } from '../state/live.ts';
import { remembered } from '../state/remember.ts';
import { makeRoomFor } from '../state/steady.ts';
import { word, wordField, wordKey, wordTracker, wordValue } from '../words/index.ts';
import { matcherOf } from './search.ts';

/** `risk` may name several levels. */
const NO_FILTER = { text: '', tracker: '', risk: '', kind: '' };

export const filter = remembered('filter', NO_FILTER);
export const isFiltered = computed(() => Object.values(filter.value).some((value) => value.trim()));

export const matching = computed(() => {
  const { text, tracker, risk, kind } = filter.value;
  const matches = matcherOf(text, queue.value, { nameOf, textOf });
  return queue.value.filter(
    (card) =>
      (!tracker || card.connection.tracker === tracker) &&
      (!risk || risk.includes(card.risk)) &&
      (!kind || card.category === kind) &&
      matches(card),
  );
});

export function setFilter(change: Partial<typeof NO_FILTER>): void {
  filter.value = { ...filter.value, ...change };
  makeRoomFor(0);
}

export const clearFilter = () => setFilter(NO_FILTER);

function nameOf({ target }: Card): string {
  return wordKey(target.key);
}

function textOf(card: Card): string {
  const { id, target, summary, changes, files, client, plan } = card;
  const { tracker } = card.connection;
  const fields = changes.flatMap((change) => [
    wordField(tracker, change),
    ...[change.before ?? [], change.after ?? []].flat().map((value) => wordValue(tracker, change.field, value)),
  ]);
  const names = [target.key, nameOf(card), target.title, tracker, wordTracker(tracker), plan?.id, plan?.title];
  return [id, ...names, word(summary), client, ...fields, ...files.map(({ name }) => name)].join('\n');
}
