import { signal } from '@preact/signals';
import type { TargetedDragEvent } from 'preact';
import type { Card } from '../api/types.ts';
import { focusCard } from '../shell/cursor.ts';
import { reorder } from '../state/actions.ts';
import { queue } from '../state/live.ts';
import { attempt, tell, warn } from '../state/screen.ts';
import { withoutScrolling } from '../state/steady.ts';
import { t, word } from '../words/index.ts';
import { breaksOrder } from './builds-on.ts';
import { isFiltered } from './filter.ts';
import { type Landing, landing, type Move, nudge, pull } from './placement.ts';

export const dragged = signal<Card>();
export const drop = signal<Landing>();

export function moveBy(card: Card, by: 1 | -1): void {
  const step = nudge(queue.value, card, by);
  const hasCompany = card.group && queue.value.some(({ id, group }) => group === card.group && id !== card.id);
  if (step) move(step);
  else tell(t(hasCompany ? 'move.groupEdge' : 'move.edge'));
}

export const pullOutOrBack = (card: Card) => move(pull(queue.value, card));

/** The view follows a card that keys move. A dropped one is where the person is looking already. */
function move(request: Move, isDropped = false): void {
  // It would pass operations that are out of sight.
  if (isFiltered.value) {
    tell(t('move.filtered'));
    return;
  }
  attempt(async () => {
    const involved = queue.value.filter(({ id }) => id === request.id || id === request.after);
    await withoutScrolling(() => reorder(involved, request));
    const place = queue.value.findIndex(({ id }) => id === request.id) + 1;
    const element = document.querySelector<HTMLElement>(`[data-card="${CSS.escape(request.id)}"]`);
    if (isDropped) element?.focus({ preventScroll: true });
    else focusCard(element);
    tell(t('move.done', { place, total: queue.value.length }));
  });
}

export function gripHandlers(card: Card) {
  return {
    draggable: true,
    onDragStart({ dataTransfer, currentTarget }: TargetedDragEvent<HTMLElement>) {
      // Firefox starts no drag without data.
      dataTransfer?.setData('application/x-ticketgate', card.id);
      dataTransfer?.setDragImage(currentTarget.closest('[data-card]') ?? currentTarget, 12, 20);
      dragged.value = card;
    },
    onDragEnd() {
      dragged.value = undefined;
      drop.value = undefined;
    },
  };
}

/** For a card or, with `edge`, for the heading above it. */
export function dropHandlers(card: Card, edge?: Landing['edge']) {
  const aim = (event: TargetedDragEvent<HTMLElement>) => {
    if (!dragged.value) return;
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const half = event.clientY < top + height / 2 ? 'above' : 'below';
    const spot = landing(queue.value, dragged.value, card, edge ?? half);
    // Putting a card back in its group finds its own place there.
    const isPlaced = spot && spot.move.detach !== false;
    drop.value = isPlaced
      ? { ...spot, breaksOrder: breaksOrder(queue.value, dragged.value, spot.beside, spot.edge) }
      : spot;
    if (drop.value) event.preventDefault();
  };
  return {
    onDragEnter: aim,
    onDragOver: aim,
    onDrop(event: TargetedDragEvent<HTMLElement>) {
      aim(event);
      if (drop.value?.breaksOrder) warn(word({ code: 'review.breaksOrder' }));
      else if (drop.value) move(drop.value.move, true);
      // The card may be drawn anew in its new place, and then its grip never hears the drag end.
      gripHandlers(card).onDragEnd();
    },
  };
}
