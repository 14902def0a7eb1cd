import { computed } from '@preact/signals';
import { Site, TargetName } from '../card/parts.tsx';
import { troubles } from '../execution/troubles.tsx';
import { Blank, NoMatch } from '../shell/controls.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { queue } from '../state/live.ts';
import { reveal } from '../text/invisible.ts';
import { t } from '../words/index.ts';
import { ActionBar } from './action-bar.tsx';
import { clearFilter, matching } from './filter.ts';
import { cardsDrawn, dropHandlers } from './moving.ts';
import { type Block, blocksOf } from './placement.ts';
import { QueueCard } from './queue-card.tsx';
import { SelectMany } from './select-many.tsx';
import { Toolbar } from './toolbar.tsx';

const blocksByFirst = computed(() => new Map(blocksOf(matching.value).map((block) => [block[0], block])));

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
      <h2 id="queue-title">{t('list.title')}</h2>
      <Toolbar />
      {matching.value.length === 0 && <NoMatch onClear={clearFilter} />}
      {/* One flat list, so that a card keeps its focus and its unfolded text when its group changes. */}
      <div>
        <Gradually items={matching.value} limit={cardsDrawn}>
          {(card) => {
            const block = blocksByFirst.value.get(card);
            const heading = block ? [<GroupHeading key={`group ${card.group ?? card.id}`} block={block} />] : [];
            return [...heading, <QueueCard key={card.id} card={card} />];
          }}
        </Gradually>
      </div>
      <ActionBar />
    </section>
  );
}

function GroupHeading({ block }: { block: Block }) {
  const [card] = block;
  return (
    <div class="group" data-row {...dropHandlers(card, 'above')}>
      <SelectMany cards={block} label={reveal(t('select.group', { key: card.target.key }))} shortcut="g" />
      <h3>
        <TargetName card={card} />
      </h3>
      <Site card={card} />
    </div>
  );
}
