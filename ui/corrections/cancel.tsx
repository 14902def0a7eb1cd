import type { Card } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { Briefs, valuesOf } from '../card/brief.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { cancel, preview } from '../state/actions.ts';
import { remembered } from '../state/remember.ts';
import { tell } from '../state/screen.ts';
import { t } from '../words/index.ts';
import { buildingOn, Followers } from './followers.tsx';

const LONGEST_REASON = 2000;

/** Outlives the dialog, until it has been sent. */
const reason = remembered('cancel-reason', '');

export function Cancel({ cards }: { cards: Card[] }) {
  const followers = buildingOn(cards);
  const { data, error } = useLoaded(
    async () => (followers.length > 0 ? preview(cards) : undefined),
    [followers.map(({ digest }) => digest).join()],
  );
  const n = cards.length + (data?.cancelled.length ?? 0);
  const label = t('cancel.count', { n });
  const isWaiting = followers.length > 0 && !data && !error;
  const run = async () => {
    await cancel(cards, reason.value);
    reason.value = '';
    tell(t('cancel.done', { n }));
  };
  return (
    <Dialog title={label} action={{ label, isDangerous: true, isWaiting, run }}>
      <p>{t('cancel.why', { n })}</p>
      <label class="entry">
        {t('cancel.reason')}
        <textarea
          autofocus
          rows={3}
          maxLength={LONGEST_REASON}
          value={reason.value}
          onInput={(event) => {
            reason.value = event.currentTarget.value;
          }}
        />
      </label>
      {data && <Followers consequences={data} />}
      {!data && followers.length > 0 && (
        <p class="caption">{t(error ? 'followers.unknown' : 'followers.looking', { n: followers.length })}</p>
      )}
      {followers.length > 0 && <p>{t('cancel.chosen', { n: cards.length })}</p>}
      <Briefs cards={cards} more={valuesOf} />
    </Dialog>
  );
}
