import { computed } from '@preact/signals';
import { matching } from '../queue/filter.ts';
import { remembered } from '../state/remember.ts';
import { cardsIn, outlineOf, type Part } from './outline.ts';

/** Shows every change as a card, exactly as they will be sent. */
export const showsOrder = remembered('shows-order', false);

const outline = computed(() => outlineOf(matching.value));

export const hasOverview = computed(() => outline.value.some(({ kind }) => kind !== 'card'));
export const partsAsShown = computed(() =>
  showsOrder.value ? matching.value.map((card): Part => ({ kind: 'card', cards: [card] })) : outline.value,
);
export const cardsAsShown = computed(() => partsAsShown.value.flatMap(cardsIn));
