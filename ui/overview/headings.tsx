import { Asked, Warnings } from '../card/body.tsx';
import { AfterOnly, BeforeAndAfter, isAdding } from '../card/changes.tsx';
import { Site, TargetName } from '../card/parts.tsx';
import { dropHandlers } from '../queue/moving.ts';
import type { Block } from '../queue/placement.ts';
import { isArrival, useSighting } from '../queue/seen.ts';
import { SelectMany } from '../queue/select-many.tsx';
import { queue } from '../state/live.ts';
import { reveal } from '../text/invisible.ts';
import { Text } from '../text/text.tsx';
import { t, wordField, wordKey } from '../words/index.ts';
import { counted } from './counted.ts';
import { countItems } from './outline.ts';
import type { Shape } from './shape.ts';

export function PlanHeading({ cards }: { cards: Block }) {
  const [card] = cards;
  const total = queue.value.filter(({ plan }) => plan?.id === card.plan?.id).length;
  const risky = cards.filter(({ risk }) => risk === 'high').length;
  const title = card.plan?.title ?? '';
  const items = t('select.items', { n: countItems(cards) });
  return (
    <div class="plan" data-row>
      <SelectMany cards={cards} label={reveal(t('plan.select', { title }))} />
      <div>
        <p class="caption">{t(card.undoes ? (title ? 'plan.undoOf' : 'plan.undo') : 'plan.label')}</p>
        <h3>
          {title ? (
            <q>
              <Text>{title}</Text>
            </q>
          ) : (
            t('plan.undoTitle')
          )}
        </h3>
        <p class="counts">
          <strong>{t(total > cards.length ? 'plan.partOf' : 'plan.changes', { n: cards.length, total, items })}</strong>
          <span>{counted(cards)}</span>
          {risky > 0 && <span class="badge high">{t('select.high', { n: risky })}</span>}
        </p>
      </div>
      <div class="origin">
        <Site card={card} />
        <Asked card={card} />
      </div>
    </div>
  );
}

export function GroupHeading({ block, isInPlan }: { block: Block; isInPlan: boolean }) {
  const [card] = block;
  return (
    <div class={isInPlan ? 'group in-plan' : 'group'} data-row {...dropHandlers(card, 'above')}>
      <SelectMany cards={block} label={reveal(t('select.group', { key: wordKey(card.target.key) }))} shortcut="g" />
      <h3>
        <TargetName card={card} />
      </h3>
      {!isInPlan && <Site card={card} />}
    </div>
  );
}

/** Stands for what a table's heading says, which is part of each of its rows. */
export const sightKeyOf = ({ usual, notes, riskReasons }: Shape) =>
  JSON.stringify([[...usual.values()].map(({ change }) => change), notes, riskReasons]);

/** Above a table or a tree: what its rows share, said once. */
export function TableHeading({ cards, shape, isInPlan }: { cards: Block; shape: Shape; isInPlan: boolean }) {
  const [card] = cards;
  const { tracker } = card.connection;
  const creates = cards.filter(({ makes }) => makes);
  const title = counted(creates.length > 0 && isInPlan ? creates : cards);
  const element = useSighting<HTMLDivElement>(sightKeyOf(shape));
  return (
    <div ref={element} class={`group table${isInPlan ? ' in-plan' : ''}`} data-row>
      <div class="head">
        <SelectMany cards={cards} label={t('table.select', { title })} shortcut="g" />
        <h3>{title}</h3>
        {cards.every(isArrival) && <span class="badge new">{t('list.new')}</span>}
        {!isInPlan && <Site card={card} />}
        <span class={`badge ${shape.risk}`}>{t(`level.${shape.risk}`)}</span>
      </div>
      <div class="shared">
        {shape.usual.size > 0 && (
          <dl class="fields">
            {[...shape.usual.values()].map(({ change, count, hasOneBefore }) => (
              <>
                <dt>
                  <Text>{wordField(tracker, change)}</Text>
                </dt>
                <dd>
                  {hasOneBefore ? (
                    <BeforeAndAfter tracker={tracker} change={change} isNew={isAdding(card)} />
                  ) : (
                    <AfterOnly tracker={tracker} change={change} />
                  )}
                  {count === cards.length ? (
                    <small>{t('table.inAll', { n: count })}</small>
                  ) : (
                    <small>
                      {t('table.inSome', { n: count, total: cards.length })}{' '}
                      <mark>{t('table.differ', { n: cards.length - count })}</mark>
                    </small>
                  )}
                </dd>
              </>
            ))}
          </dl>
        )}
        <Warnings card={shape} />
        {!isInPlan && <Asked card={card} />}
      </div>
      {shape.columns.length > 0 && (
        <div class="columns" data-columns={shape.columns.length} aria-hidden="true">
          <span />
          {shape.columns.map((column) => (
            <span>
              <Text>{wordField(tracker, column)}</Text>
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
