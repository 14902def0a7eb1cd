import type { Token } from 'markdown-it';
import { GateError } from '../../../model/errors.ts';
import { note } from '../messages.ts';

/** The parser drops, without a word, whatever lies this deep. */
export const DEEPEST = 100;

export interface MarkdownNode {
  /** The parser's name for it, such as `bullet_list` or `strong`; also `mention`, `escape` and `br_tag`. */
  type: string;
  /** The HTML element that it stands for. */
  tag: string;
  /** Its own characters: text, code, an image's description, or a numbered item's number. */
  text: string;
  /** A link's or an image's. */
  address?: string;
  /** A code block's. */
  language?: string;
  children: MarkdownNode[];
}

/** These need no node of their own. */
const TRANSPARENT = /^(thead|tbody)_/;
const LANGUAGE_NAME = /^([a-z][\w+#-]{0,19})?$/i;
const TASK_BOX = /^\[([ xX])\] /;

export function treeOf(tokens: Token[], depth = 0): MarkdownNode[] {
  const root = nodeOf('root');
  const open = [{ node: root, title: '' }];
  for (const token of tokens) {
    const siblings = open.at(-1)?.node.children ?? [];
    if (TRANSPARENT.test(token.type)) continue;
    if (Math.max(token.level + 1, depth + open.length) >= DEEPEST) {
      throw new GateError('input', note('markdown.tooDeep'), 'Put that part in a code block.');
    }
    if (token.nesting === 1) {
      const node = opened(token);
      siblings.push(node);
      open.push({ node, title: titleOf(token) });
    } else if (token.nesting === -1) {
      const closed = open.pop();
      if (closed) finish(closed.node);
      append(open.at(-1)?.node.children ?? [], nodeOf('text', closed?.title));
    } else {
      const nodes = token.type === 'inline' ? treeOf(token.children ?? [], open.length) : leavesOf(token);
      for (const node of nodes) append(siblings, node);
    }
  }
  return root.children;
}

function nodeOf(type: string, text = ''): MarkdownNode {
  return { type, tag: '', text, children: [] };
}

function opened(token: Token): MarkdownNode {
  const node = nodeOf(token.type.replace(/_open$/, ''), token.type === 'list_item_open' ? token.info : '');
  node.tag = token.tag;
  if (node.type === 'link') node.address = String(token.attrGet('href'));
  return node;
}

function leavesOf(token: Token): MarkdownNode[] {
  const { type, content } = token;
  switch (type) {
    case 'softbreak':
    case 'hardbreak':
      return [nodeOf('break')];
    case 'text_special':
      return [nodeOf(/^[*_+^~!-]$/.test(content) ? 'escape' : 'text', content)];
    case 'image':
      return [{ ...nodeOf(type, content), address: String(token.attrGet('src')) }, nodeOf('text', titleOf(token))];
    case 'fence':
    case 'code_block': {
      const info = token.info.trim();
      const code = { ...nodeOf('code', content.replace(/\n$/, '')), language: info.split(/\s/, 1)[0] };
      // More than a language's name on the fence is a file name, or the first line of the code.
      const caption = { ...nodeOf('paragraph'), tag: 'p', children: [nodeOf('text', info)] };
      return LANGUAGE_NAME.test(info) ? [code] : [caption, code];
    }
    default:
      return [nodeOf(type, content)];
  }
}

/** A title follows its link as text, since not every tracker shows a tooltip. */
function titleOf(token: Token): string {
  const title = token.attrGet('title');
  return title ? ` (${String(title).replaceAll('\n', ' ')})` : '';
}

function append(siblings: MarkdownNode[], node: MarkdownNode): void {
  const last = siblings.at(-1);
  if (node.type === 'text' && last?.type === 'text') last.text += node.text;
  else if (node.type !== 'text' || node.text) siblings.push(node);
}

function finish({ type, children }: MarkdownNode): void {
  const first = type === 'list_item' && children[0]?.type === 'paragraph' ? children[0].children[0] : undefined;
  if (first?.type === 'text') first.text = first.text.replace(TASK_BOX, (_, mark) => (mark === ' ' ? '☐ ' : '☑ '));
  // Writing 1 before every item asks for them to be counted. Any other numbers stand as written.
  if (type === 'ordered_list' && children.every((item) => item.text === '1')) {
    for (const [index, item] of children.entries()) item.text = `${index + 1}`;
  }
}
