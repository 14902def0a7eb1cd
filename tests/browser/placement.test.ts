import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../lib/queue/propose/order.ts';
import { arrange } from '../../lib/queue/review/arrange.ts';
import { breaksOrder } from '../../ui/queue/builds-on.ts';
import { blocksOf, landing, nudge, pull } from '../../ui/queue/placement.ts';

/** The page's moves are played against the engine's own ordering. */
const cardsOf = (items) =>
  layOut(items).flatMap(({ loose, items }) =>
    items.map((item) => ({
      ...item,
      group: loose ? undefined : items.map(({ id }) => id).sort()[0],
      connection: { baseUrl: '' },
      target: { kind: 'issue', id: item.targetKey },
    })),
  );

function after(items, { id, after, detach }) {
  const changed = arrange(items, id, after, detach);
  return items.map((item) => changed.find((other) => other.id === item.id) ?? item);
}

const idsOf = (cards) => cards.map(({ id }) => id);
const queues = fc
  .array(fc.tuple(fc.constantFrom('A', 'B', 'C'), fc.constantFrom('fields', 'comments', 'workflow', 'loose')), {
    minLength: 2,
  })
  .map((specs) =>
    specs.map(([targetKey, category], index) => ({
      id: `op_${index}`,
      targetKey,
      category,
      fields: [],
      buildsOn: [],
      position: index,
      detached: false,
    })),
  );
const check = (assertion) =>
  fc.assert(
    fc.property(queues, fc.nat(), fc.nat(), fc.boolean(), (items, a, b, flag) => {
      const cards = cardsOf(items);
      assertion({ items, cards, moved: cards[a % cards.length], other: cards[b % cards.length], flag });
    }),
    { seed: 5, numRuns: 300 },
  );

test('a nudge passes one neighbour, or one whole block, and nothing else moves', () =>
  check(({ items, cards, moved, flag }) => {
    const by = flag ? 1 : -1;
    const hasCompany = moved.group && cards.filter(({ group }) => group === moved.group).length > 1;
    const units = hasCompany ? cards.map((card) => [card]) : blocksOf(cards);
    const place = units.findIndex(([first]) => first === moved);
    const neighbour = units[place + by];
    const move = nudge(cards, moved, by);
    if (!neighbour || (hasCompany && neighbour[0].group !== moved.group)) return expect(move).toBeUndefined();
    const swapped = units.with(place, neighbour).with(place + by, [moved]);
    expect(idsOf(cardsOf(after(items, move)))).toEqual(idsOf(swapped.flat()));
  }));

test('a drop lands where its line was drawn', () =>
  check(({ items, cards, moved, other, flag }) => {
    const drop = landing(cards, moved, other, flag ? 'above' : 'below');
    if (!drop) return expect(other).toBe(moved);
    const expected = idsOf(cards).filter((id) => id !== moved.id);
    expected.splice(expected.indexOf(drop.beside) + (drop.edge === 'below' ? 1 : 0), 0, moved.id);
    expect(idsOf(cardsOf(after(items, drop.move)))).toEqual(expected);
  }));

test('pulling out and putting back restores the order', () =>
  check(({ items, cards, moved }) => {
    if (!moved.group) return;
    const pulled = after(items, pull(cards, moved));
    const loose = cardsOf(pulled).find(({ id }) => id === moved.id);
    expect(loose.group).toBeUndefined();
    expect(idsOf(cardsOf(after(pulled, pull(cardsOf(pulled), loose))))).toEqual(idsOf(cards));
  }));

test('the page refuses just those drops that the engine would', () =>
  check(({ items, cards, moved, other, flag }) => {
    const parentOf = (id) => (id === cards.at(-1).id ? [cards[0].id] : []);
    const linked = items.map((item) => ({ ...item, buildsOn: parentOf(item.id) }));
    const queue = cardsOf(linked);
    const [dragged, over] = [moved, other].map(({ id }) => queue.find((card) => card.id === id));
    const drop = landing(queue, dragged, over, flag ? 'above' : 'below');
    if (!drop || drop.move.detach === false) return;
    const attempt = expect(() => after(linked, drop.move));
    if (breaksOrder(queue, dragged, drop.beside, drop.edge)) attempt.toThrow('builds on');
    else attempt.not.toThrow();
  }));
