import { useState } from 'preact/hooks';
import type { Card } from '../api/types.ts';
import { Briefs } from '../card/brief.tsx';
import { CONFIRM_KEY, Dialog } from '../shell/dialog.tsx';
import { CONFIRM_LABEL } from '../shell/help.tsx';
import { IconButton } from '../shell/icon.tsx';
import { cancel } from '../state/actions.ts';
import { busy, open, tell } from '../state/screen.ts';
import { t } from '../words/index.ts';
import { requestApproval, riskyOf } from './approval.tsx';
import { clearFilter, matching } from './filter.ts';
import { isSelected, select, selected } from './selection.ts';

const LONGEST_REASON = 2000;

export function ActionBar() {
  const cards = selected.value;
  const n = cards.length;
  const risky = riskyOf(cards).length;
  const hidden = n - matching.value.filter(isSelected).length;
  return (
    <div class="action-bar">
      <p aria-live="polite">
        {n === 0 ? t('select.hint') : <strong>{t('select.count', { n })}</strong>}
        {n > 0 && (
          <IconButton icon="close" label={t('select.clear')} shortcut="Escape" onClick={() => select(cards, false)} />
        )}
        {risky > 0 && <span class="badge high">{t('select.high', { n: risky })}</span>}
        {hidden > 0 && (
          <button type="button" class="link" title={t('filter.clear')} onClick={clearFilter}>
            {t('select.hidden', { n: hidden })}
          </button>
        )}
      </p>
      <button type="button" disabled={n === 0} aria-keyshortcuts="c" onClick={() => open(<Cancel cards={cards} />)}>
        {t('cancel.button')}
      </button>
      <button
        type="button"
        class="primary"
        disabled={n === 0}
        aria-busy={busy.value}
        aria-keyshortcuts={CONFIRM_KEY}
        onClick={() => requestApproval(cards)}
      >
        {n === 0 ? t('approve.button') : t('approve.count', { n })}
        <span class="hint" aria-hidden="true">
          {CONFIRM_LABEL}
        </span>
      </button>
    </div>
  );
}

function Cancel({ cards }: { cards: Card[] }) {
  const [reason, setReason] = useState('');
  const n = cards.length;
  const label = t('cancel.count', { n });
  const run = () => cancel(cards, reason).then(() => tell(t('cancel.done', { n })));
  return (
    <Dialog title={label} action={{ label, isDangerous: true, run }}>
      <p>{t('cancel.why', { n })}</p>
      <label class="entry">
        {t('cancel.reason')}
        <textarea
          autofocus
          rows={3}
          maxLength={LONGEST_REASON}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
      <Briefs cards={cards} />
    </Dialog>
  );
}
