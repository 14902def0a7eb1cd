import { expect, test } from 'vitest';
import { markdownToHtml } from '../../lib/trackers/zentao/write/markdown-html.ts';
import { expectLinearGrowth } from '../support/growth.ts';
import { AWKWARD_MARKDOWN, expectNothingLost, orRefusal } from '../support/markdown.ts';

test.each([
  [' \n', ''],
  ['## 步骤\r\n\r\none\r\n*two* ~~three~~', '<h2>步骤</h2><p>one<br /><em>two</em> <s>three</s></p>'],
  ['**注意：**先备份', '<p><strong>注意：</strong>先备份</p>'],
  ['List<String> & `&lt;` <br>', '<p>List&lt;String&gt; &amp; <code>&amp;lt;</code> &lt;br&gt;</p>'],
  ['<script>a()</script>', '<p>&lt;script&gt;a()&lt;/script&gt;</p>'],
  ['```java\nif (a < b)\n  go();\n```', '<pre>if (a &lt; b)<br />  go();</pre>'],
  ['> quoted\n\n---', '<blockquote><p>quoted</p></blockquote><hr />'],
  ['- [x] a\n  - b\n\n  c', '<ul><li>☑ a<ul><li>b</li></ul><p>c</p></li></ul>'],
  ['1. a\n1. b', '<ol><li>a</li><li>b</li></ol>'],
  ['7. a\n8. b\n12. c', '<ol start="7"><li>a</li><li>b</li></ol><ol start="12"><li>c</li></ol>'],
  ['[结果]: 白屏\n[~lin] COUNT(*), COUNT(*)', '<p>[结果]: 白屏<br />[~lin] COUNT(*), COUNT(*)</p>'],
  [
    '|a|b|\n|-|-|\n|`c|d`|1<br>2|',
    '<table border="1"><tbody><tr><th>a</th><th>b</th></tr><tr><td><code>c|d</code></td><td>1<br />2</td></tr></tbody></table>',
  ],
  ['[a](https://a.test/?b="&c "d")', '<p><a href="https://a.test/?b=&quot;&amp;c">a</a> (d)</p>'],
  ['见 https://a.test/1，然后', '<p>见 <a href="https://a.test/1">https://a.test/1</a>，然后</p>'],
  ['<ann@a.test>', '<p><a href="mailto:ann@a.test">ann@a.test</a></p>'],
  ['![a "b"](http://a.test/c.png)', '<p><img src="http://a.test/c.png" alt="a &quot;b&quot;" /></p>'],
])('%j', (markdown, html) => {
  expect(markdownToHtml(markdown)).toBe(html);
});

test.each(['javascript:a()', 'JAVASCRIPT:a()', 'data:image/png;base64,AA', 'ftp://a.test', '//a.test', '/a', 'a.png'])(
  'the address %s stays text',
  (address) => {
    const markdown = `[a](${address}) ![b](${address}) [c]\n\n[c]: ${address}`;
    expect(markdownToHtml(markdown)).toBe(`<p>${markdown.replace('\n\n', '</p><p>')}</p>`);
  },
);

test('every word and number of the input is in the output', () => {
  expectNothingLost(markdownToHtml);
});

test('the time grows in step with the text', { timeout: 120_000 }, async () => {
  await expectLinearGrowth(orRefusal(markdownToHtml), AWKWARD_MARKDOWN, 64_000);
});
