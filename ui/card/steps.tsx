import type { Card, Note } from '../api/types.ts';
import { Link, Sentence, Text } from '../text/text.tsx';
import { t, word, wordKey } from '../words/index.ts';
import { Changes } from './changes.tsx';
import { Notes } from './parts.tsx';

/** The steps of an operation that has several, and how far each has got. */
export function Steps({ card: { steps, state } }: { card: Card }) {
  if (steps.length < 2) return null;
  const hasBegun = state !== 'queued' || steps.some(({ status }) => status !== 'waiting');
  return (
    <dl class="fields">
      <dt>{t('card.steps')}</dt>
      <dd>
        <ol class="steps">
          {steps.map(({ label, status }) => (
            <li>
              <Sentence note={label} />
              {hasBegun && <span class={`badge step-${status}`}>{t(`step.${status}`)}</span>}
            </li>
          ))}
        </ol>
      </dd>
    </dl>
  );
}

/** What reading the tracker back showed: what was created, what did not take, and what else changed. */
export function Findings({ card: { steps, connection, reason }, isBrief }: { card: Card; isBrief?: boolean }) {
  const cause = reason ? word(reason) : '';
  // Where the tracker has said why it refused, the list of what did not take can wait for the whole card.
  const isExplained = isBrief && reason?.code === 'queue.turnedDown';
  const news = (notes: Note[]) => (isExplained ? [] : notes.filter((note) => !cause.includes(word(note))));
  return steps.map(({ created, notes = [], sideEffects = [] }) => (
    <>
      {created && (
        <p class="created">
          {t('card.created')}{' '}
          <Link to={created.url}>
            <Text>{wordKey(created.name ?? created.key)}</Text>
          </Link>
        </p>
      )}
      <Notes notes={news(notes)} />
      {sideEffects.length > 0 && <p class="caption">{t('card.alsoChanged')}</p>}
      <Changes tracker={connection.tracker} changes={sideEffects} />
    </>
  ));
}
