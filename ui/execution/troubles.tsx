import { computed, useSignal } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { CardBody } from '../card/body.tsx';
import { Notes, RiskBadge, Site, StateBadge, TargetName } from '../card/parts.tsx';
import { Row } from '../card/row.tsx';
import { Findings } from '../card/steps.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { execution, queue } from '../state/live.ts';
import { open } from '../state/screen.ts';
import { Sentence } from '../text/text.tsx';
import { t } from '../words/index.ts';
import { DriftTable } from './drift.tsx';
import { Evidence } from './evidence.tsx';
import { HeldActions } from './held.tsx';
import { Verdict } from './verdict.tsx';
import { followsOwnTarget, type Trouble, troublesOf } from './waiting.ts';

const FIRST_BEHIND = 5;

export const troubles = computed(() => troublesOf(execution.value));

export function Troubles() {
  if (troubles.value.length === 0) return null;
  return (
    <section aria-labelledby="troubles-title" data-steady>
      <h2 id="troubles-title">{t('trouble.title')}</h2>
      <Gradually items={troubles.value} onRequest>
        {(trouble) => <TroubleCard key={trouble.lead.id} trouble={trouble} />}
      </Gradually>
    </section>
  );
}

function TroubleCard({ trouble }: { trouble: Trouble }) {
  const { lead: card, behind } = trouble;
  const { id, state, reason, drift, connection } = card;
  const isUnknown = state === 'indeterminate';
  const behindDrawn = useSignal(FIRST_BEHIND);
  return (
    <article class="trouble" data-card={id} data-state={state} data-row tabIndex={-1}>
      <div class="why">
        <h3>{t(isUnknown ? 'trouble.unknown' : drift ? 'trouble.drift' : 'trouble.held')}</h3>
        <StateBadge state={state} />
        <p>
          {reason && <Sentence note={reason} />}
          {drift && t('drift.advice')}
        </p>
      </div>
      <div class="subject">
        <p class="target">
          <span>
            <TargetName card={card} />
          </span>
          <Site card={card} />
        </p>
        <p class="head">
          <span class="summary">
            <Sentence note={card.summary} />
          </span>
          <RiskBadge card={card} />
        </p>
        {drift && <DriftTable tracker={connection.tracker} drift={drift} />}
        <CardBody card={withoutDrifted(card)} />
        <Findings card={card} />
        {isUnknown && <Evidence card={card} />}
        <OrderWarning card={card} />
        {isUnknown ? (
          <div class="buttons">
            <button
              type="button"
              class="primary"
              aria-keyshortcuts="d"
              onClick={() => open(<Verdict trouble={trouble} />)}
            >
              {t('verdict.button')}
            </button>
          </div>
        ) : (
          <HeldActions trouble={trouble} canResume={!drift} />
        )}
      </div>
      {behind.length > 0 && (
        <div class="behind">
          <h4>{t('trouble.behind', { n: behind.length })}</h4>
          <Gradually items={behind} limit={behindDrawn} onRequest>
            {(waiting) => (
              <Row key={waiting.id} card={waiting} isTerse>
                <HeldActions trouble={{ lead: waiting, behind: [] }} canResume={!isUnknown} />
              </Row>
            )}
          </Gradually>
        </div>
      )}
    </article>
  );
}

/** The drift table has shown these fields already, and their "before" is no longer true. */
function withoutDrifted(card: Card): Card {
  return { ...card, changes: card.changes.filter(({ field }) => !card.drift?.some((row) => row.field === field)) };
}

function OrderWarning({ card }: { card: Card }) {
  const isEarlier = ({ id }: Card) => id === card.heldBehind;
  if (!followsOwnTarget(card) || execution.value.some(isEarlier)) return null;
  return <Notes notes={[{ code: queue.value.some(isEarlier) ? 'trouble.earlierQueued' : 'trouble.earlierEnded' }]} />;
}
