import { computed, useSignal } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { Row } from '../card/row.tsx';
import { UndoAll } from '../corrections/undo.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { Icon } from '../shell/icon.tsx';
import { execution, forgetResults, watched } from '../state/live.ts';
import { show } from '../state/screen.ts';
import { Sentence } from '../text/text.tsx';
import { t } from '../words/index.ts';
import { needsPerson } from './waiting.ts';

const RESULTS_DRAWN = 50;

const hasFailed = ({ state }: Card) => state === 'failed';
/** Another process holds the sending lock. */
const isBlocked = ({ reason }: Card) => reason?.code === 'queue.lockHeld' || reason?.code === 'queue.lockHeldBy';

const progress = computed(() => {
  const running = new Map(execution.value.filter((card) => !needsPerson(card)).map((card) => [card.id, card]));
  const cards = [...watched.value].flatMap(([id, result]) => result ?? running.get(id) ?? []);
  const failed = cards.filter(hasFailed);
  const blockage = [...running.values()].find(isBlocked)?.reason;
  return {
    // A failure must not be left below the fold.
    cards: [...failed, ...cards.filter((card) => !hasFailed(card))],
    blockage,
    isRunning: running.size > 0,
    // Nothing moves until another server signs in, and a spinner would say otherwise.
    isStalled: running.size > 0 && [...running.values()].every((card) => card.awaitsSignIn || isBlocked(card)),
    done: cards.length - running.size,
    failed: failed.filter(({ partly }) => !partly).length,
    partly: cards.filter(({ partly }) => partly).length,
    applied: cards.filter(({ state }) => state === 'success').length,
  };
});

function summary(): string {
  const { cards, isRunning, done, applied, failed, partly } = progress.value;
  // What went wrong comes first, since a narrow header cuts off the end.
  const counts = [
    failed > 0 && t('run.failed', { n: failed }),
    partly > 0 && t('run.partly', { n: partly }),
    isRunning && t('run.progress', { done, total: cards.length }),
    !isRunning && applied > 0 && t('run.applied', { n: applied }),
  ];
  return counts.filter(Boolean).join(' · ');
}

/** Approved work as it is sent, then its results. */
export function Progress() {
  const { cards, isRunning, isStalled, blockage, done } = progress.value;
  const limit = useSignal(RESULTS_DRAWN);
  if (cards.length === 0) return null;
  return (
    <section class="progress" aria-labelledby="progress-title">
      <div class="title">
        <h2 id="progress-title">
          {t(blockage ? 'run.blocked' : isStalled ? 'run.stalled' : isRunning ? 'run.title' : 'run.results')}
        </h2>
        <span>{summary()}</span>
        {isRunning ? (
          <progress aria-labelledby="progress-title" value={done} max={cards.length} />
        ) : (
          <>
            <UndoAll cards={cards} />
            <button type="button" class="quiet" aria-keyshortcuts="z" onClick={forgetResults}>
              {t('run.clear')}
            </button>
          </>
        )}
      </div>
      {blockage && (
        <p class="silence">
          <Sentence note={blockage} />
        </p>
      )}
      <div class="rows">
        <Gradually items={cards} limit={limit} onRequest>
          {(card) => <Row key={card.id} card={card} isTerse={isBlocked(card)} />}
        </Gradually>
      </div>
    </section>
  );
}

/** The same in a few words, for the header, which stays in view. */
export function Tally() {
  const { isRunning, isStalled, failed, partly } = progress.value;
  const isBad = failed + partly > 0;
  if (!summary()) return null;
  return (
    <button type="button" class={isBad ? 'pill bad' : 'pill good'} onClick={() => show('review')}>
      <Icon name={isStalled ? 'clock' : isRunning ? 'spinner' : isBad ? 'cross' : 'check'} />
      <span>{summary()}</span>
    </button>
  );
}
