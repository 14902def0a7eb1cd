import { fetchOperation } from '../api/client.ts';
import type { Card } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { Notes, StateBadge } from '../card/parts.tsx';
import { pendingCard } from '../state/live.ts';
import { Sentence } from '../text/text.tsx';
import { t } from '../words/index.ts';

/** The change that a held one depends on, in whatever state it is now. */
export function useAhead({ heldFor, waitsFor }: Card): Card | undefined {
  const id = heldFor === 'target' ? waitsFor : undefined;
  const pending = id ? pendingCard(id) : undefined;
  const { data } = useLoaded(async () => (id && !pending ? fetchOperation(id) : undefined), [id, pending?.state]);
  return pending ?? data;
}

export function Ahead({ card }: { card: Card }) {
  const { state, summary, reason } = card;
  const warning = state === 'queued' ? 'trouble.earlierQueued' : card.finishedAt && 'trouble.earlierEnded';
  return (
    <div class="ahead">
      <p>
        <span class="caption">{t('trouble.ahead')}</span> <StateBadge card={card} /> <Sentence note={summary} />
      </p>
      {state === 'failed' && reason && <Notes notes={[reason]} tone="danger" />}
      {warning && state !== 'success' && <Notes notes={[{ code: warning }]} />}
    </div>
  );
}
