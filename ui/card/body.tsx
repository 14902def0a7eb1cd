import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { Icon } from '../shell/icon.tsx';
import { Text } from '../text/text.tsx';
import { formatMoment, formatTime, t } from '../words/index.ts';
import { Attachment } from './attachment.tsx';
import { Changes, isAdding } from './changes.tsx';
import { Notes } from './parts.tsx';
import { Requests } from './requests.tsx';
import { Steps } from './steps.tsx';

/** These only put the badge into words. On every card, they would teach people to skip the reasons that matter. */
const STOCK_REASONS = ['risk.low', 'risk.medium'];

/** Everything that an operation will do. */
export function CardEffects({ card }: { card: Card }) {
  const { category, changes, files, connection } = card;
  const onlyNamesItsFile = category === 'attachments' && changes.every(({ after }) => String(after) === files[0]?.name);
  return (
    <>
      {!onlyNamesItsFile && <Changes tracker={connection.tracker} changes={changes} isNew={isAdding(card)} />}
      <Files card={card} />
      <Steps card={card} />
      <Warnings card={card} />
    </>
  );
}

export function Files({ card: { id, state, files } }: { card: Card }) {
  return files.map((file) => (
    <Attachment id={id} file={file} isErased={state === 'cancelled' || state === 'abandoned'} />
  ));
}

/** Why it is risky, and its known side effects. */
export function Warnings({ card }: { card: Pick<Card, 'risk' | 'riskReasons' | 'notes'> }) {
  const reasons = card.riskReasons.filter(({ code }) => !STOCK_REASONS.includes(code));
  return (
    <>
      <Notes notes={reasons} tone={card.risk === 'high' ? 'danger' : 'info'} />
      <Notes notes={card.notes} />
    </>
  );
}

export function Asked({ card: { client, connection, createdAt, undoes } }: { card: Card }) {
  return (
    <span class="meta">
      <Text>
        {undoes && !client ? t('undo.byReviewer') : t('card.asked', { client: client ?? t('card.someClient') })}
      </Text>
      {' · '}
      <time dateTime={createdAt} title={formatMoment(createdAt)}>
        {formatTime(createdAt)}
      </time>
      {' · '}
      <Text>{t('card.account', { account: connection.account })}</Text>
    </span>
  );
}

/** The effects, and who asked for them. `children` are more controls for its foot. */
export function CardBody({ card, children }: { card: Card; children?: ComponentChildren }) {
  const [showsRequests, setShowsRequests] = useState(false);
  return (
    <div class="body">
      <CardEffects card={card} />
      <div class="foot">
        <Asked card={card} />
        {children}
        <button
          type="button"
          class="quiet"
          aria-expanded={showsRequests}
          aria-keyshortcuts="e"
          onClick={() => setShowsRequests(!showsRequests)}
        >
          <Icon name="code" />
          {t('detail.toggle')}
        </button>
      </div>
      {showsRequests && <Requests card={card} />}
    </div>
  );
}
