import type { Card } from '../api/types.ts';
import { BeforeAndAfter, isAdding, isLong } from '../card/changes.tsx';
import { TargetName } from '../card/parts.tsx';
import { parentsOf } from '../queue/proposal.tsx';
import { Icon } from '../shell/icon.tsx';
import { reveal } from '../text/invisible.ts';
import { Sentence, Text } from '../text/text.tsx';
import { lookUp, t, word, wordField, wordKey } from '../words/index.ts';
import { Item, type Table } from './item.tsx';
import { type Branch, isLink } from './outline.ts';
import { type Cell, cellsOf } from './shape.ts';

export function TableRow({ card, table }: { card: Card; table: Table }) {
  const parents = parentsOf(card).map(({ summary }) => word(summary));
  const buildsOn = reveal(`${t('card.buildsOn')}${parents.join('; ')}`);
  const name = (
    <>
      <span class="target">
        <TargetName card={card} />
      </span>
      {parents.length > 0 && (
        <span class="builds" role="img" aria-label={buildsOn} title={buildsOn}>
          <Icon name="branch" />
        </span>
      )}
    </>
  );
  return (
    <Item card={card} table={table} name={name}>
      {cellsOf(card, table.shape).map((cell) => (
        <TableCell card={card} cell={cell} />
      ))}
    </Item>
  );
}

function TableCell({ card, cell: { column, change, kind } }: { card: Card; cell: Cell }) {
  const { tracker } = card.connection;
  const isAsAbove = kind === 'usual' && !change?.before && isLong(change?.after ?? null);
  return (
    <div class={`cell ${kind}`}>
      <small class="label">
        <Text>{wordField(tracker, column)}</Text>
      </small>
      {change && !isAsAbove ? (
        <BeforeAndAfter tracker={tracker} change={change} isNew={isAdding(card)} />
      ) : (
        <span class="nothing">{t(change ? 'table.asAbove' : 'table.untouched')}</span>
      )}
    </div>
  );
}

export function TreeRow({ branch: { card, depth, parent }, table }: { branch: Branch; table: Table }) {
  const { makes, changes, target } = card;
  if (!makes) {
    const name = (
      <span class="follows">
        <Sentence note={card.summary} />
      </span>
    );
    // A link's sentence is all of its change.
    return <Item card={card} table={table} name={name} depth={depth} isSaid={() => isLink(card)} />;
  }
  const type = changes.find(({ field }) => field === 'issuetype');
  const kind = type ? String(type.after) : lookUp(`made.${makes.kind}`);
  const title = changes.find(({ after }) => after === makes.title);
  const place = changes.find(({ after }) => parent?.makes && after === `“${parent.makes.title}”`);
  const name = (
    <>
      {kind && (
        <span class="badge type">
          <Text>{kind}</Text>
        </span>
      )}
      <span class="made">
        <Text>{makes.title}</Text>{' '}
        {target.id !== parent?.target.id && (
          <small>
            <Text>
              {t(target.container ? 'tree.in' : 'tree.from', { place: `${wordKey(target.key)} ${target.title}` })}
            </Text>
          </small>
        )}
      </span>
    </>
  );
  const said = [type?.field, title?.field, place?.field];
  return <Item card={card} table={table} name={name} depth={depth} isSaid={({ field }) => said.includes(field)} />;
}
