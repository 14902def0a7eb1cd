import { batch } from '@preact/signals';

let pointer: { x: number; y: number } | undefined;
addEventListener('pointermove', ({ clientX, clientY }) => {
  pointer = { x: clientX, y: clientY };
});

/** Preact draws in a microtask, so this resolves once the DOM is current and before the browser paints it. */
export const drawn = () => Promise.resolve();

/** Makes a change, then scrolls so that the row under the pointer, or else the top one in view, has not moved. */
export async function steadily(change: () => void): Promise<void> {
  const rows = rowsFrom(lineToHold());
  batch(change);
  await drawn();
  const held = rows.find(({ row }) => row.isConnected);
  const scrollTo = held ? scrollY + held.row.getBoundingClientRect().top - held.top : 0;
  // A short page has nowhere to scroll to until it is given room.
  document.body.style.minHeight = scrollTo > 0 ? `${Math.ceil(scrollTo + innerHeight)}px` : '';
  if (held && Math.abs(scrollTo - scrollY) >= 0.5) window.scrollTo(scrollX, scrollTo);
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
