import { Parser } from 'htmlparser2';
import { marked, marksOf } from './marks.ts';
import { Grid } from './table-grid.ts';

interface Element {
  name: string;
  attributes: Record<string, string>;
  /** Its content so far, as Markdown. */
  text: string;
  /** List items seen. */
  count: number;
  atLineStart: boolean;
  /** The marks that it puts on its text, those that stand around it, and those that it leaves to its children. */
  marks: Record<'own' | 'around' | 'handedDown', string[]>;
  grid: Grid;
}

/** Gives the address to show for an image. */
export type ImageLink = (source: string) => string;

const BLOCK =
  /^(p|div|h[1-6]|ul|ol|li|pre|blockquote|table|caption|thead|tbody|tfoot|tr|hr|section|article|header|footer|center|address|d[ltd]|details|summary|figure|figcaption)$/;
/** A mark around one of these would break its layout. */
const FRAME = /^(ul|ol|table|thead|tbody|tfoot|tr)$/;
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
      if (++depth <= DEEPEST) open.push(element(name, attributes, top()));
    },
    ontext(text) {
      // Editors indent their HTML; a line break inside a run of text is the author's.
      if (top().name === 'tr' && !text.trim()) return;
      const isLayout = preformatted === 0 && top().atLineStart;
      append(top(), (isLayout ? text.replace(/^\r?\n(\s*$|\t*)/, '') : text).replaceAll('\u00a0', ' '));
    },
    onclosetag(name) {
      // A tag that the text ends in the middle of is closed without having been opened.
      if (depth === 0) return;
      if (name === 'pre') preformatted--;
      if (depth-- > DEEPEST) return;
      const closed = open.pop() as Element;
      if (preformatted > 0 && name === 'code') top().attributes.class ??= closed.attributes.class ?? '';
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

function element(name: string, attributes: Record<string, string>, parent?: Element): Element {
  const around = parent ? [...parent.marks.around, ...parent.marks.own] : [];
  const given = new Set([...(parent?.marks.handedDown ?? []), ...marksOf(name, attributes.style)]);
  // A heading is bold already, and a power may have a power.
  const isNeeded = (mark: string) =>
    mark.startsWith('su') || !(around.includes(mark) || (mark === '**' && /^h\d$/.test(name)));
  const fresh = [...given].filter(isNeeded);
  const marks = FRAME.test(name) ? { own: [], around, handedDown: fresh } : { own: fresh, around, handedDown: [] };
  const grid = parent && name !== 'table' ? parent.grid : new Grid();
  return { name, attributes, text: '', count: 0, atLineStart: BLOCK.test(name) || name === '', marks, grid };
}

const box = (isTicked: boolean) => (isTicked ? '[x] ' : '[ ] ');

function append(parent: Element, text: string): void {
  parent.text += text;
  if (text) parent.atLineStart = text.endsWith('\n');
}

function render(closed: Element, parent: Element, imageLink: ImageLink): string {
  const { name, attributes, grid } = closed;
  const text = closed.marks.own.reduce(marked, closed.text);
  const content = text.trim();
  if (/^h[1-6]$/.test(name)) return `${'#'.repeat(Number(name[1]))} ${content}`;
  switch (name) {
    case 'br':
      return '\n';
    case 'hr':
      return '***';
    case 'img':
      return `![${attributes.alt ?? ''}](${imageLink(attributes.src ?? '')})`;
    case 'embed':
    case 'iframe':
    case 'video':
    case 'audio':
    case 'source':
      return attributes.src ? `[${name}](${imageLink(attributes.src)})` : text;
    case 'input':
      return attributes.type === 'checkbox' ? box('checked' in attributes) : (attributes.value ?? '');
    case 'span':
      return text || (attributes['data-type'] === 'mention' ? `@${attributes['data-label'] ?? ''}` : '');
    case 'a':
      return attributes.href && attributes.href !== content ? `[${content}](${attributes.href})` : text;
    case 'pre':
      return `\`\`\`${/\blang(?:uage)?-([\w+#]+)/.exec(attributes.class ?? '')?.[1] ?? ''}\n${text.replace(/^\n/, '').trimEnd()}\n\`\`\``;
    case 'blockquote':
      return content.replace(/^/gm, '> ');
    case 'li': {
      const bullet = parent.name === 'ol' ? `${Number(parent.attributes.start ?? 1) + parent.count++}. ` : '- ';
      const ticked = attributes['data-checked'];
      const item = ticked ? box(ticked === 'true') + content.replace(/^\[[ x]\]\s*/, '') : content;
      return bullet + item.replaceAll('\n', `\n${' '.repeat(bullet.length)}`);
    }
    case 'td':
    case 'th':
      return grid.cell(content.replaceAll('|', '\\|').replaceAll('\n', ' '), attributes);
    case 'tr':
      return `${text.replace(/\n\s*/g, '').trimStart()}${grid.endRow()}|`;
    case 'table':
      return content.replace(/^\|.*/m, (header) => `${header}\n${'|-'.repeat(header.split(/(?<!\\)\| /).length - 1)}|`);
    case 'script':
    case 'style':
      return '';
    default:
      return text;
  }
}
