// What a queued change shows, whether it stands as a card or is opened from a row.
import type { ComponentChildren } from 'preact';
import type { Card } from '../api/types.ts';
import { CardBody } from '../card/body.tsx';
import { Notes } from '../card/parts.tsx';
import { hasDraft, startDraft } from '../corrections/drafts.ts';
import { Editor } from '../corrections/editor.tsx';
import { Icon } from '../shell/icon.tsx';
import { pendingCard } from '../state/live.ts';
import { Sentence } from '../text/text.tsx';
import { t } from '../words/index.ts';
import { isArrival } from './seen.ts';

/** What it builds on, less what has finished. */
export const parentsOf = ({ buildsOn }: Card) => buildsOn.flatMap((id) => pendingCard(id) ?? []);

export function Marks({ card, hidesNew }: { card: Card; hidesNew?: boolean }) {
  const { changed, edited, outdated, undoes, detached } = card;
  return (
    <>
      {isArrival(card) && !changed && !edited && !hidesNew && <span class="badge new">{t('list.new')}</span>}
      {changed && card.reason?.code !== 'queue.edited' && <span class="badge changed">{t('list.changed')}</span>}
      {edited && <span class="badge new">{t('list.edited')}</span>}
      {outdated && <span class="badge changed">{t('list.outdated')}</span>}
      {undoes && <span class="badge">{t('undo.button')}</span>}
      {detached && <span class="badge">{t('list.pulledOut')}</span>}
    </>
  );
}

/** `children` are more controls for its foot. */
export function Proposal({ card, children }: { card: Card; children?: ComponentChildren }) {
  const isEditing = hasDraft(card);
  return (
    <>
      {card.reason && <Notes notes={[card.reason]} />}
      {parentsOf(card).map(({ summary }) => (
        <p class="note builds-on">
          <Icon name="branch" />
          <span>
            {t('card.buildsOn')}
            <Sentence note={summary} />
          </span>
        </p>
      ))}
      <CardBody card={card}>
        {children}
        <button type="button" class="quiet" hidden={isEditing} aria-keyshortcuts="i" onClick={() => startDraft(card)}>
          <Icon name="pencil" />
          {t('edit.button')}
        </button>
      </CardBody>
      {isEditing && <Editor card={card} />}
    </>
  );
}
