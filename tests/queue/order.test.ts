import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inOrder, layOut } from '../../lib/queue/propose/order.ts';
import { arrange } from '../../lib/queue/review/arrange.ts';

const CATEGORIES = ['fields', 'customFields', 'workflow', 'attachments', 'comments', 'worklogs', 'loose', 'structure'];
const RUNS = { seed: 20270102, numRuns: 500 };
const idAt = (index) => `op_${String(index).padStart(2, '0')}`;

/** `'A comments'` is a comment on issue A. Ids follow the order given. */
const queueOf = (...lines) =>
  lines.map((line, index) => {
    const [targetKey, category, ...fields] = line.split(' ');
    return { id: idAt(index), targetKey, category, fields, buildsOn: [], position: 0, detached: false };
  });
const shape = (items) => layOut(items).map((block) => block.items.map(({ id }) => Number(id.slice(3))));
const ids = (items) => items.map(({ id }) => id);
const moved = (items, id, after, detach?) => {
  const changed = arrange(items, id, after, detach);
  return items.map((item) => changed.find((other) => other.id === item.id) ?? item);
};

const automatic = fc
  .array(fc.tuple(fc.constantFrom('A', 'B', 'C'), fc.constantFrom(...CATEGORIES), fc.constantFrom('', 'x', 'y')), {
    maxLength: 14,
  })
  .map((rows) => queueOf(...rows.map((row) => row.join(' ').trim())));
const parents = fc.array(fc.array(fc.nat(30), { maxLength: 2 }), { minLength: 14, maxLength: 14 });
const dependent = fc
  .tuple(automatic, parents)
  .map(([items, picks]) =>
    items.map((item, index) => ({ ...item, buildsOn: picks[index].filter((pick) => pick < index).map(idAt) })),
  );
const pin = fc.option(fc.record({ block: fc.nat(5), rank: fc.nat(1e6) }), { nil: undefined });
const placements = fc.array(fc.record({ pin, detached: fc.boolean() }), { minLength: 14, maxLength: 14 });
const placedAnyhow = (queues) =>
  fc.tuple(queues, placements).map(([items, places]) => items.map((item, index) => ({ ...item, ...places[index] })));
const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 8 });

function expectParentsFirst(items) {
  const order = ids(inOrder(items));
  for (const { id, buildsOn } of items) {
    for (const parent of buildsOn) expect(order.indexOf(parent)).toBeLessThan(order.indexOf(id));
  }
}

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

  test("resolves a sub-task before its parent, though the parent's group began first", () => {
    expect(shape(queueOf('A comments', 'B workflow', 'A workflow'))).toEqual([[0], [1], [2]]);
  });

  test('never swaps two changes of status, on any issues, nor puts anything before its parent', () => {
    fc.assert(
      fc.property(dependent, (items) => {
        const statusChanges = (list) => ids(list.filter(({ category }) => category === 'workflow'));
        expect(statusChanges(inOrder(items))).toEqual(statusChanges(items));
        expectParentsFirst(items);
      }),
      RUNS,
    );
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

describe("a person's order", () => {
  test('is a permutation with parents first, whatever is stored', () => {
    fc.assert(
      fc.property(placedAnyhow(dependent), (items) => {
        expect(ids(inOrder(items)).sort()).toEqual(ids(items));
        expectParentsFirst(items);
      }),
      RUNS,
    );
  });

  test('a move lands where it was asked to, and moves nothing else', () => {
    fc.assert(
      fc.property(placedAnyhow(automatic), moves, (start, steps) => {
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

  test('is refused exactly where a parent would come after its child', () => {
    const [resolve, close] = queueOf('A workflow', 'A workflow');
    const items = [resolve, { ...close, buildsOn: [resolve.id] }];
    expect(() => arrange(items, close.id, null)).toThrow(/before what it builds on/);
    expect(() => arrange(items, resolve.id, close.id, true)).toThrow(/before what it builds on/);
    expect(shape(moved(items, close.id, resolve.id, true))).toEqual([[0], [1]]);
  });

  test('survives whatever leaves, and whatever arrives', () => {
    fc.assert(
      fc.property(automatic, moves, fc.nat(), fc.nat(2 ** 14), (all, steps, cutAt, leaving) => {
        let items = all.slice(0, cutAt % (all.length + 1));
        fc.pre(items.length > 1 && steps.length > 0);
        for (const [which, where] of steps) {
          const { id } = items[which % items.length];
          items = moved(items, id, ids(items).filter((other) => other !== id)[where % (items.length - 1)], true);
        }
        const staying = items.filter((_, index) => !((leaving >> index) & 1));
        const amongStaying = (list) => ids(inOrder(list)).filter((id) => ids(staying).includes(id));
        expect(amongStaying([...staying, ...all.slice(items.length)])).toEqual(amongStaying(items));
      }),
      RUNS,
    );
  });

  test('keeps b, a when c leaves b, c, a', () => {
    const [a, b] = moved(queueOf('A comments', 'A comments', 'A comments'), idAt(0), idAt(2));
    expect(shape([a, b])).toEqual([[1, 0]]);
  });

  test('puts a close after the resolve that was moved down', () => {
    const [resolve, comment, close] = queueOf('A workflow', 'A comments', 'A workflow');
    expect(shape([...moved([resolve, comment], resolve.id, comment.id), close])).toEqual([[1, 0, 2]]);
  });

  test('an operation leaves its group only when pulled out, and can go back', () => {
    const items = queueOf('A fields', 'A comments', 'B comments');
    expect(() => arrange(items, idAt(0), idAt(2))).toThrow(/not in the group/);
    const pulled = moved(items, idAt(0), idAt(2), true);
    expect(shape(pulled)).toEqual([[1], [2], [0]]);
    expect(shape(moved(pulled, idAt(0), null, false))).toEqual([[0, 1], [2]]);
  });
});
