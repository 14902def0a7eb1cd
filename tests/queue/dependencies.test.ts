import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applied, EMPTY, plainValue, setValue } from '../../lib/model/value.ts';
import { leavers, parentsOf } from '../../lib/queue/propose/dependencies.ts';

const member = fc.constantFrom('a', 'b', 'c');
/** What one operation does to a list. */
const change = fc.oneof(
  fc.subarray(['a', 'b', 'c']).map((all) => ({ how: 'set', effect: { value: setValue(all.map(plainValue)) } })),
  member.map((one) => ({ how: 'member', member: one, effect: { add: [plainValue(one)], remove: [] } })),
  member.map((one) => ({ how: 'member', member: one, effect: { add: [], remove: [plainValue(one)] } })),
  fc.constant({ how: 'guard', effect: { add: [], remove: [] } }),
);
const queue = fc.array(change, { maxLength: 12 }).map((all) => all.map((one, id) => ({ ...one, id })));
const after = (changes) => changes.reduce((value, { effect }) => applied(effect, value), EMPTY);
const RUNS = { seed: 20270104, numRuns: 1000 };

test('the leavers alone give the projected value', () => {
  fc.assert(
    fc.property(queue, (all) => void expect(after(leavers(all))).toEqual(after(all))),
    RUNS,
  );
});

test('in any order that keeps parents first, each card finds its "before", and the end is the same', () => {
  fc.assert(
    fc.property(queue, fc.infiniteStream(fc.nat()), (all, picks) => {
      const sent = [];
      while (sent.length < all.length) {
        const isReady = (one) => parentsOf(one, all.slice(0, one.id)).every((parent) => sent.includes(parent));
        const ready = all.filter((one) => !sent.includes(one) && isReady(one));
        const next = ready[picks.next().value % ready.length];
        if (next.how !== 'member') expect(after(sent)).toEqual(after(all.slice(0, next.id)));
        sent.push(next);
      }
      expect(after(sent)).toEqual(after(all));
    }),
    RUNS,
  );
});

test('changes to different members build on nothing', () => {
  const touch = (one) => ({ how: 'member', member: one });
  expect(parentsOf(touch('c'), [touch('a'), touch('b')])).toEqual([]);
});
