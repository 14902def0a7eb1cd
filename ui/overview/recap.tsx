import type { Card } from '../api/types.ts';
import { CardEffects } from '../card/body.tsx';
import { Brief } from '../card/brief.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { reveal } from '../text/invisible.ts';
import { Text } from '../text/text.tsx';
import { wordKey } from '../words/index.ts';
import { counted } from './counted.ts';
import { groupBy } from './group-by.ts';

const FEWEST_TO_JOIN = 6;
/** More than this are not all in view when the dialog opens. */
const MOST_IN_VIEW = 4;

/** Changes in full, for a dialog. Those that do exactly the same to different items are shown once. */
export function Recap({ cards }: { cards: Card[] }) {
  const effectOf = ({ id, connection, tool, summary, changes, files, notes, riskReasons, makes }: Card) =>
    makes || changes.length === 0
      ? id
      : JSON.stringify([connection, tool, summary.code, changes, files, notes, riskReasons]);
  const entries = [...groupBy(cards, effectOf).values()].flatMap((same) =>
    same.length >= FEWEST_TO_JOIN ? [{ card: same[0], same }] : same.map((card) => ({ card, same: [card] })),
  );
  const singles = entries.flatMap(({ card, same }) => (same.length === 1 ? card : []));
  // A few that are like no other come first. Many are named first, and shown last.
  const areMany = singles.length > MOST_IN_VIEW;
  entries.sort((a, b) => (a.same.length - b.same.length) * (areMany ? -1 : 1));
  return (
    <>
      {areMany && <Names cards={singles} />}
      <div class="briefs">
        <Gradually items={entries}>
          {({ card, same }) =>
            same.length > 1 ? (
              <div key={card.id} class="brief">
                <p class="summary">{counted(same)}</p>
                <CardEffects card={card} />
                <Names cards={same} />
              </div>
            ) : (
              <Brief key={card.id} card={card}>
                <CardEffects card={card} />
              </Brief>
            )
          }
        </Gradually>
      </div>
    </>
  );
}

function Names({ cards }: { cards: Card[] }) {
  const named = groupBy(cards, ({ makes, target }) => (makes ? `“${makes.title}”` : wordKey(target.key)));
  return (
    <p class="names">
      {[...named].map(([name, [{ target }]]) => (
        <span title={reveal(target.title)}>
          <Text>{name}</Text>{' '}
        </span>
      ))}
    </p>
  );
}
