import type { ComponentChildren } from 'preact';
import type { Card } from '../api/types.ts';
import { Link, Sentence, Text } from '../text/text.tsx';
import { formatMoment, t, wordKey } from '../words/index.ts';

export function Evidence({ card: { evidence, target }, children }: { card: Card; children?: ComponentChildren }) {
  return (
    <div class="evidence" aria-live="polite">
      <strong>{t(`evidence.${evidence?.suggested ?? 'looking'}`)}</strong>
      {evidence?.notes.map((note) => (
        <p>
          <Sentence note={note} />
        </p>
      ))}
      <Link to={target.url}>
        <Text>{t('evidence.check', { key: wordKey(target.key) })}</Text>
      </Link>
      <div class="buttons">
        {evidence?.checkedAt && (
          <time class="caption" dateTime={evidence.checkedAt}>
            {t('evidence.checkedAt', { time: formatMoment(evidence.checkedAt) })}
          </time>
        )}
        {children}
      </div>
    </div>
  );
}
