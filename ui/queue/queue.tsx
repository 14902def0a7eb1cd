import { computed } from '@preact/signals';
import { troubles } from '../execution/troubles.tsx';
import { linesOf } from '../overview/lines.tsx';
import { hasOverview, partsAsShown, showsOrder } from '../overview/shown.ts';
import { Blank, NoMatch } from '../shell/controls.tsx';
import { NearView } from '../shell/near-view.tsx';
import { queue } from '../state/live.ts';
import { makeRoomFor } from '../state/steady.ts';
import { t } from '../words/index.ts';
import { ActionBar } from './action-bar.tsx';
import { clearFilter, matching, unsearched } from './filter.ts';
import { Toolbar } from './toolbar.tsx';

const lines = computed(() => linesOf(partsAsShown.value));

function switchLayout(): void {
  showsOrder.value = !showsOrder.value;
  makeRoomFor(0);
}

export function Queue() {
  if (queue.value.length === 0) {
    if (troubles.value.length > 0) return null;
    return (
      <Blank icon="check" title={t('list.empty')}>
        <p>{t('list.emptyWhy')}</p>
      </Blank>
    );
  }
  return (
    <section class="queue" aria-labelledby="queue-title" data-steady>
      <div class="title">
        <h2 id="queue-title">{t('list.title')}</h2>
        <span />
        {hasOverview.value && (
          <button type="button" class="link" aria-keyshortcuts="s" onClick={switchLayout}>
            {t(showsOrder.value ? 'list.showOverview' : 'list.showOrder')}
          </button>
        )}
      </div>
      <Toolbar />
      {unsearched.value > 0 && <p class="caption unsearched">{t('filter.unsearched', { n: unsearched.value })}</p>}
      {matching.value.length === 0 && <NoMatch onClear={clearFilter} />}
      <NearView lines={lines.value} />
      <ActionBar />
    </section>
  );
}
