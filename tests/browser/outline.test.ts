import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsIn, outlineOf } from '../../ui/overview/outline.ts';
import { cellsOf, restOf, shapeOf } from '../../ui/overview/shape.ts';
import { matcherOf } from '../../ui/queue/search.ts';

const connection = { tracker: 'jira', baseUrl: 'https://jira.test', account: 'dana' };
const card = (id, key, tool, more?) => ({
  id,
  tool,
  connection,
  summary: { code: tool },
  target: { kind: 'issue', id: `1${key.slice(5)}000`, key, scope: 'SHOP', url: `https://jira.test/browse/${key}` },
  buildsOn: [],
  changes: [],
  notes: [],
  riskReasons: [],
  ...more,
});
const idsOf = (cards) => cards.map(({ id }) => id);

test("the overview shows every change once, and one item's changes in the order that they are sent", () => {
  const specs = fc.array(fc.tuple(fc.nat(8), fc.constantFrom('edit', 'comment', 'resolve')), { size: 'medium' });
  const keepsOrder = fc.property(specs, fc.boolean(), (specs, isPlan) => {
    const plan = isPlan ? { id: 'plan' } : undefined;
    const cards = specs.map(([number, tool], index) => card(`op_${index}`, `SHOP-${number}`, tool, { plan }));
    const byItem = (all) => idsOf(all.toSorted((a, b) => a.target.key.localeCompare(b.target.key)));
    expect(byItem(outlineOf(cards).flatMap(cardsIn))).toEqual(byItem(cards));
  });
  fc.assert(keepsOrder, { seed: 5, numRuns: 300 });
});

test('separate calls become a table from five items on', () => {
  const edits = (count) => Array.from({ length: count }, (_, index) => card(`op_${index}`, `SHOP-${index}`, 'edit'));
  expect(outlineOf(edits(4)).map(({ kind }) => kind)).toEqual(['card', 'card', 'card', 'card']);
  expect(outlineOf(edits(5)).map(({ kind }) => kind)).toEqual(['table']);
});

test('whatever a card sets or warns of is said in the heading, in a cell or under its row', () => {
  const value = fc.constantFrom('a', 'a', 'a', 'b', null);
  const change = fc.record({ field: fc.constantFrom('u', 'v', 'w', 'x', 'y'), before: value, after: value });
  const notes = fc.subarray([{ code: 'one' }, { code: 'two' }]);
  const own = fc.record({ changes: fc.array(change, { minLength: 3, maxLength: 9 }), notes });
  const hidesNothing = fc.property(fc.array(own, { minLength: 2, maxLength: 5 }), (all) => {
    const cards = all.map((more, index) => card(`op_${index}`, `SHOP-${index}`, 'edit', more));
    const shape = shapeOf(cards);
    for (const one of cards) {
      const [cells, rest] = [cellsOf(one, shape), restOf(one, shape)];
      const forAll = [...shape.usual.values()].filter(({ change }) => !shape.columns.includes(change));
      const said = [...forAll, ...cells].flatMap(({ change }) => change ?? []).concat(rest.changes);
      const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();
      expect(sorted(said)).toEqual(sorted(one.changes));
      expect(sorted([...shape.notes, ...rest.notes])).toEqual(sorted(one.notes));
    }
  });
  fc.assert(hidesNothing, { seed: 5, numRuns: 1000 });
});

const zentao = (kind, id) => ({
  id: `${kind}${id}`,
  connection: { tracker: 'zentao', baseUrl: 'https://z.test' },
  target: { kind, id: `${id}`, key: `${kind} #${id}`, scope: '1', url: `https://z.test/${kind}-view-${id}.html` },
});
const searched = [
  ...['SHOP-1', 'SHOP-12', 'SHOP-120'].map((key) => card(key, key, 'comment')),
  zentao('bug', 41),
  zentao('task', 41),
  zentao('bug', 410),
];

test.each([
  ['SHOP-12', ['SHOP-12']],
  [' ｓｈｏｐ－１２ ', ['SHOP-12']],
  ['shop-1 SHOP-120', ['SHOP-1', 'SHOP-120']],
  ['SHOP-12 utf-8', ['SHOP-12']],
  ['SHOP-2', []],
  ['https://jira.test/browse/SHOP-12?focusedCommentId=1', ['SHOP-12']],
  ['https://jira.test/secure/RapidBoard.jspa?selectedIssue=SHOP-1', ['SHOP-1']],
  ['https://z.test/bug-view-41.html', ['bug41']],
  ['＃４１', ['bug41', 'task41']],
  ['41', ['bug41', 'task41']],
  ['Task #41', ['task41']],
  ['任务41', ['task41']],
  ['4', []],
])('%j finds %j, though every card mentions the others', (query, expected) => {
  const reading = {
    nameOf: ({ target }) => target.key.replace('task', '任务'),
    textOf: () => 'See SHOP-12, SHOP-2 and task #41, in utf-8.',
  };
  expect(idsOf(searched.filter(matcherOf(query, searched, reading)))).toEqual(expected);
});
