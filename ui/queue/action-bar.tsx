import { Cancel } from '../corrections/cancel.tsx';
import { countItems } from '../overview/outline.ts';
import { CONFIRM_KEY } from '../shell/dialog.tsx';
import { CONFIRM_LABEL } from '../shell/help.tsx';
import { IconButton } from '../shell/icon.tsx';
import { busy, open } from '../state/screen.ts';
import { t } from '../words/index.ts';
import { requestApproval, riskyOf } from './approval.tsx';
import { clearFilter, matching } from './filter.ts';
import { isSeen } from './seen.ts';
import { chosen, isSelected, select, selected } from './selection.ts';

export function ActionBar() {
  const cards = selected.value;
  const n = cards.length;
  const risky = riskyOf(cards).length;
  const listed = matching.value.filter(isSelected);
  const hidden = n - listed.length;
  const unseen = listed.filter((card) => !isSeen(card)).length;
  return (
    <div class="action-bar">
      <p aria-live="polite">
        {n === 0 ? t('select.hint') : <strong>{t('select.count', { n })}</strong>}
        {n > 0 && <span>{t('select.items', { n: countItems(cards) })}</span>}
        {n > 0 && (
          <IconButton icon="close" label={t('select.clear')} shortcut="Escape" onClick={() => select(cards, false)} />
        )}
        {risky > 0 && <span class="badge high">{t('select.high', { n: risky })}</span>}
        {unseen > 0 && (
          <span class="badge unread" aria-live="off">
            {t('select.unseen', { n: unseen })}
          </span>
        )}
        {hidden > 0 && (
          <button type="button" class="link" title={t('filter.clear')} onClick={clearFilter}>
            {t('select.hidden', { n: hidden })}
          </button>
        )}
      </p>
      <button
        type="button"
        disabled={n === 0}
        aria-keyshortcuts="c"
        onClick={() => open(<Cancel cards={chosen.value} />)}
      >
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
