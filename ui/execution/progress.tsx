import { computed, useSignal } from '@preact/signals';
import type { Card } from '../api/types.ts';
import { Row } from '../card/row.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { Icon } from '../shell/icon.tsx';
import { execution, forgetResults, watched } from '../state/live.ts';
import { show } from '../state/screen.ts';
import { t } from '../words/index.ts';
import { needsPerson } from './waiting.ts';

const RESULTS_DRAWN = 50;

const hasFailed = ({ state }: Card) => state === 'failed';

const progress = computed(() => {
  const running = new Map(execution.value.filter((card) => !needsPerson(card)).map((card) => [card.id, card]));
  const cards = [...watched.value].flatMap(([id, result]) => result ?? running.get(id) ?? []);
  const failed = cards.filter(hasFailed);
  return {
    // In a long batch a failure must not be left below the fold.
    cards: cards.length > RESULTS_DRAWN ? [...failed, ...cards.filter((card) => !hasFailed(card))] : cards,
    isRunning: running.size > 0,
    // Nothing moves until another server signs in, and a spinner would say otherwise.
    isStalled: running.size > 0 && [...running.values()].every(({ awaitsSignIn }) => awaitsSignIn),
    done: cards.length - running.size,
    failed: failed.length,
    applied: cards.filter(({ state }) => state === 'success').length,
  };
});

function summary(): string {
  const { cards, isRunning, done, applied, failed } = progress.value;
  const counts = [
    isRunning && t('run.progress', { done, total: cards.length }),
    !isRunning && applied > 0 && t('run.applied', { n: applied }),
    failed > 0 && t('run.failed', { n: failed }),
  ];
  return counts.filter(Boolean).join(' · ');
}

/** Approved work as it is sent, then its results. */
export function Progress() {
  const { cards, isRunning, isStalled, done } = progress.value;
  const limit = useSignal(RESULTS_DRAWN);
  if (cards.length === 0) return null;
  return (
    <section class="progress" aria-labelledby="progress-title">
      <div class="title">
        <h2 id="progress-title">{t(isStalled ? 'run.stalled' : isRunning ? 'run.title' : 'run.results')}</h2>
        <span>{summary()}</span>
        {isRunning ? (
          <progress aria-labelledby="progress-title" value={done} max={cards.length} />
        ) : (
          <button type="button" class="quiet" aria-keyshortcuts="z" onClick={forgetResults}>
            {t('run.clear')}
          </button>
        )}
      </div>
      <div class="rows">
        <Gradually items={cards} limit={limit} onRequest>
          {(card) => <Row key={card.id} card={card} />}
        </Gradually>
      </div>
    </section>
  );
}

/** The same in a few words, for the header, which stays in view. */
export function Tally() {
  const { isRunning, isStalled, failed } = progress.value;
  if (!summary()) return null;
  return (
    <button type="button" class={failed > 0 ? 'pill bad' : 'pill good'} onClick={() => show('review')}>
      <Icon name={isStalled ? 'clock' : isRunning ? 'spinner' : failed > 0 ? 'cross' : 'check'} />
      <span>{summary()}</span>
    </button>
  );
}
