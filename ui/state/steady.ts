import { batch } from '@preact/signals';
import { holdFocus } from './focus.ts';

let pointer: { x: number; y: number } | undefined;
addEventListener('pointermove', ({ clientX, clientY }) => {
  pointer = { x: clientX, y: clientY };
});

/** Preact draws in a microtask, so this resolves once the DOM is current and before the browser paints it. */
export const drawn = () => Promise.resolve();

// The room that was made below lasts only while the view is in it.
addEventListener('scroll', () => {
  const { style } = document.body;
  if (Number.parseFloat(style.minHeight) > scrollY + innerHeight + 1) makeRoomFor(scrollY);
});

let isScrollHeld = false;

/** While the person moves a card, the rows are meant to move and the page is not. */
export async function withoutScrolling(action: () => Promise<void>): Promise<void> {
  isScrollHeld = true;
  await action().finally(() => {
    isScrollHeld = false;
  });
}

export function scrollToTop(): void {
  makeRoomFor(0);
  scrollTo(0, 0);
}

/** Makes a change, then scrolls so that the row under the pointer, or else the top one in view, has not moved. */
export async function steadily(change: () => void): Promise<void> {
  const rows = rowsFrom(lineToHold());
  const scrolledTo = scrollY;
  const restoreFocus = holdFocus();
  batch(change);
  await drawn();
  restoreFocus();
  const held = rows.find(({ row }) => row.isConnected);
  const top = isScrollHeld ? scrolledTo : held && scrollY + held.row.getBoundingClientRect().top - held.top;
  makeRoomFor(top ?? 0);
  if (top !== undefined && Math.abs(top - scrollY) >= 0.5) scrollTo(scrollX, top);
}

/** A short page has nowhere to scroll to until it is given room. */
export function makeRoomFor(top: number): void {
  document.body.style.minHeight = top > 0 ? `${Math.ceil(top + innerHeight)}px` : '';
}

function lineToHold(): number {
  if (pointer && document.elementFromPoint(pointer.x, pointer.y)?.closest('[data-steady]')) return pointer.y;
  return scrollY > 0 ? 0 : innerHeight;
}

function rowsFrom(line: number) {
  return [...document.querySelectorAll('[data-row]')].flatMap((row) => {
    const { top, bottom } = row.getBoundingClientRect();
    return bottom > line && Math.max(top, line) < innerHeight ? [{ row, top }] : [];
  });
}
