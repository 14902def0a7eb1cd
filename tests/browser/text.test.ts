import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reveal } from '../../ui/text/invisible.ts';
import { wordDiff } from '../../ui/text/word-diff.ts';
import { cutNear } from '../../ui/text/words.ts';

const MARKS = { same: ['', ''], removed: ['[-', ']'], added: ['[+', ']'] };
const marked = (before, after) =>
  wordDiff(before, after)
    .map(({ kind, text }) => MARKS[kind].join(text))
    .join('');
const without = (kind, parts) => parts.flatMap((part) => (part.kind === kind ? [] : part.text)).join('');

test.each([
  ['It fails on staging. Fix it.', 'It fails on production. Fix it.', 'It fails on [-staging][+production]. Fix it.'],
  ['keep old slow code here', 'keep new fast code here', 'keep [-old slow][+new fast] code here'],
  ['搜索结果为空，应当提示用户。', '搜索结果为空，应当提醒用户。', '搜索结果为空，应当[-提示][+提醒]用户。'],
  ['one\ntwo\nthree', 'one\nthree', 'one\n[-two\n]three'],
  ['a b', 'a  b', 'a[- ][+  ]b'],
  ['all of it', '', '[-all of it]'],
])('%j to %j', (before, after, expected) => {
  expect(marked(before, after)).toBe(expected);
});

test('a diff loses nothing of either text', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'word', ' ', '.', '。', '\n', '\r\n', '用户', '😀'),
    size: 'medium',
  });
  const keepsBoth = fc.property(text, text, (before, after) => {
    const parts = wordDiff(before, after);
    expect([without('added', parts), without('removed', parts)]).toEqual([before, after]);
  });
  fc.assert(keepsBoth, { seed: 5, numRuns: 300 });
});

test('megabyte texts are compared, whether they differ in one word or in all', () => {
  const lines = (word) => Array.from({ length: 40_000 }, (_, index) => `${word} number ${index} of many\n`).join('');
  const before = lines('line');
  const edited = wordDiff(before, before.replace('number 20000', 'figure 20000'));
  expect(edited.filter(({ kind }) => kind !== 'same').map(({ text }) => text)).toEqual(['number', 'figure']);
  for (const after of [lines('row'), '字'.repeat(350_000), '.'.repeat(2 ** 20)]) {
    const parts = wordDiff(before, after);
    expect(without('added', parts) === before && without('removed', parts) === after).toBe(true);
  }
});

test.each([
  ['exe.\u202Etxt', 'exe.<U+202E>txt'],
  ['a\u200B\u2066b\u0000\u00AD', 'a<U+200B><U+2066>b<U+0000><U+00AD>'],
  [`e${'\u0301'.repeat(7)}`, `e${'\u0301'.repeat(6)}<U+0301>`],
  ['a\u200A\u2800\uFFFC\u{1D159}', 'a<U+200A><U+2800><U+FFFC><U+1D159>'],
  ['hi\u{E0041}\u3164', 'hi<U+E0041><U+3164>'],
  ['a\u200Db\uFE0F\rc', 'a<U+200D>b<U+FE0F><U+000D>c'],
  ['❤\uFE0F\uFE0F', '❤\uFE0F<U+FE0F>'],
])('invisible characters in %j are named', (text, expected) => {
  expect(reveal(text)).toBe(expected);
});

test('line breaks, tabs and emoji are left as they are', () => {
  const text = 'a\tb\r\n中文\u3000👩🏽\u200D💻 ❤\uFE0F 1\uFE0F\u20E3\n';
  expect(reveal(text)).toBe(text);
});

test.each([
  ['English with no full stop', (index) => `word${index} `, ['word7 ', 'word900 ', 'word1700 ']],
  [
    'Chinese with only commas and semicolons',
    (index) => `第${index}项已经核对${index % 5 ? '，' : '；'}`,
    ['第7项', '第900项', '第1700项'],
  ],
  ['one unbroken token', (index) => `x${index}abcd`, ['x7a', 'x900a', 'x1700a']],
])('three small edits in one long line of %s are three small marks', (_, unit, places) => {
  const before = Array.from({ length: 2000 }, (_, index) => unit(index)).join('');
  const after = places.reduce((text, place) => text.replace(place, `新${place}`), before);
  const parts = wordDiff(before, after);
  expect(before.length).toBeGreaterThan(15_000);
  expect(parts.filter(({ kind }) => kind === 'added')).toHaveLength(3);
  expect(parts.filter(({ kind, text, isRough }) => isRough || (kind !== 'same' && text.length > 50))).toEqual([]);
});

test('a comparison that gives up says so', () => {
  const text = (word) => Array.from({ length: 3000 }, (_, index) => `${word}${index}`).join(' ');
  expect(wordDiff(text('old'), text('new')).some(({ isRough }) => isRough)).toBe(true);
});

test.each([
  ['the checkout page', 7, 'the checkout'],
  ['the checkout page', 4, 'the '],
  ['应当提示用户', 3, '应当提示'],
  ['a😀b', 2, 'a😀'],
  ['a\r\nb', 2, 'a\r\n'],
])('a fold of %j near %i keeps words whole', (text, index, kept) => {
  expect(text.slice(0, cutNear(text, index))).toBe(kept);
});
