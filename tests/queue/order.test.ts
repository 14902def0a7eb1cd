import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inOrder, layOut, reorder } from '../../lib/queue/propose/order.ts';

const CATEGORIES = ['fields', 'customFields', 'workflow', 'attachments', 'comments', 'worklogs', 'loose', 'structure'];
const RUNS = { seed: 20270102, numRuns: 500 };
const idAt = (index) => `op_${String(index).padStart(2, '0')}`;

/** `'A comments'` is a comment on issue A. Ids follow the order given. */
const queueOf = (...lines) =>
  lines.map((line, index) => {
    const [targetKey, category, ...fields] = line.split(' ');
    return { id: idAt(index), targetKey, category, fields, detached: false };
  });
const shape = (items) => layOut(items).map((block) => block.items.map(({ id }) => Number(id.slice(3))));
const ids = (items) => items.map(({ id }) => id);
const moved = (items, id, after, detach?) => {
  const changed = reorder(items, id, after, detach);
  return items.map((item) => changed.find((other) => other.id === item.id) ?? item);
};

const automatic = fc
  .array(fc.tuple(fc.constantFrom('A', 'B', 'C'), fc.constantFrom(...CATEGORIES), fc.constantFrom('', 'x', 'y')), {
    maxLength: 14,
  })
  .map((rows) => queueOf(...rows.map((row) => row.join(' ').trim())));
const anchor = fc.option(fc.oneof(fc.constant(''), fc.nat(16).map(idAt)), { nil: undefined });
const anchored = fc
  .tuple(automatic, fc.array(fc.record({ anchor, detached: fc.boolean() }), { minLength: 14, maxLength: 14 }))
  .map(([items, placements]) => items.map((item, index) => ({ ...item, ...placements[index] })));

describe('automatic order', () => {
  test('groups by issue, then sorts by category and age', () => {
    const items = queueOf(
      'A worklogs',
      'B comments',
      'A comments',
      'A attachments',
      'A customFields',
      'A fields',
      'A comments',
    );
    expect(shape(items)).toEqual([[5, 4, 3, 2, 6, 0], [1]]);
  });

  test('keeps "resolve, then assign", and sorts on each side of the status change', () => {
    expect(shape(queueOf('A comments', 'A fields', 'A workflow', 'A comments', 'A fields'))).toEqual([[1, 0, 2, 4, 3]]);
  });

  test('a loose item splits a group only where meaning depends on it', () => {
    expect(shape(queueOf('A comments', 'A loose', 'A fields'))).toEqual([[2, 0], [1]]);
    expect(shape(queueOf('A comments', 'A loose', 'A workflow'))).toEqual([[0], [1], [2]]);
    expect(shape(queueOf('A comments', 'A structure', 'A fields'))).toEqual([[0], [1], [2]]);
  });

  test('never crosses a status or type change, nor swaps two changes to one field', () => {
    fc.assert(
      fc.property(automatic, (items) => {
        const order = ids(inOrder(items));
        const isBarrier = ({ category }) => category === 'workflow' || category === 'structure';
        for (const [index, earlier] of items.entries()) {
          for (const later of items.slice(index + 1).filter(({ targetKey }) => targetKey === earlier.targetKey)) {
            const grouped = earlier.category !== 'loose' && later.category !== 'loose';
            const sameField = grouped && earlier.fields.some((field) => later.fields.includes(field));
            if (isBarrier(earlier) || isBarrier(later) || sameField) {
              expect(order.indexOf(earlier.id)).toBeLessThan(order.indexOf(later.id));
            }
          }
        }
      }),
      RUNS,
    );
  });
});

describe('anchors', () => {
  test('give a permutation whatever they are, and whatever order the rows come in', () => {
    fc.assert(
      fc.property(anchored, (items) => {
        expect(ids(inOrder(items)).sort()).toEqual(ids(items));
        expect(inOrder(items.toReversed())).toEqual(inOrder(items));
      }),
      RUNS,
    );
  });

  test('a move lands where it was asked to, and moves nothing else', () => {
    const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 8 });
    fc.assert(
      fc.property(anchored, moves, (start, steps) => {
        let items = start;
        for (const [which, where, pullOut] of items.length > 0 ? steps : []) {
          const { id } = items[which % items.length];
          const blocks = layOut(items);
          const home = blocks.find((block) => ids(block.items).includes(id));
          const amongBlocks = home.loose || pullOut;
          const others = (list) => ids(list).filter((other) => other !== id);
          const places = [
            null,
            ...(amongBlocks ? blocks.flatMap((block) => others(block.items).slice(-1)) : others(home.items)),
          ];
          const after = places[where % places.length];

          const expected = others(inOrder(items));
          const first = amongBlocks ? 0 : ids(inOrder(items)).indexOf(home.items[0].id);
          expected.splice(after ? expected.indexOf(after) + 1 : first, 0, id);
          items = moved(items, id, after, pullOut || undefined);
          expect(ids(inOrder(items))).toEqual(expected);
        }
      }),
      RUNS,
    );
  });

  test('hold when members arrive, and fall back when their anchor goes', () => {
    const [field, comment, worklog, attachment] = queueOf('A fields', 'A comments', 'A worklogs', 'A attachments');
    const items = moved([field, comment, worklog], field.id, comment.id);
    expect(shape([...items, attachment])).toEqual([[3, 1, 0, 2]]);
    expect(shape([items[0], items[2], attachment])).toEqual([[0, 3, 2]]);
  });

  test('a cycle falls back to automatic order', () => {
    const [a, b, c] = queueOf('A comments', 'A fields', 'A worklogs');
    expect(
      shape([
        { ...a, anchor: b.id },
        { ...b, anchor: a.id },
        { ...c, anchor: c.id },
      ]),
    ).toEqual([[1, 0, 2]]);
  });

  test('an operation leaves its group only when pulled out, and can go back', () => {
    const items = queueOf('A fields', 'A comments', 'B comments');
    expect(() => reorder(items, idAt(0), idAt(2))).toThrow(/not in the group/);
    const pulled = moved(items, idAt(0), idAt(2), true);
    expect(shape(pulled)).toEqual([[1], [2], [0]]);
    expect(shape(moved(pulled, idAt(0), null, false))).toEqual([[0, 1], [2]]);
  });
});
