import { type MarkdownNode, markdownParser } from '../../../../shared/markdown/index.ts';
import { codeBlock } from './code.ts';
import { plainLines } from './escape.ts';
import { inline } from './inline.ts';

/** A web address, a path, an attachment or an issue key; not the `event` of `handlers[i](event)`, nor `<std::string>`. */
const parse = markdownParser(
  (address) => /^(https?|ftp|file|mailto):/i.test(address) || /^[^:]*([./#^]|-\d+$)/.test(address),
);

export function markdownToWiki(markdown: string): string {
  return blocks(parse(markdown));
}

function blocks(nodes: MarkdownNode[]): string {
  return nodes.map(block).filter(Boolean).join('\n\n');
}

function block(node: MarkdownNode): string {
  const { children } = node;
  if (isList(node)) return list(node, '');
  switch (node.type) {
    case 'heading':
      return `${node.tag}. ${inline(children).replaceAll('\n', ' ')}`;
    case 'code':
      return codeBlock(node.text, node.language);
    case 'blockquote':
      return `{quote}\n${blocks(unquoted(children))}\n{quote}`;
    case 'table':
      return children.map(row).join('\n');
    case 'hr':
      return '----';
    default:
      return plainLines(inline(children).trim());
  }
}

/** Jira's quotes do not nest. */
function unquoted(nodes: MarkdownNode[]): MarkdownNode[] {
  return nodes.flatMap((node) =>
    node.type === 'blockquote' ? unquoted(node.children) : { ...node, children: unquoted(node.children) },
  );
}

/** Jira counts only from 1, and may start again after a block, so any other numbers are written as text. */
function list({ type, children: items }: MarkdownNode, outer: string): string {
  const isNumbered = type === 'ordered_list';
  const isCounted = isNumbered && items.every((item, index) => item.text === `${index + 1}` && isProse(item));
  const hasTextNumbers = isNumbered && !isCounted;
  const bullet = hasTextNumbers && !outer ? '' : outer + (isCounted ? '#' : '*');
  const lines = items.map(({ text: number, children }) => {
    const head = [bullet, hasTextNumbers && `${number}.`].filter(Boolean).join(' ');
    const parts = children.map((child) => (isList(child) ? list(child, bullet) : block(child)));
    const needsOwnLine = /list|table|heading|hr/.test(children[0]?.type ?? '');
    // A blank line would end the list, so an item's blocks follow each other directly.
    return `${head} ${needsOwnLine ? '\n' : ''}${parts.filter(Boolean).join('\n')}`;
  });
  // Without a bullet of its own, an item would run on from the inner list above it.
  return lines.join(
    !bullet && items.some(({ children }) => children.length > 1 || children.some(isList)) ? '\n\n' : '\n',
  );
}

function isList({ type }: MarkdownNode): boolean {
  return type === 'bullet_list' || type === 'ordered_list';
}

function isProse(item: MarkdownNode): boolean {
  return item.children.every((child) => child.type === 'paragraph' || (isList(child) && child.children.every(isProse)));
}

function row({ children: cells }: MarkdownNode): string {
  const bar = cells[0]?.type === 'th' ? '||' : '|';
  return `${bar}${cells.map((cell) => inline(cell.children).replaceAll('\n', ' \\\\ ') || ' ').join(bar)}${bar}`;
}
