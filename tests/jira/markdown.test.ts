import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markdownToWiki } from '../../lib/trackers/jira/write/values/markdown/index.ts';
import { expectLinearGrowth } from '../support/growth.ts';
import { AWKWARD_MARKDOWN, expectNothingLost, orRefusal } from '../support/markdown.ts';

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

describe.each<[string, string[][]]>([
  [
    'a line like a link definition stays, unless a link uses it',
    [
      [
        '[ERROR]: ECONNRESET\n[ERROR]: gave up\n[ERROR] again',
        '\\[ERROR\\]: ECONNRESET\n\\[ERROR\\]: gave up\n\\[ERROR\\] again',
      ],
      ['- [结果]: 白屏', '* \\[结果\\]: 白屏'],
      ['[PR]: https://a.test/1\n[PR]: merged', '\\[PR\\]: [https://a.test/1]\n\\[PR\\]: merged'],
      [
        '> [PR]: https://a.test/1\n> [CI]: https://a.test/2',
        '{quote}\n\\[PR\\]: [https://a.test/1]\n\\[CI\\]: [https://a.test/2]\n{quote}',
      ],
      [
        'See [it][pr].\n\n[PR]: https://a.test/1\n[PR]: https://a.test/2',
        'See [it|https://a.test/1].\n\n\\[PR\\]: [https://a.test/2]',
      ],
    ],
  ],
  [
    'a row keeps what lies beyond the header',
    [
      ['|a|b|\n|-|-|\n| `ps aux | grep java` | last |', '||a||b||\n|{{ps aux \\| grep java}}|last|'],
      ['> a|b\n> -|-\n> `x || y` | `z \\| w`', '{quote}\n||a||b||\n|{{x \\|\\| y}}|{{z \\| w}}|\n{quote}'],
      ['|a|b|\n|-|-|\n| 1 | 2 | 3 |', '||a||b||\n|1|2 \\| 3|'],
      ['|a|b|\n|-|-|\n| ` | tick ` |', '||a||b||\n|`|tick `|'],
    ],
  ],
  [
    'numbers stand as written',
    [
      ['7. Login\n8. Pay', '7. Login\n8. Pay'],
      ['1. a\n2. b\n5. c', '1. a\n2. b\n5. c'],
      ['1. a\n1. b', '# a\n# b'],
      ['1. Run\n```\nls\n```\n2. Look', '# Run\n\n{noformat}\nls\n{noformat}\n\n2. Look'],
      ['1. Run\n   ```\n   ls\n   ```\n2. Look', '1. Run\n{noformat}\nls\n{noformat}\n\n2. Look'],
      ['3. a\n   - inner\n4. b', '3. a\n* inner\n\n4. b'],
      ['- a\n\n  3. b', '* a\n** 3. b'],
      ['2*3*4', '2*3*4'],
    ],
  ],
  [
    'a mention is unchanged, and other brackets are no mention',
    [
      ['[~ann@corp.example], [~bo chen], [~张三], [~_a_b_]', '[~ann@corp.example], [~bo chen], [~张三], [~_a_b_]'],
      ['`[~lin]` [~5](https://a.test)', '{{\\[\\~lin\\]}} [\\~5|https://a.test]'],
    ],
  ],
  [
    'code draws no icon',
    [
      ['COUNT(*) or COUNT(*)', 'COUNT\\(\\*) or COUNT\\(*)'],
      ['set(flag) `for(;;)` f\\(x\\)', 'set\\(flag) {{for(;;\\)}} f\\(x)'],
      ['`(a\\)` std::Ptr', '{{(a&#92;\\)}} std::Ptr'],
    ],
  ],
  [
    'descriptions, titles and entities are kept',
    [
      ['![登录 page](shot.png)', '!shot.png|alt="登录 page"!'],
      ['![a, b](shot.png "Monday")', '!shot.png! (a, b) (Monday)'],
      ['[![build](b.svg)](https://a.test "CI")', '[!b.svg! (build)|https://a.test] (CI)'],
      ['`&lt;` &amp;lt; &lt;', '{{&amp;lt;}} &amp;lt; <'],
      ['```js title=a.js\nb\n```', 'js title=a.js\n\n{code:js}\nb\n{code}'],
    ],
  ],
  [
    'what only looks like markup stays text',
    [
      ['handlers[i](event) in vector<std::string>', 'handlers\\[i\\](event) in vector<std::string>'],
      ['git@a.test:shop.git', 'git@a.test:shop.git'],
      ['*.ts is **new\nhere**', '\\*.ts is *new*\n*here*'],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%j', (markdown, wiki) => {
    expect(markdownToWiki(markdown)).toBe(wiki);
  });
});

const EMOTICONS = `:) :( :P :D ;) :-) :-( ;-) :p (y) (n) (i) (/) (x) (!) (+) (-) (?) (on) (off)
  (*) (*r) (*g) (*b) (*y) (flag) (flagoff)`.split(/\s+/);

test.each(EMOTICONS)('%s is shown as typed, in prose and in code', (emoticon) => {
  const wiki = markdownToWiki(`a${emoticon} ${emoticon} \`${emoticon}\``);
  expect(wiki.replaceAll('\\(', '')).not.toContain(emoticon);
  expect(decodeHTML(wiki.replaceAll('\\', ''))).toBe(`a${emoticon} ${emoticon} {{${emoticon}}}`);
});

test('every word and number of the input is in the output', () => {
  expectNothingLost(markdownToWiki);
});

test('the time grows in step with the text', { timeout: 120_000 }, async () => {
  await expectLinearGrowth(orRefusal(markdownToWiki), AWKWARD_MARKDOWN, 64_000);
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
  [`${'- '.repeat(60)}deep`, /nested too deeply/],
  [`${'*'.repeat(5000)}a${'*'.repeat(5000)}`, /nested too deeply/],
  ['```\n{code} {noformat}\n```', /holds both/],
])('what cannot be converted is refused (%#)', (markdown, message) => {
  expect(() => markdownToWiki(markdown)).toThrow(message);
});
