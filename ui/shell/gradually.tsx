import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../words/index.ts';

const ROWS_AT_A_TIME = 20;

interface GraduallyProps<Item> {
  items: Item[];
  /** How many are drawn, for a caller that needs to keep or raise it. */
  limit?: Signal<number>;
  /** Draws more only when asked, where scrolling past must lead to what is below. */
  onRequest?: boolean;
  children(item: Item, index: number): ComponentChildren;
}

/** Draws the start of a long list, and more as the reader nears its end. */
export function Gradually<Item>({ items, limit: given, onRequest, children }: GraduallyProps<Item>) {
  const own = useSignal(ROWS_AT_A_TIME);
  const limit = given ?? own;
  const left = items.length - limit.value;
  const button = useRef<HTMLButtonElement>(null);
  const drawMore = () => {
    limit.value += ROWS_AT_A_TIME;
  };
  useEffect(() => {
    if (!button.current || onRequest) return;
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && drawMore(), {
      rootMargin: '1500px',
    });
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [left]);
  return (
    <>
      {items.slice(0, limit.value).flatMap(children)}
      {left > 0 && (
        <button type="button" class="more" ref={button} onClick={drawMore}>
          {t('page.more', { n: left })}
        </button>
      )}
    </>
  );
}
