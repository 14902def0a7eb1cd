import type { Card } from '../api/types.ts';
import { CardEffects } from '../card/body.tsx';
import { Briefs } from '../card/brief.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { submit } from '../state/actions.ts';
import { queue } from '../state/live.ts';
import { attempt, open, show, tell } from '../state/screen.ts';
import { t } from '../words/index.ts';
import { arrivedOutOfView } from './arrivals.ts';
import { matching } from './filter.ts';

export const riskyOf = (cards: Card[]) => cards.filter(({ risk }) => risk === 'high');

/** Approves at once, unless some of it is high risk or out of sight: then one dialog shows those first. */
export function requestApproval(cards: Card[]): void {
  const listed = new Set(matching.value);
  const unseen = cards.filter((card) => card.risk !== 'high' && (!listed.has(card) || arrivedOutOfView(card)));
  if (unseen.length + riskyOf(cards).length > 0) open(<Confirmation cards={cards} unseen={unseen} />);
  else attempt(() => approve(cards));
}

async function approve(cards: Card[], confirmed?: Card[]): Promise<void> {
  await submit(cards, confirmed);
  if (queue.value.length === 0) show('review');
  else tell(t('approve.done', { n: cards.length }));
}

function Confirmation({ cards, unseen }: { cards: Card[]; unseen: Card[] }) {
  const risky = riskyOf(cards);
  const others = cards.length - risky.length - unseen.length;
  const label = t('approve.count', { n: cards.length });
  const titles = [
    risky.length > 0 && t('approve.title', { n: risky.length }),
    unseen.length > 0 && t('approve.unseenTitle', { n: unseen.length }),
  ];
  const part = (shown: Card[], why: 'approve.why' | 'approve.unseen') =>
    shown.length > 0 && (
      <>
        <p>{t(why, { n: shown.length })}</p>
        <Briefs cards={shown} more={(card) => <CardEffects card={card} />} />
      </>
    );
  return (
    <Dialog
      title={titles.filter(Boolean).join(' · ')}
      action={{ label, isDangerous: risky.length > 0, run: () => approve(cards, risky) }}
    >
      {others > 0 && <p class="caption">{t('approve.others', { n: others })}</p>}
      {part(risky, 'approve.why')}
      {part(unseen, 'approve.unseen')}
    </Dialog>
  );
}
