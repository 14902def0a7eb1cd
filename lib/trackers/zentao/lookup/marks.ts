const BY_TAG = new Map(
  Object.entries({
    b: '**',
    strong: '**',
    i: '*',
    em: '*',
    code: '`',
    tt: '`',
    kbd: '`',
    s: '~~',
    del: '~~',
    strike: '~~',
  }),
);

/** What editors write as a style, and what comes with text pasted from Word. */
const BY_STYLE: [RegExp, string][] = [
  [/text-decoration(-line)?\s*:[^;]{0,80}line-through/i, '~~'],
  [/font-weight\s*:\s*(bold|[6-9]00)/i, '**'],
  [/font-style\s*:\s*italic/i, '*'],
  [/vertical-align\s*:\s*super/i, 'sup'],
  [/vertical-align\s*:\s*sub/i, 'sub'],
];

/** Markdown has no mark for these, so they stay HTML. */
const KEPT = ['sup', 'sub', 'mark'];

/** The marks that an element puts on its text. */
export function marksOf(name: string, style = ''): string[] {
  const own = KEPT.includes(name) ? name : BY_TAG.get(name);
  return [...(own ? [own] : []), ...BY_STYLE.filter(([pattern]) => pattern.test(style)).map(([, mark]) => mark)];
}

/** Line by line, since no mark reaches across a paragraph. */
export function marked(text: string, mark: string): string {
  const [start, end] = KEPT.includes(mark) ? [`<${mark}>`, `</${mark}>`] : [mark, mark];
  const markLine = (line: string) => {
    const content = line.trim();
    return content ? line.replace(content, () => `${start}${content}${end}`) : line;
  };
  return text.split('\n').map(markLine).join('\n');
}
