import type { ComponentChildren } from 'preact';
import type { Card } from '../api/types.ts';
import { Gradually } from '../shell/gradually.tsx';
import { Sentence } from '../text/text.tsx';
import { Changes, isAdding } from './changes.tsx';
import { TargetName } from './parts.tsx';

/** The operations that a dialog is about. */
export function Briefs({ cards, more }: { cards: Card[]; more?(card: Card): ComponentChildren }) {
  return (
    <div class="briefs">
      <Gradually items={cards}>
        {(card) => (
          <Brief key={card.id} card={card}>
            {more?.(card)}
          </Brief>
        )}
      </Gradually>
    </div>
  );
}

/** Several changes to one item may have the same sentence, and only their values tell them apart. */
export function valuesOf(card: Card) {
  return card.makes ? null : (
    <Changes tracker={card.connection.tracker} changes={card.changes} isNew={isAdding(card)} />
  );
}

export function Brief({ card, children }: { card: Card; children?: ComponentChildren }) {
  return (
    <div class="brief">
      <p class="target">
        <TargetName card={card} />
      </p>
      <p class="summary">
        <Sentence note={card.summary} />
      </p>
      {children}
    </div>
  );
}
