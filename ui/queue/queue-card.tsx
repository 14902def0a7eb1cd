import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { RiskBadge } from '../card/parts.tsx';
import { Icon, IconButton } from '../shell/icon.tsx';
import { Sentence } from '../text/text.tsx';
import { t } from '../words/index.ts';
import { dragged, drop, dropHandlers, gripHandlers, moveBy, pullOutOrBack } from './moving.ts';
import { Pick } from './pick.tsx';
import { Marks, Proposal } from './proposal.tsx';
import { useSighting } from './seen.ts';

export function QueueCard({ card, isInPlan }: { card: Card; isInPlan: boolean }) {
  const { id, group, detached } = card;
  const element = useSighting<HTMLElement>(card.digest);
  // Derived for each card, so that a drag draws two cards again and not all of them.
  const dragRole = useMemo(
    () =>
      computed(() => {
        if (dragged.value?.id === id) return 'dragged';
        if (drop.value?.beside !== id) return undefined;
        return drop.value.breaksOrder ? 'refused' : drop.value.edge;
      }),
    [id],
  );
  return (
    <article
      ref={element}
      class={`card risk-${card.risk}${isInPlan ? ' in-plan' : ''}`}
      data-card={id}
      data-row
      data-drag={dragRole.value}
      tabIndex={-1}
      {...dropHandlers(card)}
    >
      <span class="grip" title={t('move.drag')} {...gripHandlers(card)}>
        <Icon name="grip" />
      </span>
      <Pick card={card} kind="head">
        <span class="summary">
          <Sentence note={card.summary} />
        </span>
        <Marks card={card} />
        <RiskBadge card={card} />
      </Pick>
      <Proposal card={card}>
        <span class="moves">
          <IconButton icon="up" label={t('move.up')} shortcut="Shift+K" onClick={() => moveBy(card, -1)} />
          <IconButton icon="down" label={t('move.down')} shortcut="Shift+J" onClick={() => moveBy(card, 1)} />
          {(group || detached) && (
            <IconButton
              icon={detached ? 'into' : 'out'}
              label={t(detached ? 'move.back' : 'move.out')}
              shortcut="p"
              onClick={() => pullOutOrBack(card)}
            />
          )}
        </span>
      </Proposal>
    </article>
  );
}
