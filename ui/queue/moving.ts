import { signal } from '@preact/signals';
import type { TargetedDragEvent } from 'preact';
import type { Card } from '../api/types.ts';
import { ROWS_AT_A_TIME } from '../shell/gradually.tsx';
import { focusCard } from '../shell/shortcuts.ts';
import { reorder } from '../state/actions.ts';
import { queue } from '../state/live.ts';
import { remembered } from '../state/remember.ts';
import { attempt, tell } from '../state/screen.ts';
import { drawn } from '../state/steady.ts';
import { t } from '../words/index.ts';
import { isFiltered } from './filter.ts';
import { type Landing, landing, type Move, nudge, pull } from './placement.ts';

export const cardsDrawn = remembered('drawn', ROWS_AT_A_TIME);
export const dragged = signal<Card>();
export const drop = signal<Landing>();

export function moveBy(card: Card, by: 1 | -1): void {
  const step = nudge(queue.value, card, by);
  const hasCompany = card.group && queue.value.some(({ id, group }) => group === card.group && id !== card.id);
  if (step) move(step);
  else tell(t(hasCompany ? 'move.groupEdge' : 'move.edge'));
}

export const pullOutOrBack = (card: Card) => move(pull(queue.value, card));

function move(request: Move): void {
  // It would pass operations that are out of sight.
  if (isFiltered.value) {
    tell(t('move.filtered'));
    return;
  }
  attempt(async () => {
    const involved = queue.value.filter(({ id }) => id === request.id || id === request.after);
    await reorder(involved, request);
    const place = queue.value.findIndex(({ id }) => id === request.id) + 1;
    cardsDrawn.value = Math.max(cardsDrawn.value, place);
    await drawn();
    focusCard(document.querySelector<HTMLElement>(`[data-card="${CSS.escape(request.id)}"]`));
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
    drop.value = landing(queue.value, dragged.value, card, edge ?? half);
    if (drop.value) event.preventDefault();
  };
  return {
    onDragEnter: aim,
    onDragOver: aim,
    onDrop(event: TargetedDragEvent<HTMLElement>) {
      aim(event);
      if (drop.value) move(drop.value.move);
      // The card may be drawn anew in its new place, and then its grip never hears the drag end.
      gripHandlers(card).onDragEnd();
    },
  };
}
