import type { Card } from '../api/types.ts';
import { Link, Sentence, Text } from '../text/text.tsx';
import { t } from '../words/index.ts';

export function Evidence({ card: { evidence, target } }: { card: Card }) {
  return (
    <div class="evidence" aria-live="polite">
      <strong>{t(`evidence.${evidence?.suggested ?? 'looking'}`)}</strong>
      {evidence?.notes.map((note) => (
        <p>
          <Sentence note={note} />
        </p>
      ))}
      <Link to={target.url}>
        <Text>{t('evidence.check', { key: target.key })}</Text>
      </Link>
    </div>
  );
}
