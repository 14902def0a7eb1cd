import fc from 'fast-check';
import { expect } from 'vitest';
import { awkwardTexts, type TextOfSize } from './growth.ts';

/** Each W becomes a word of its own, and each N a number. */
const PIECES = [
  ...[' ', '\n', '\n\n', '*', '**', '_', '`', '~~', '\\', '<', '>', '{', '}', '[', ']', '(', ')', '|', '!', '&', '"'],
  ...['W', ' W ', ' N ', '**W：**W', '`W|W`', '<W>', '[~W]', '[W]', '[ref]', '[W][ref]', '\n# W', '\n> ', '\n    W'],
  ...['\n- ', '\n  - W', '\n- [x] W', '\nN. W', '\n\nN. W\nN) W', '\n   N. W', '\n---\n', '\n```\n', '\n``` W W\n'],
  ...['\n\n[W]: W', '\n- [W]: W "W"', '\n\n[W]: https://a.test/W\n', '\n\n[ref]: https://a.test/W "W"\n'],
  ...['[W](https://a.test/W "W")', '[W](W)', '![W](https://a.test/W.png "W")', '![[W](https://a.test/W)](W.png)'],
  ...[' https://a.test/W ', '\n\n|W|W|\n|-|-|\n', '\n|W|`W|W`|W|', '\nW|W|W'],
];

/** Converts seeded mixes of markup, and fails if `shown` lacks any of their words or numbers. */
export function expectNothingLost(shown: (markdown: string) => string): void {
  const keepsAll = (pieces: string[]) => {
    const expected: string[] = [];
    const markdown = pieces.join('').replace(/[WN]/g, (kind) => {
      const serial = 1000 + 7 * expected.length;
      // With a dot, a word after a fence is not taken for the name of a language.
      const value = kind === 'N' ? `${serial}` : `${serial % 2 ? 'w' : '词'}.${serial}z`;
      expected.push(value);
      return value;
    });
    const output = shown(markdown);
    expect({ markdown, output, lost: expected.filter((value) => !output.includes(value)) }).toMatchObject({ lost: [] });
  };
  const mixes = fc.array(fc.constantFrom(...PIECES), { maxLength: 16, size: 'max' });
  fc.assert(fc.property(mixes, keepsAll), { seed: 4, numRuns: 3000 });
}

const times = (unit: string, size: number) => unit.repeat(size / unit.length);

export const AWKWARD_MARKDOWN: Record<string, TextOfSize> = {
  ...awkwardTexts(['[', '![', '[a](', '[~a', '*a ', 'a_ ', '**注：', '`a ``', '|', '<a ', '&', '\\', '(*', ' ', 'a\n']),
  ...awkwardTexts(['http://', 'https://a.test/(', '[a]: https://a.test\n', '[a]: b\n', '7. a\n', '-a !b '], {
    mixes: 0,
  }),
  json: (size) => times('{"id":1,"tags":["a_b","*"],"rows":[[1],[2]],"url":"https://a.test/x?y=1"},', size),
  spaces: (size) => `a\n${times(' ', size)}[b${times(' ', size)}c`,
  brackets: (size) => `${times('[', size / 2)}a${times(']', size / 2)}`,
  stars: (size) => `${times('*', size / 2)}a${times('*', size / 2)}`,
  quotes: (size) => times('> ', size),
  lists: (size) => times(`${'- '.repeat(30)}a\n`, size),
  'wide row': (size) => `|a|b|\n|-|-|\n${times('|`c', size)}`,
  'long table': (size) => `|a|b|\n|-|-|\n${times('|c|`d|e`|\n', size)}`,
  references: (size) => `[a]: https://a.test/${times('b', size / 2)}\n\n${times('[a] ', size / 2)}`,
};

/** For growth, a refusal of deep nesting is as good as a result. */
export function orRefusal(convert: (markdown: string) => string): (markdown: string) => void {
  return (markdown) => {
    try {
      convert(markdown);
    } catch (error) {
      expect(String(error)).toMatch(/nested too deeply/);
    }
  };
}
