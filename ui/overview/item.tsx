import type { ComponentChildren } from 'preact';
import type { Card, Change } from '../api/types.ts';
import { Files, Warnings } from '../card/body.tsx';
import { BeforeAndAfter, Changes, isAdding, isLong } from '../card/changes.tsx';
import { Notes, RiskBadge } from '../card/parts.tsx';
import { hasDraft } from '../corrections/drafts.ts';
import { Pick } from '../queue/pick.tsx';
import { Marks, Proposal } from '../queue/proposal.tsx';
import { useSighting } from '../queue/seen.ts';
import { Icon } from '../shell/icon.tsx';
import { remembered } from '../state/remember.ts';
import { reveal } from '../text/invisible.ts';
import { Sentence, Text } from '../text/text.tsx';
import { t, word, wordField } from '../words/index.ts';
import { restOf, type Shape } from './shape.ts';

/** Kept apart from the rows, which are drawn only while they are near the view. */
const opened = remembered<string[]>('opened', []);

/** What the rows of one table or tree have in common. */
export interface Table {
  shape: Shape;
  sightKey: string;
  isInPlan: boolean;
  isAllNew: boolean;
}

interface ItemProps {
  card: Card;
  table: Table;
  name: ComponentChildren;
  /** In a tree. */
  depth?: number;
  /** Changes that its name or place says already. */
  isSaid?(change: Change): boolean;
  /** Its cells. */
  children?: ComponentChildren;
}

/** One change in a line, with whatever else it says beneath. It opens into its whole card. */
export function Item({ card, table, name, depth, isSaid, children }: ItemProps) {
  const { id, reason, connection } = card;
  const { shape } = table;
  const isOpen = opened.value.includes(id) || hasDraft(card);
  const element = useSighting<HTMLElement>(card.digest, isOpen ? undefined : table.sightKey);
  const rest = restOf(card, shape);
  const changes = rest.changes.filter((change) => !isSaid?.(change));
  const isShort = ({ field, before, after }: Change) => field !== 'comment' && !isLong(before) && !isLong(after);
  const isInTable = depth === undefined;
  return (
    <article
      ref={element}
      class={table.isInPlan ? 'item in-plan' : 'item'}
      style={{ '--depth': depth ?? 0 }}
      data-card={id}
      data-row
      tabIndex={-1}
    >
      <div class="columns" data-columns={shape.columns.length}>
        <Pick card={card} kind="name">
          {Boolean(depth) && <Icon name="branch" />}
          {name}
          <Marks card={card} hidesNew={table.isAllNew} />
          {card.risk !== shape.risk && card.risk !== 'low' && <RiskBadge card={card} />}
        </Pick>
        {children}
      </div>
      <button
        type="button"
        class="quiet opener"
        aria-label={reveal(t('table.open', { summary: word(card.summary) }))}
        aria-expanded={isOpen}
        aria-keyshortcuts={isOpen ? 'Shift+U' : 'u'}
        onClick={() => {
          opened.value = isOpen ? opened.value.filter((other) => other !== id) : [...opened.value, id];
        }}
      >
        <Icon name="chevron" />
      </button>
      {isOpen ? (
        <div class="whole">
          <p class="summary">
            <Sentence note={card.summary} />
          </p>
          <Proposal card={card} />
        </div>
      ) : (
        <div class="rest">
          {card.changes.length === 0 && isInTable && <Notes notes={[card.summary]} />}
          {changes.some(isShort) && (
            <p class={isInTable ? 'inline exception' : 'inline'}>
              {changes.filter(isShort).map((change) => (
                <span>
                  <small>
                    <Text>{wordField(connection.tracker, change)}</Text>
                  </small>
                  <BeforeAndAfter tracker={connection.tracker} change={change} isNew={isAdding(card)} />
                </span>
              ))}
            </p>
          )}
          <Changes
            tracker={connection.tracker}
            changes={changes.filter((one) => !isShort(one))}
            isNew={isAdding(card)}
          />
          <Files card={card} />
          <Warnings card={{ ...rest, risk: card.risk }} />
          {reason && !card.changed && !card.edited && <Notes notes={[reason]} />}
        </div>
      )}
    </article>
  );
}
