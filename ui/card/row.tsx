import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { Undo } from '../corrections/undo.tsx';
import { Icon } from '../shell/icon.tsx';
import { Text } from '../text/text.tsx';
import { formatClock, t, word } from '../words/index.ts';
import { CardBody } from './body.tsx';
import { Notes, Site, StateBadge, TargetKey } from './parts.tsx';
import { Findings } from './steps.tsx';

interface RowProps {
  card: Card;
  /** Leaves out why it is in its state, where the list has said so already. */
  isTerse?: boolean;
  /** Shown when it is unfolded. */
  children?: ComponentChildren;
}

/** An approved or finished operation in one line, with its outcome. It unfolds into the whole card. */
export function Row({ card, isTerse, children }: RowProps) {
  const [isOpen, setOpen] = useState(false);
  const { id, state, reason, finishedAt, awaitsSignIn, connection } = card;
  const why = awaitsSignIn ? { code: 'card.awaitsSignIn', values: { ...connection } } : reason;
  return (
    <article class="row" data-card={id} data-state={state} tabIndex={-1}>
      <div class="line">
        <StateBadge card={card} />
        <TargetKey card={card} />
        <button
          type="button"
          aria-expanded={isOpen}
          aria-keyshortcuts={isOpen ? 'Shift+U' : 'u'}
          onClick={() => setOpen(!isOpen)}
        >
          <span class="what">
            <Text>{word(card.summary)}</Text>
            <bdi>
              <Text>{card.target.title}</Text>
            </bdi>
          </span>
          {finishedAt && <time dateTime={finishedAt}>{formatClock(finishedAt)}</time>}
          <Icon name="chevron" />
        </button>
      </div>
      <div class="outcome">
        {why && !isTerse && <Notes notes={[why]} tone={state === 'failed' || card.partly ? 'danger' : 'info'} />}
        <Findings card={card} isBrief={state === 'failed' && !isOpen} />
        {isOpen && (
          <>
            <Site card={card} />
            {card.plan?.title && (
              <p class="caption">
                {t('plan.label')}{' '}
                <q>
                  <Text>{card.plan.title}</Text>
                </q>
              </p>
            )}
            <CardBody card={card}>
              <Undo card={card} />
            </CardBody>
            {children}
          </>
        )}
      </div>
    </article>
  );
}
