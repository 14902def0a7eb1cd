import type { Card } from '../api/types.ts';
import { CardEffects } from '../card/body.tsx';
import { Briefs } from '../card/brief.tsx';
import { isUnsaved } from '../corrections/drafts.ts';
import { Dialog } from '../shell/dialog.tsx';
import { submit } from '../state/actions.ts';
import { queue } from '../state/live.ts';
import { attempt, open, show, tell, warn } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t, word, wordKey } from '../words/index.ts';
import { withParents } from './builds-on.ts';
import { matching } from './filter.ts';
import { isSeen } from './seen.ts';

export const riskyOf = (cards: Card[]) => cards.filter(({ risk }) => risk === 'high');

/** Approves at once, unless some of it is high risk or unseen: then one dialog shows those first. */
export function requestApproval(chosen: Card[]): void {
  // A parent that was planned again has left the selection. It cannot stay behind, so it is shown.
  const cards = withParents(chosen, queue.value);
  const unsaved = cards.find(isUnsaved);
  if (unsaved) {
    warn(t('edit.unsaved', { summary: word(unsaved.summary) }));
    return;
  }
  const [listed, selected] = [new Set(matching.value), new Set(chosen)];
  const unseen = cards.filter(
    (card) => card.risk !== 'high' && !(listed.has(card) && selected.has(card) && isSeen(card)),
  );
  if (unseen.length + riskyOf(cards).length > 0) open(<Confirmation cards={cards} unseen={unseen} />);
  else attempt(() => approve(cards));
}

async function approve(cards: Card[], confirmed?: Card[]): Promise<void> {
  await submit(cards, confirmed);
  if (queue.value.length === 0) show('review');
  else tell(t('approve.done', { n: cards.length }));
}

/** More than fit in the dialog at once are named together first. */
const FEWEST_TO_NAME = 4;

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
        {shown.length >= FEWEST_TO_NAME && <Names cards={shown} />}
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

function Names({ cards }: { cards: Card[] }) {
  const names = new Set(cards.map(({ makes, target }) => (makes ? `“${makes.title}”` : wordKey(target.key))));
  return (
    <p class="names">
      {[...names].map((name) => (
        <span>
          <Text>{name}</Text>{' '}
        </span>
      ))}
    </p>
  );
}
