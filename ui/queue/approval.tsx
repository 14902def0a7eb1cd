import type { Card } from '../api/types.ts';
import { isUnsaved } from '../corrections/drafts.ts';
import { Recap } from '../overview/recap.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { submit } from '../state/actions.ts';
import { queue } from '../state/live.ts';
import { attempt, open, show, tell, warn } from '../state/screen.ts';
import { t, word } from '../words/index.ts';
import { matching } from './filter.ts';
import { isSeen } from './seen.ts';

export const riskyOf = (cards: Card[]) => cards.filter(({ risk }) => risk === 'high');

/** Approves at once, unless some of it is high risk or unseen: then one dialog shows those first. */
export function requestApproval(cards: Card[]): void {
  const unsaved = cards.find(isUnsaved);
  if (unsaved) {
    warn(t('edit.unsaved', { summary: word(unsaved.summary) }));
    return;
  }
  const listed = new Set(matching.value);
  const unseen = cards.filter((card) => card.risk !== 'high' && !(listed.has(card) && isSeen(card)));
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
        <Recap cards={shown} />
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
