import { computed, effect, type Signal, signal } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { queue, state } from '../state/live.ts';
import { acrossReloads } from '../state/remember.ts';
import { matching } from './filter.ts';

/** A person selects a plan, not an id: the same operation, planned again, is not selected. */
const keyOf = ({ id, digest }: Card) => `${id} ${digest}`;

const keys: Signal<Set<string>> = signal(new Set(acrossReloads('selection', () => [...keys.value])));
let lastToggled: string | undefined;

export const isSelected = (card: Card) => keys.value.has(keyOf(card));
/** In display order, which is sending order. */
export const selected = computed(() => queue.value.filter(isSelected));

// What leaves the queue is forgotten, so that it is not selected if it comes back.
effect(() => {
  if (state.value && selected.value.length < keys.value.size) keys.value = new Set(selected.value.map(keyOf));
});

export function select(cards: Card[], isOn: boolean): void {
  const next = new Set(keys.value);
  for (const card of cards) isOn ? next.add(keyOf(card)) : next.delete(keyOf(card));
  keys.value = next;
}

/** With `extend`, everything from the card that was toggled last follows this one. */
export function toggle(card: Card, extend: boolean): void {
  const [from = -1, to = -1] = [lastToggled, card.id].map((id) => matching.value.findIndex((other) => other.id === id));
  const range = extend && from >= 0 ? matching.value.slice(Math.min(from, to), Math.max(from, to) + 1) : [card];
  select(range, !isSelected(card));
  lastToggled = card.id;
}
