import { expect, test } from 'vitest';
import { toMarkdown } from '../../lib/trackers/zentao/lookup/markdown.ts';
import { awkwardTexts, expectLinearGrowth } from '../support/growth.ts';

const STRUCK = 'style="text-decoration: line-through;"';
const tableOf = (...rows) => `<table><tbody>${rows.map((row) => `<tr>\n${row}\n</tr>`).join('\n')}</tbody></table>`;

test.each([
  ['10<sup>3</sup> H<sub>2</sub>O', '10<sup>3</sup> H<sub>2</sub>O'],
  ['m<span style="vertical-align:super">2</span>', 'm<sup>2</sup>'],
  ['<strike>a</strike> <s>b</s> <del>c</del> d', '~~a~~ ~~b~~ ~~c~~ d'],
  [`<span ${STRUCK}>a <s>b</s></span> c`, '~~a b~~ c'],
  ['<span style="color:red;text-decoration-line: underline line-through">a</span>', '~~a~~'],
  ['<s><p>a</p><p>b</p></s>', '~~a~~\n~~b~~'],
  [`<ol ${STRUCK}><li>a</li><li>b</li></ol>`, '1. ~~a~~\n2. ~~b~~'],
  [`<table><tr><td>a</td></tr><tr ${STRUCK}><td>b</td></tr></table>`, '| a |\n|-|\n| ~~b~~ |'],
  ['<span style="font-weight:700">a</span> <span style="font-style: italic">b</span>', '**a** *b*'],
  ['<mark>a</mark> <kbd>Esc</kbd>', '<mark>a</mark> `Esc`'],
  [
    tableOf('<td rowspan="2">a</td><td>b</td>', '<td>c</td>', '<td>d</td><td>e</td>'),
    '| a | b |\n|-|-|\n| a | c |\n| d | e |',
  ],
  [tableOf('<td>a</td><td rowspan="2">b</td>', '<td>c</td>'), '| a | b |\n|-|-|\n| c | b |'],
  [tableOf('<td colspan="2" rowspan="2">a</td><td>b</td>', '<td>c</td>'), '| a |  | b |\n|-|-|-|\n| a |  | c |'],
  [tableOf(`<td rowspan="2">${'a'.repeat(41)}</td>`, ''), `| ${'a'.repeat(41)} |\n|-|\n| (as above) |`],
  ['<table><caption>c</caption><tr><td>a</td></tr></table>', 'c\n| a |\n|-|'],
  [
    '<ul><li data-checked="true"><label><input type="checkbox" checked></label><div><p>a</p></div></li><li data-checked="false">b</li></ul>',
    '- [x] a\n- [ ] b',
  ],
  ['<input type="checkbox">a', '[ ] a'],
  [
    '<pre class="prettyprint lang-js">a</pre><pre><code class="language-sql">b</code></pre>',
    '```js\na\n```\n```sql\nb\n```',
  ],
  ['<embed src="http://x.test/a.mp4" />', '[embed](http://x.test/a.mp4)'],
  ['<span data-type="mention" data-label="陆航"></span>', '@陆航'],
  ['<dl><dt>a</dt><dd>b</dd></dl>', 'a\nb'],
])('%s keeps its meaning', (html, markdown) => {
  expect(toMarkdown(html)).toBe(markdown);
});

test('merged cells and marks are read in linear time', async () => {
  const spans = (size) => `<table><tr>${'<td rowspan=0 colspan=9999>a'.repeat(size / 56)}${'<tr>'.repeat(size / 8)}`;
  await expectLinearGrowth(toMarkdown, { spans, ...awkwardTexts(['<sup>a\n', `<ul ${STRUCK}><li>a`]) });
});
