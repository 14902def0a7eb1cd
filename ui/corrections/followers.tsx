import type { Card, Consequences } from '../api/types.ts';
import { Briefs, valuesOf } from '../card/brief.tsx';
import { Notes } from '../card/parts.tsx';
import { withChildren } from '../queue/builds-on.ts';
import { queue, queuedById } from '../state/live.ts';
import { t } from '../words/index.ts';

/** The other queued changes that build on these. */
export function buildingOn(cards: Card[]): Card[] {
  const own = new Set(cards.map(({ id }) => id));
  return withChildren(cards, queue.value).filter(({ id }) => !own.has(id));
}

/** What a cancel or an edit takes with it. */
export function Followers({ consequences: { changed, cancelled } }: { consequences: Consequences }) {
  const cardsOf = (ids: string[]) => ids.flatMap((id) => queuedById.value.get(id) ?? []);
  const reasons = new Map(cancelled.map(({ id, reason }) => [id, [reason]]));
  return (
    <>
      {cancelled.length > 0 && (
        <>
          <p class="problem">{t('followers.cancelled', { n: cancelled.length })}</p>
          <Briefs cards={cardsOf([...reasons.keys()])} more={({ id }) => <Notes notes={reasons.get(id) ?? []} />} />
        </>
      )}
      {changed.length > 0 && (
        <>
          <p>{t('followers.changed', { n: changed.length })}</p>
          <Briefs cards={cardsOf(changed)} more={valuesOf} />
        </>
      )}
    </>
  );
}
