import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdownToWiki } from '../../lib/trackers/jira/write/values/markdown/index.ts';

test.each([
  ['# Title\r\n\r\n**bold**, *italic*, ~~gone~~', 'h1. Title\n\n*bold*, _italic_, -gone-'],
  ['a_b_c and 2 * 3 - 1, in 3~5 or 6~8 days', 'a_b_c and 2 * 3 - 1, in 3\\~5 or 6\\~8 days'],
  ['{"k":1} and list[0]', '\\{"k":1\\} and list\\[0\\]'],
  ['`{"k":1}` and `a_b_c` and `--dry-run`', '{{\\{"k":1\\}}} and {{a_b_c}} and {{\\-\\-dry-run}}'],
  ['```c++\nint *a_b = x[0]; // **not bold**\n```', '{code:c++}\nint *a_b = x[0]; // **not bold**\n{code}'],
  ['```ts\nlet a\n```', '{noformat}\nlet a\n{noformat}'],
  ['```java\n"{code}"\n```', '{noformat}\n"{code}"\n{noformat}'],
  ['| a | b |\n|---|---|\n| x \\| y | |\n| `c` | 1<br>2 |', '||a||b||\n|x \\| y| |\n|{{c}}|1 \\\\ 2|'],
  ['1. one\n   - inner\n     1. deep\n2. two', '# one\n#* inner\n#*# deep\n# two'],
  ['- [x] done\n- [ ] open\n\n  more', '* ☑ done\n* ☐ open\nmore'],
  ['> quoted\n> > deeper\n\n---', '{quote}\nquoted\n\ndeeper\n{quote}\n\n----'],
  [
    '[docs](https://a.test/x|y) https://a.test/_a_/b ![](shot.png)',
    '[docs|https://a.test/x%7Cy] [https://a.test/_a_/b] !shot.png!',
  ],
  ['if a<b use List<String> & more', 'if a<b use List<String> & more'],
  ['这是**重点**内容，见`配置`文件', '这是{*}重点{*}内容，见{{{}配置{}}}文件'],
  ['\\*not bold\\* -not struck- C:\\temp\\\\', '\\*not bold\\* \\-not struck- C:\\temp&#92;'],
  ['\\# not a list\nh1. not a heading', '\\# not a list\nh1&#46; not a heading'],
  ['f(x) is O(n), `get(i)` (on call)', 'f\\(x) is O\\(n), {{get\\(i)}} (on call)'],
  ['`*.ts` in `src/*`', '{{\\*.ts}} in {{src/*}}'],
  ['**注意：**先备份，见**“说明”**一节', '{*}注意：{*}先备份，见{*}“说明”{*}一节'],
  ['**a**中文**b**，***很*重要**', '{*}a{*}中文{*}b{*}，*{_}很{_}重要*'],
  ['**见`a`**然后**再看**', '{*}见{{{}a{}}}{*}然后{*}再看{*}'],
  ['[~lin] please look', '[~lin] please look'],
])('%j', (markdown, wiki) => {
  expect(markdownToWiki(markdown)).toBe(wiki);
});

test('no word is lost, whatever markup surrounds it', () => {
  const mark = fc.constantFrom(
    ' ',
    '\n',
    '\n\n',
    '*',
    '**',
    '_',
    '`',
    '\n- ',
    '\n  1. ',
    '\n> ',
    '\n# ',
    '{',
    '}',
    '[',
    '|',
    '~~',
    '\\',
    '<',
  );
  const keepsWords = (marks) => {
    const wiki = markdownToWiki(marks.map((text, index) => `${text}word${index}z`).join(''));
    return marks.every((_, index) => wiki.includes(`word${index}z`));
  };
  fc.assert(fc.property(fc.array(mark, { maxLength: 12 }), keepsWords), { seed: 4, numRuns: 2000 });
});

test.each([
  ['> '.repeat(20_000), /nested too deeply/],
  ['```\n{code} {noformat}\n```', /holds both/],
])('what cannot be converted is refused (%#)', (markdown, message) => {
  expect(() => markdownToWiki(markdown)).toThrow(message);
});
