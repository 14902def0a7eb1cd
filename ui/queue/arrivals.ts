import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { state } from '../state/live.ts';
import { acrossReloads } from '../state/remember.ts';

/** Leaves out what the header and the action bar cover. */
const UNCOVERED = { rootMargin: '-80px 0px' };

/** What was in the queue when the review began. Anything else arrived during it. */
let knownDigests: Set<string> = new Set(acrossReloads('known', () => [...knownDigests]));
effect(() => {
  if (knownDigests.size === 0) knownDigests = new Set(state.value?.queue.map(({ digest }) => digest));
  else if (state.value?.queue.length === 0) knownDigests.clear();
});
const sighted: Set<string> = new Set(acrossReloads('sighted', () => [...sighted]));

export const isArrival = ({ digest }: Card) => !knownDigests.has(digest);

/** An arrival can land in a part of the list that has been read already, where "select all" would take it unseen. */
export const arrivedOutOfView = (card: Card) => isArrival(card) && !sighted.has(card.digest);

/** A ref for a card's element, which notes when an arrival comes into view. */
export function useSighting(card: Card) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!element.current || !arrivedOutOfView(card)) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) sighted.add(card.digest);
    }, UNCOVERED);
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [card.digest]);
  return element;
}
