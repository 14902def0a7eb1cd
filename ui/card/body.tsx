import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Card, Category } from '../api/types.ts';
import { Icon } from '../shell/icon.tsx';
import { Text } from '../text/text.tsx';
import { formatMoment, formatTime, t } from '../words/index.ts';
import { Attachment } from './attachment.tsx';
import { Changes } from './changes.tsx';
import { Notes } from './parts.tsx';
import { Requests } from './requests.tsx';
import { Steps } from './steps.tsx';

/** These only put the badge into words. On every card, they would teach people to skip the reasons that matter. */
const STOCK_REASONS = ['risk.low', 'risk.medium'];
/** These add something, so a field with no "before" is not one that was empty. */
const ADDING: Category[] = ['attachments', 'comments', 'worklogs', 'loose'];

/** Everything that an operation will do. */
export function CardEffects({ card }: { card: Card }) {
  const { id, category, changes, files, connection } = card;
  const onlyNamesItsFile = category === 'attachments' && changes.every(({ after }) => String(after) === files[0]?.name);
  const reasons = card.riskReasons.filter(({ code }) => !STOCK_REASONS.includes(code));
  return (
    <>
      {!onlyNamesItsFile && (
        <Changes tracker={connection.tracker} changes={changes} isNew={ADDING.includes(category)} />
      )}
      {files.map((file) => (
        <Attachment id={id} file={file} />
      ))}
      <Steps card={card} />
      <Notes notes={reasons} tone={card.risk === 'high' ? 'danger' : 'info'} />
      <Notes notes={card.notes} />
    </>
  );
}

/** The effects, and who asked for them. `children` are more controls for its foot. */
export function CardBody({ card, children }: { card: Card; children?: ComponentChildren }) {
  const [showsRequests, setShowsRequests] = useState(false);
  const { client, connection, createdAt } = card;
  return (
    <div class="body">
      <CardEffects card={card} />
      <div class="foot">
        <span class="meta">
          <Text>{t('card.asked', { client: client ?? t('card.someClient') })}</Text>
          {' · '}
          <time dateTime={createdAt} title={formatMoment(createdAt)}>
            {formatTime(createdAt)}
          </time>
          {' · '}
          <Text>{t('card.account', { account: connection.account })}</Text>
        </span>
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
