import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { CardBody } from '../card/body.tsx';
import { Notes, RiskBadge } from '../card/parts.tsx';
import { Icon, IconButton } from '../shell/icon.tsx';
import { Sentence } from '../text/text.tsx';
import { t } from '../words/index.ts';
import { isArrival, useSighting } from './arrivals.ts';
import { dragged, drop, dropHandlers, gripHandlers, moveBy, pullOutOrBack } from './moving.ts';
import { isSelected, toggle } from './selection.ts';

export function QueueCard({ card }: { card: Card }) {
  const { id, group, detached, reason } = card;
  const element = useSighting(card);
  // Derived per card, so that a click draws one card again and not all of them.
  const { isOn, dragRole } = useMemo(
    () => ({
      isOn: computed(() => isSelected(card)),
      dragRole: computed(() => {
        if (dragged.value?.id === id) return 'dragged';
        return drop.value?.beside === id ? drop.value.edge : undefined;
      }),
    }),
    [card],
  );
  return (
    <article
      ref={element}
      class={`card risk-${card.risk}${isOn.value ? ' selected' : ''}`}
      data-card={id}
      data-row
      data-drag={dragRole.value}
      tabIndex={-1}
      {...dropHandlers(card)}
    >
      <span class="grip" title={t('move.drag')} {...gripHandlers(card)}>
        <Icon name="grip" />
      </span>
      <label class="head">
        <input
          type="checkbox"
          checked={isOn.value}
          aria-keyshortcuts="x"
          onClick={(event) => toggle(card, event.shiftKey)}
        />
        <span class="summary">
          <Sentence note={card.summary} />
        </span>
        {isArrival(card) && <span class="badge new">{t('list.new')}</span>}
        {detached && <span class="badge">{t('list.pulledOut')}</span>}
        <RiskBadge card={card} />
      </label>
      {reason && <Notes notes={[reason]} />}
      <CardBody card={card}>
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
      </CardBody>
    </article>
  );
}
