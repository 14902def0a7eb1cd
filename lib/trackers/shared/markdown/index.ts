import createParser, { type MarkdownIt } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { keepUnusedDefinitions } from './definitions.ts';
import { keepWideRows } from './tables.ts';
import { DEEPEST, type MarkdownNode, treeOf } from './tree.ts';

export type { MarkdownNode };

/** Spans that are taken whole, before Markdown finds other meanings in them. */
const SPANS: [type: string, pattern: RegExp][] = [
  ['mention', /\[~[\p{L}\p{N}_][\p{L}\p{M}\p{N} _.@+':\\-]{0,254}\](?!\()/uy],
  ['br_tag', /<br ?\/?>/iy],
  // The label of `[PR]: merged` refers to nothing.
  ['text', /(?<=^|\n *)\[(?=[^[\]\n]{1,999}\]:)/y],
  // The stars of COUNT(*) and 2*3*4 are not emphasis.
  ['text', /(?<=\()\*(?=[rgby]?\))|(?<=\d)\*(?=\d)/y],
];

/**
 * A parser of GitHub's Markdown that drops none of the text, and reads bold beside Chinese punctuation: **注意：**内容.
 * HTML stays text, and so does a link whose address `isAddress` turns down.
 */
export function markdownParser(isAddress: (address: string) => boolean): (markdown: string) => MarkdownNode[] {
  const parser = createParser({ linkify: true, maxNesting: DEEPEST });
  parser.use(cjkFriendly).use(keepUnusedDefinitions).use(keepWideRows).use(takeSpansWhole);
  // Addresses with a scheme are still linked; `git@host.example` is not mail.
  parser.core.ruler.disable(['linkify', 'text_join']);
  parser.validateLink = isAddress;
  parser.normalizeLink = String;
  parser.normalizeLinkText = String;
  return (markdown) => treeOf(parser.parse(markdown.replace(/^\uFEFF/, ''), {}));
}

function takeSpansWhole(parser: MarkdownIt): void {
  parser.inline.ruler.before('emphasis', 'spans', (state, silent) => {
    if (!'[<*'.includes(state.src.charAt(state.pos))) return false;
    for (const [type, pattern] of SPANS) {
      pattern.lastIndex = state.pos;
      const span = pattern.exec(state.src)?.[0];
      if (!span || pattern.lastIndex > state.posMax) continue;
      if (!silent) state.push(type, '', 0).content = span;
      state.pos += span.length;
      return true;
    }
    return false;
  });
}
