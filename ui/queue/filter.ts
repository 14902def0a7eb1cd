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

const candidates = computed(() => {
  const { tracker, risk, kind } = filter.value;
  return queue.value.filter(
    (card) =>
      (!tracker || card.connection.tracker === tracker) &&
      (!risk || risk.includes(card.risk)) &&
      (!kind || card.category === kind),
  );
});

export const matching = computed(() =>
  candidates.value.filter(matcherOf(filter.value.text, queue.value, { nameOf, textOf })),
);

/** How many of those left out have more text than the filter could look at. */
export const unsearched = computed(() => {
  const listed = new Set(matching.value);
  // Those that would match if their text held the words.
  const couldMatch = matcherOf(filter.value.text, queue.value, { nameOf, textOf: () => filter.value.text });
  return candidates.value.filter((card) => card.abridged && !listed.has(card) && couldMatch(card)).length;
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
