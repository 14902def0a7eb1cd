import type { MarkdownIt, StateCore, Token } from 'markdown-it';
import { lineAt, stockRule } from './rules.ts';

/** Only a web address or a picture is worth a definition: `[ERROR]: ECONNRESET` is a line of a log. */
const DEFINITION = /^\[[^\]]+\]:\s*<?(https?:\/\/|mailto:|\S+\.(png|jpe?g|gif|webp|svg)\b)/i;

/** Markdown hides every line like `[PR]: https://…`. This hides only those that a link refers to. */
export function keepUnusedDefinitions(parser: MarkdownIt): void {
  const reference = stockRule('reference');
  parser.block.ruler.at('reference', (state, start, end, silent) => {
    if (!DEFINITION.test(lineAt(state, start)) || !reference(state, start, end, silent)) return false;
    const definition = state.tokens.at(-1);
    if (definition && !silent) definition.content = state.getLines(start, state.line, state.blkIndent, false).trim();
    return true;
  });
  parser.core.ruler.disable('strip_references');
  parser.core.ruler.after('inline', 'unused_definitions', (state) => {
    const links = state.tokens.flatMap((token) => token.children ?? []);
    const used = new Set(links.map((token) => token.meta?.label));
    const tokens = state.tokens.flatMap((token) => {
      if (token.type !== 'reference_definition') return [token];
      // Of two definitions with one label, links use the first.
      return used.delete(token.meta?.label) ? [] : asParagraph(token, state);
    });
    state.tokens = withParagraphsJoined(tokens, state);
  });
}

function asParagraph({ content, map }: Token, state: StateCore): Token[] {
  const inline = Object.assign(new state.Token('inline', '', 0), { map, children: [] });
  state.md.inline.parse(content, state.md, {}, inline.children);
  return [new state.Token('paragraph_open', 'p', 1), inline, new state.Token('paragraph_close', 'p', -1)];
}

/** Lines that were written together stay together. */
function withParagraphsJoined(tokens: Token[], state: StateCore): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const [above, close, open] = joined.slice(-3);
    const isNextParagraph = close?.type === 'paragraph_close' && open?.type === 'paragraph_open';
    if (isNextParagraph && above?.map?.[1] === token.map?.[0]) {
      joined.splice(-2);
      token.children?.unshift(new state.Token('softbreak', 'br', 0));
    }
    joined.push(token);
  }
  return joined;
}
