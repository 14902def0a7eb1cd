import { Parser } from 'htmlparser2';

interface Element {
  name: string;
  attributes: Record<string, string>;
  /** Its content so far, as Markdown. */
  text: string;
  /** List items seen. */
  count: number;
  atLineStart: boolean;
}

/** Gives the address to show for an image. */
export type ImageLink = (source: string) => string;

const MARKS: Record<string, string> = { b: '**', strong: '**', i: '*', em: '*', code: '`', s: '~~', del: '~~' };
const BLOCK = /^(p|div|h[1-6]|ul|ol|li|pre|blockquote|table|thead|tbody|tr|hr|section)$/;
/** Deeper elements give only their text, so that the time stays in step with the input. */
const DEEPEST = 40;
/** The parser's cost for each tag grows with the depth, so past this it starts afresh. */
const DEEPEST_PARSED = 500;
const CHUNK = 2000;

/** ZenTao's rich text as Markdown. Text is not escaped: it is for reading, and `List<String>` must stay so. */
export function toMarkdown(html: string | undefined, imageLink: ImageLink = String): string {
  if (!html) return '';
  const open = [element('', {})];
  const top = () => open.at(-1) as Element;
  let depth = 0;
  let preformatted = 0;
  const parser = new Parser({
    onopentag(name, attributes) {
      if (name === 'pre') preformatted++;
      if (++depth <= DEEPEST) open.push(element(name, attributes));
    },
    ontext(text) {
      // Editors indent their HTML; a line break inside a run of text is the author's.
      const isLayout = preformatted === 0 && top().atLineStart;
      append(top(), (isLayout ? text.replace(/^\r?\n(\s*$|\t*)/, '') : text).replaceAll('\u00a0', ' '));
    },
    onclosetag(name) {
      // A tag that the text ends in the middle of is closed without having been opened.
      if (depth === 0) return;
      if (name === 'pre') preformatted--;
      if (depth-- > DEEPEST) return;
      const closed = open.pop() as Element;
      const text = preformatted > 0 && name !== 'br' ? closed.text : render(closed, top(), imageLink);
      if (!BLOCK.test(name)) return append(top(), text);
      if (text.trim()) append(top(), `${top().atLineStart ? '' : '\n'}${text.trimEnd()}\n`);
    },
  });
  for (let start = 0; start < html.length; ) {
    const nextTag = html.indexOf('<', start + CHUNK);
    const end = nextTag === -1 ? html.length : nextTag;
    parser.write(html.slice(start, end));
    if (depth > DEEPEST_PARSED) {
      parser.end();
      parser.reset();
    }
    start = end;
  }
  parser.end();
  return top().text.replace(/^\n+/, '').trimEnd();
}

function element(name: string, attributes: Record<string, string>): Element {
  return { name, attributes, text: '', count: 0, atLineStart: BLOCK.test(name) || name === '' };
}

function append(parent: Element, text: string): void {
  parent.text += text;
  if (text) parent.atLineStart = text.endsWith('\n');
}

function render({ name, attributes, text }: Element, parent: Element, imageLink: ImageLink): string {
  const content = text.trim();
  const mark = Object.hasOwn(MARKS, name) && MARKS[name];
  if (mark) return content ? text.replace(content, () => `${mark}${content}${mark}`) : text;
  if (/^h[1-6]$/.test(name)) return `${'#'.repeat(Number(name[1]))} ${content}`;
  switch (name) {
    case 'br':
      return '\n';
    case 'hr':
      return '***';
    case 'img':
      return `![${attributes.alt ?? ''}](${imageLink(attributes.src ?? '')})`;
    case 'a':
      return attributes.href && attributes.href !== content ? `[${content}](${attributes.href})` : text;
    case 'pre':
      return `\`\`\`\n${text.replace(/^\n/, '').trimEnd()}\n\`\`\``;
    case 'blockquote':
      return content.replace(/^/gm, '> ');
    case 'li': {
      const bullet = parent.name === 'ol' ? `${Number(parent.attributes.start ?? 1) + parent.count++}. ` : '- ';
      return bullet + content.replaceAll('\n', `\n${' '.repeat(bullet.length)}`);
    }
    case 'td':
    case 'th':
      return `| ${content.replaceAll('|', '\\|').replaceAll('\n', ' ')} `;
    case 'tr':
      return `${content.replace(/\n\s*/g, '')} |`;
    case 'table':
      return content.replace(/^.+/, (header) => `${header}\n${'|-'.repeat(header.split(/(?<!\\)\| /).length - 1)}|`);
    case 'script':
    case 'style':
      return '';
    default:
      return text;
  }
}
