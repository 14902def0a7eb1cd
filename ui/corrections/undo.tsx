import type { Card, Undone } from '../api/types.ts';
import { Notes } from '../card/parts.tsx';
import { groupBy } from '../overview/group-by.ts';
import { clearFilter } from '../queue/filter.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Icon } from '../shell/icon.tsx';
import { undo } from '../state/actions.ts';
import { attempt, busy, open, show, tell } from '../state/screen.ts';
import { drawn } from '../state/steady.ts';
import { t, word } from '../words/index.ts';

const MOST_AT_ONCE = 500;

const canUndo = ({ state, partly }: Card) => state === 'success' || Boolean(partly);

/** Only queues the inverses, so it needs no confirmation: they are reviewed like any other change. */
async function queueUndo(ids: string[]): Promise<void> {
  const { queued, left } = await undo(ids);
  clearFilter();
  show('review');
  await drawn();
  document.querySelector('.queue')?.scrollIntoView();
  if (left.length > 0) open(<Left n={queued.length} left={left} />);
  else tell(t('undo.queued', { n: queued.length }));
}

function UndoButton({ ids, label, shortcut }: { ids: string[]; label: string; shortcut?: string }) {
  return (
    <button
      type="button"
      class="quiet"
      aria-busy={busy.value}
      aria-keyshortcuts={shortcut}
      onClick={() => attempt(() => queueUndo(ids))}
    >
      <Icon name="undo" />
      {label}
    </button>
  );
}

export function Undo({ card }: { card: Card }) {
  if (!canUndo(card)) return null;
  return (
    <>
      <UndoButton ids={[card.id]} label={t('undo.button')} shortcut="Shift+Z" />
      {card.plan && <UndoButton ids={[card.plan.id]} label={t('undo.plan')} />}
    </>
  );
}

/** One undo is of one site and account. */
export function UndoAll({ cards }: { cards: Card[] }) {
  const applied = cards.filter(canUndo);
  const sites = groupBy(applied, ({ connection }) => JSON.stringify(connection));
  if (sites.size !== 1 || applied.length > MOST_AT_ONCE) return null;
  return <UndoButton ids={applied.map(({ id }) => id)} label={t('undo.all', { n: applied.length })} />;
}

function Left({ n, left }: { n: number; left: Undone['left'] }) {
  const reasons = new Map(left.map(({ reason }) => [word(reason), reason]));
  return (
    <Dialog title={t('undo.left', { n: left.length })}>
      <p>{t('undo.queued', { n })}</p>
      <Notes notes={[...reasons.values()]} />
    </Dialog>
  );
}
