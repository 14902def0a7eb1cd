// Which cards the person has had a chance to read. The others are shown before they are approved.
import { effect, signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { isIncomplete } from '../card/whole.tsx';
import { isLoaded, queue } from '../state/live.ts';
import { acrossReloads } from '../state/remember.ts';

const GLANCE_MS = 150;
const GLANCES_TO_READ = 5;

/** What was in the queue when the review began. Anything else arrived during it. */
let knownDigests: Set<string> = new Set(acrossReloads('known', () => [...knownDigests]));
effect(() => {
  if (knownDigests.size === 0) knownDigests = new Set(queue.value.map(({ digest }) => digest));
  else if (isLoaded.value && queue.value.length === 0) knownDigests.clear();
});

export const isArrival = ({ digest }: Card) => !knownDigests.has(digest);

interface Sight {
  key: string;
  /** A row says only part of its change. This is the key of the heading that says the rest. */
  needs?: string;
}

const seen = signal(new Set<string>());
seen.value = new Set(acrossReloads('seen', () => queue.value.filter(isSeen).map(({ digest }) => digest)));
const onPage = new Map<HTMLElement, Sight>();
/** How often each end of a thing has been in view. A tall one is read in two goes. */
const glances = new Map<string, { top: number; bottom: number; needs?: string }>();

export function isSeen({ digest }: Card): boolean {
  return seen.value.has(digest);
}

export function markSeen(keys: string[]): void {
  if (keys.length > 0) seen.value = new Set([...seen.value, ...keys]);
  for (const key of keys) glances.delete(key);
}

/** A ref for an element that shows what `key` stands for. */
export function useSighting<Element extends HTMLElement>(key: string, needs?: string) {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    onPage.set(element, { key, needs });
    return () => void onPage.delete(element);
  }, [key, needs]);
  return ref;
}

setInterval(() => {
  if (document.hidden || document.querySelector('dialog[open], [inert]')) return;
  const ceiling = document.querySelector('.top')?.getBoundingClientRect().bottom ?? 0;
  const floor = document.querySelector('.action-bar')?.getBoundingClientRect().top ?? innerHeight;
  const count = (y: number) => Number(y >= ceiling && y <= floor);
  for (const [element, { key, needs }] of onPage) {
    if (seen.value.has(key) || isIncomplete(element)) continue;
    const box = element.getBoundingClientRect();
    // A card's foot says only who asked.
    const end = element.querySelector('.foot')?.getBoundingClientRect().top ?? box.bottom;
    const { top = 0, bottom = 0 } = glances.get(key) ?? {};
    const [seesTop, seesEnd] = [count(box.top + 4), count(end - 4)];
    if (seesTop || seesEnd) glances.set(key, { top: top + seesTop, bottom: bottom + seesEnd, needs });
  }
  const isRead = ({ top, bottom, needs }: { top: number; bottom: number; needs?: string }) =>
    Math.min(top, bottom) >= GLANCES_TO_READ && (!needs || seen.value.has(needs));
  markSeen([...glances].flatMap(([key, glanced]) => (isRead(glanced) ? key : [])));
}, GLANCE_MS);
