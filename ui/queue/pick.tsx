import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { isIncomplete } from '../card/whole.tsx';
import { markSeen } from './seen.ts';
import { isSelected, toggle } from './selection.ts';

/** A card's checkbox, with `children` as its label. */
export function Pick({ card, kind, children }: { card: Card; kind: string; children: ComponentChildren }) {
  // Derived for each card, so that a click draws one checkbox again and not all of them.
  const isOn = useMemo(() => computed(() => isSelected(card)), [card]);
  // With Shift, a browser selects a label's text and does not pass the click on.
  const isRangeOnText = ({ shiftKey, target }: MouseEvent) =>
    shiftKey && !(target instanceof Element && target.closest('input, a'));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the checkbox itself.
    <label
      class={`pick ${kind}`}
      onMouseDown={(event) => isRangeOnText(event) && event.preventDefault()}
      onClick={(event) => {
        if (!isRangeOnText(event)) return;
        event.preventDefault();
        toggle(card, true);
      }}
    >
      <input
        type="checkbox"
        checked={isOn.value}
        aria-keyshortcuts="x"
        onClick={(event) => {
          // To choose one change by itself is to have looked at it.
          const isShown = !isIncomplete(event.currentTarget.closest('.lines'));
          if (!event.shiftKey && !isOn.value && isShown) markSeen([card.digest]);
          toggle(card, event.shiftKey);
        }}
      />
      {children}
    </label>
  );
}
