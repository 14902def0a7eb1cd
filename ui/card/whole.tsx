// An overview cuts long values short. A cut value is never drawn: the whole one is loaded in its place.
import type { VNode } from 'preact';
import { fetchOperation } from '../api/client.ts';
import type { Card, Change } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { cardWith } from '../state/cards.ts';
import { outage } from '../state/live.ts';
import { Text } from '../text/text.tsx';
import { t, wordError } from '../words/index.ts';

/** Enough that scrolling back shows a text at once, and few enough that a long queue is not kept whole. */
const MOST_KEPT = 200;
const kept = new Map<string, Change[]>();

interface WholeProps {
  change: Change;
  children(whole: Change): VNode;
}

export function Whole({ change, children }: WholeProps) {
  const card = cardWith(change);
  if (!card) return children(change);
  return (
    <Loading key={card.digest} card={card} change={change}>
      {children}
    </Loading>
  );
}

/** Whether `element` has yet to show some text that will be sent. */
export const isIncomplete = (element: Element | null) => Boolean(element?.querySelector('.awaited'));

function Loading({ card, change, children }: WholeProps & { card: Card }) {
  const { data = kept.get(card.digest), error } = useLoaded(() => changesOf(card), [outage.value]);
  const whole = data?.[card.changes.indexOf(change)];
  if (whole) return children(whole);
  return (
    <div class="passage awaited nothing">
      <Text>{error ? wordError(error) : t('page.loading')}</Text>
    </div>
  );
}

/** Nothing if it has been planned again meanwhile: the next poll brings that version. */
async function changesOf({ id, digest }: Card): Promise<Change[] | undefined> {
  if (!kept.has(digest)) {
    const operation = await fetchOperation(id);
    kept.set(operation.digest, operation.changes);
    for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  }
  return kept.get(digest);
}
