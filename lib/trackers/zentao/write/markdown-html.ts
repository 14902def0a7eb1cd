import { escapeAttribute, escapeText } from 'entities/escape';
import { type MarkdownNode, markdownParser } from '../../shared/markdown/index.ts';

const parse = markdownParser((address) => /^(https?:\/\/|mailto:)\S+$/i.test(address));

/** Markdown as HTML that ZenTao's sanitiser keeps. It holds no line ends, which 18.x shows as further breaks. */
export function markdownToHtml(text: string): string {
  return html(parse(text));
}

function html(nodes: MarkdownNode[], isInCell = false): string {
  return nodes.map((node) => element(node, isInCell)).join('');
}

function element(node: MarkdownNode, isInCell: boolean): string {
  const { type, tag, text, children, address = '' } = node;
  switch (type) {
    case 'code':
      return `<pre>${lines(text)}</pre>`;
    case 'code_inline':
      return `<code>${lines(text)}</code>`;
    case 'link':
      return `<a href="${escapeAttribute(address)}">${html(children, isInCell) || lines(address)}</a>`;
    case 'image':
      return image(node);
    case 'ordered_list':
      return numbered(children);
    case 'list_item':
      return item(children);
    case 'table':
      return `<table border="1"><tbody>${html(children, true)}</tbody></table>`;
    case 'hr':
      return '<hr />';
    case 'break':
      return '<br />';
    case 'br_tag':
      // A cell has no other way to break a line.
      return isInCell ? '<br />' : lines(text);
    default:
      return tag ? `<${tag}>${html(children, isInCell)}</${tag}>` : lines(text);
  }
}

function lines(text: string): string {
  return escapeText(text).replaceAll('\n', '<br />');
}

function image({ text, address = '' }: MarkdownNode): string {
  if (/^mailto:/i.test(address)) return lines(`![${text}](${address})`);
  return `<img src="${escapeAttribute(address)}" alt="${escapeAttribute(text.replaceAll('\n', ' '))}" />`;
}

/** Where the numbers jump, another list starts. */
function numbered(items: MarkdownNode[]): string {
  const parts = items.map(({ text, children }, index) => {
    const number = Number(text);
    if (number === Number(items[index - 1]?.text) + 1) return item(children);
    return `${index > 0 ? '</ol>' : ''}${number === 1 ? '<ol>' : `<ol start="${number}">`}${item(children)}`;
  });
  return `${parts.join('')}</ol>`;
}

function item(blocks: MarkdownNode[]): string {
  const [first, ...rest] = blocks;
  return `<li>${html(first?.type === 'paragraph' ? [...first.children, ...rest] : blocks)}</li>`;
}
