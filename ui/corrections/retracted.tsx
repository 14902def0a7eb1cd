import type { Card } from '../api/types.ts';
import { Notes } from '../card/parts.tsx';
import { Row } from '../card/row.tsx';
import { groupBy } from '../overview/group-by.ts';
import type { Block } from '../queue/placement.ts';
import { Gradually } from '../shell/gradually.tsx';
import { cancel, restore } from '../state/actions.ts';
import { retracted } from '../state/live.ts';
import { attempt, tell } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t } from '../words/index.ts';

/** What an agent has taken back, folded: one entry for each time that it did. */
export function Retracted() {
  if (retracted.value.length === 0) return null;
  const byId = new Map(retracted.value.map((card) => [card.id, card]));
  const retractionOf = (card: Card): Card['retracted'] => {
    const parent = byId.get(card.retracted?.with ?? '');
    return parent ? retractionOf(parent) : card.retracted;
  };
  const groups = groupBy(retracted.value, (card) => {
    const { reason, cause } = retractionOf(card) ?? {};
    return JSON.stringify([reason, cause]);
  });
  return (
    <section aria-label={t('retracted.title')} data-steady>
      {[...groups].map(([key, cards]) => (
        <Retraction key={key} cards={cards} why={retractionOf(cards[0])} />
      ))}
    </section>
  );
}

function Retraction({ cards, why }: { cards: Block; why: Card['retracted'] }) {
  return (
    <div class="retracted" data-row>
      <details>
        <summary>
          <strong>{t(why?.cause ? 'retracted.setAside' : 'retracted.count', { n: cards.length })}</strong>{' '}
          {why?.reason && (
            <q>
              <Text>{why.reason}</Text>
            </q>
          )}
          {why?.cause && <Notes notes={[why.cause]} />}
        </summary>
        <div class="rows">
          <Gradually items={cards} onRequest>
            {(card) => (
              <Row key={card.id} card={card} isTerse>
                {cards.length > 1 && <Choices cards={[card]} />}
              </Row>
            )}
          </Gradually>
        </div>
      </details>
      <Choices cards={cards} />
    </div>
  );
}

function Choices({ cards }: { cards: Card[] }) {
  const n = cards.length;
  const button = (action: 'restore' | 'dismiss', run: () => Promise<void>) => (
    <button
      type="button"
      // The second click of a double click would land on the next entry's button.
      onClick={(event) =>
        event.detail < 2 && attempt(() => run().then(() => tell(t(`retracted.${action}Done`, { n }))))
      }
    >
      {t(`retracted.${action}`)}
    </button>
  );
  return (
    <div class="buttons">
      {button('restore', () => restore(cards))}
      {button('dismiss', () => cancel(cards, ''))}
    </div>
  );
}
