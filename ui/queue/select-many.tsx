import type { Card } from '../api/types.ts';
import { isSelected, select } from './selection.ts';

export function SelectMany({ cards, label, shortcut }: { cards: Card[]; label: string; shortcut?: string }) {
  const count = cards.filter(isSelected).length;
  const hasAll = count > 0 && count === cards.length;
  return (
    <input
      type="checkbox"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      checked={hasAll}
      indeterminate={count > 0 && !hasAll}
      disabled={cards.length === 0}
      onClick={() => select(cards, !hasAll)}
    />
  );
}
