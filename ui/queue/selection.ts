import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { cardsAsShown } from '../overview/shown.ts';
import { isLoaded, queue } from '../state/live.ts';
import { acrossReloads, remembered } from '../state/remember.ts';
import { tell } from '../state/screen.ts';
import { t } from '../words/index.ts';
import { withChildren, withParents } from './builds-on.ts';

/** A person selects a version, not an id: the same operation, planned again, is not selected. */
const keyOf = ({ id, digest }: Card) => `${id} ${digest}`;

const keys: Signal<Set<string>> = signal(new Set(acrossReloads('selection', () => [...keys.value])));
let lastToggled: string | undefined;

export const isSelected = (card: Card) => keys.value.has(keyOf(card));
/** In sending order. */
export const selected = computed(() => queue.value.filter(isSelected));

/** The ids of those that are selected only because another builds on them. */
const takenAlong = remembered<string[]>('taken-along', []);

/** What a cancel is about: to cancel a story must not cancel the epic that came along with it. */
export const chosen = computed(() => {
  const along = new Set(takenAlong.value);
  return selected.value.filter(({ id }) => !along.has(id));
});

// What leaves the queue is forgotten, so that it is not selected if it comes back. Nor does a card stay selected
// without what it builds on, or once the card that took it along has gone.
effect(() => {
  if (!isLoaded.value) return;
  const left = queue.value.filter((card) => !isSelected(card));
  const stranded = new Set(withChildren(left, queue.value));
  const kept = withParents(
    chosen.value.filter((card) => !stranded.has(card)),
    queue.value,
  );
  if (kept.length < keys.value.size) keys.value = new Set(kept.map(keyOf));
});

/** Selecting takes along what the cards build on, and leaving out takes what builds on them. */
export function select(cards: Card[], isOn: boolean): void {
  const named = new Set(cards.map(({ id }) => id));
  const changing = (isOn ? withParents : withChildren)(cards, queue.value).filter((card) => isSelected(card) !== isOn);
  const next = new Set(keys.value);
  for (const card of changing) isOn ? next.add(keyOf(card)) : next.delete(keyOf(card));
  const others = changing.flatMap(({ id }) => (named.has(id) ? [] : id));
  batch(() => {
    keys.value = next;
    takenAlong.value = [...takenAlong.value.filter((id) => !named.has(id)), ...(isOn ? others : [])];
  });
  if (others.length > 0) tell(t(isOn ? 'select.tookParents' : 'select.leftChildren', { n: others.length }));
}

/** With `extend`, everything from the card that was toggled last follows this one. */
export function toggle(card: Card, extend: boolean): void {
  select(extend ? rangeTo(card) : [card], !isSelected(card));
  lastToggled = card.id;
}

function rangeTo(card: Card): Card[] {
  const shown = cardsAsShown.value;
  const [from = -1, to = -1] = [lastToggled, card.id].map((id) => shown.findIndex((other) => other.id === id));
  return from >= 0 ? shown.slice(Math.min(from, to), Math.max(from, to) + 1) : [card];
}
