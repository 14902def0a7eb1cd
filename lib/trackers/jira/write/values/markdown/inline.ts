import type { MarkdownNode } from '../../../../shared/markdown/index.ts';
import { literal, safeAddress } from './escape.ts';

const MARKS: Record<string, string> = { strong: '*', em: '_', s: '-' };
/** An image's attributes have no escapes. */
const PLAIN_DESCRIPTION = /^[\p{L}\p{N} ._-]+$/u;

export function inline(nodes: MarkdownNode[], parent?: MarkdownNode): string {
  const isAmongMarkup = parent !== undefined || nodes.some(({ type }) => type !== 'text' && type !== 'break');
  const parts = nodes.map((node, index) => {
    const [before, after] = [nodes[index - 1], nodes[index + 1]];
    // Beside a letter, which in Chinese is nearly always, a mark works only in braces.
    const touchesWord = /[\p{L}\p{N}]/u.test(`${proseOf(before).at(-1) ?? ''}${proseOf(after)[0] ?? ''}`);
    const mark = MARKS[node.type];
    if (mark) return marked(inline(node.children, node), touchesWord ? `{${mark}}` : mark);
    switch (node.type) {
      case 'code_inline':
        return touchesWord ? `{{{}${literal(node.text, true)}{}}}` : `{{${literal(node.text, true)}}}`;
      case 'link':
        return link(node);
      case 'image':
        return image(node, parent?.type === 'link');
      case 'break':
      case 'br_tag':
        return '\n';
      case 'escape':
        return `\\${node.text}`;
      case 'mention':
        return node.text;
      default:
        return literal(node.text, isAmongMarkup);
    }
  });
  return parts.join('');
}

function proseOf(node: MarkdownNode | undefined): string {
  return node?.type === 'text' ? node.text : '';
}

/** A mark ends with its line. */
function marked(wiki: string, mark: string): string {
  return wiki.replace(/.+/g, (line) => `${mark}${line}${mark}`);
}

function link(node: MarkdownNode): string {
  const { children, address } = node;
  const isBare = children.length === 0 || (children.length === 1 && proseOf(children[0]) === address);
  const label = isBare ? '' : `${inline(children, node).replaceAll('\n', ' ')}|`;
  return `[${label}${safeAddress(address)}]`;
}

function image({ text, address }: MarkdownNode, isInLink: boolean): string {
  const source = safeAddress(address);
  if (!text) return `!${source}!`;
  // In a link, the attribute's bar would end the label.
  if (PLAIN_DESCRIPTION.test(text) && !isInLink) return `!${source}|alt="${text}"!`;
  return `!${source}! ${literal(`(${text.replaceAll('\n', ' ')})`, true)}`;
}
