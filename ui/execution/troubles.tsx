import { computed, useSignal } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { CardBody } from '../card/body.tsx';
import { Notes, RiskBadge, Site, StateBadge, TargetName } from '../card/parts.tsx';
import { Row } from '../card/row.tsx';
import { Findings } from '../card/steps.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { preview } from '../state/actions.ts';
import { execution } from '../state/live.ts';
import { open } from '../state/screen.ts';
import { Sentence } from '../text/text.tsx';
import { t, wordTracker } from '../words/index.ts';
import { Ahead, useAhead } from './ahead.tsx';
import { DriftTable } from './drift.tsx';
import { Evidence } from './evidence.tsx';
import { HeldActions } from './held.tsx';
import { Verdict } from './verdict.tsx';
import { isOutage, type Trouble, troublesOf } from './waiting.ts';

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
  const ahead = useAhead(card);
  const canResume = !drift && !card.outdated;
  const needsNewPlan = !isUnknown && (!canResume || (card.heldFor === 'target' && ahead?.state !== 'success'));
  // A new plan is tried before it is advised: what has changed may leave nothing to do, or no way to do it.
  const trial = useLoaded(
    async () => (needsNewPlan ? preview([card]) : undefined),
    [card.digest, needsNewPlan, ahead?.state],
  );
  const obstacle = trial.data?.cancelled[0]?.reason;
  const isTried = trial.data !== undefined || trial.error !== undefined;
  const advice = obstacle ? 'abandon' : isTried ? 'requeue' : undefined;
  const title = isUnknown ? 'unknown' : drift ? 'drift' : isOutage(card) ? 'outage' : 'held';
  return (
    <article class="trouble" data-card={id} data-state={state} data-row tabIndex={-1}>
      <div class="why">
        <h3>{t(`trouble.${title}`, { tracker: wordTracker(connection.tracker) })}</h3>
        <StateBadge card={card} />
        <p>
          {reason && <Sentence note={reason} />}
          {drift && advice === 'requeue' && t('drift.advice')}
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
        {ahead && <Ahead card={ahead} />}
        {obstacle && <Notes notes={[{ code: 'trouble.noNewPlan', values: { cause: obstacle } }]} tone="danger" />}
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
          <HeldActions
            trouble={trouble}
            canResume={canResume}
            canPlanAgain={!obstacle}
            advised={needsNewPlan ? advice : 'resume'}
          />
        )}
      </div>
      {behind.length > 0 && (
        <div class="behind">
          <h4>{t(isOutage(card) ? 'trouble.alsoHeld' : 'trouble.behind', { n: behind.length })}</h4>
          <Gradually items={behind} limit={behindDrawn} onRequest>
            {(waiting) => (
              <Row key={waiting.id} card={waiting} isTerse>
                <HeldActions
                  trouble={{ lead: waiting, behind: [] }}
                  canResume={!isUnknown && !waiting.drift && !waiting.outdated}
                />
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
