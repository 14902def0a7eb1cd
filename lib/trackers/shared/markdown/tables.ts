import type { MarkdownIt, Token } from 'markdown-it';
import { type BlockRule, lineAt, stockRule } from './rules.ts';

/** Markdown drops what a row has beyond the header's width, as when its code holds a pipe. This keeps it. */
export function keepWideRows(parser: MarkdownIt): void {
  const table = stockRule('table');
  const wholeTable: BlockRule = (state, start, end, silent) => {
    const before = state.tokens.length;
    if (!table(state, start, end, silent)) return false;
    let row = { line: '', cells: [] as Token[] };
    for (const token of state.tokens.slice(before)) {
      if (token.type === 'tr_open') row = { line: lineAt(state, token.map?.[0] ?? start), cells: [] };
      if (token.type === 'inline') row.cells.push(token);
      if (token.type === 'tr_close') refill(row.cells, row.line);
    }
    return true;
  };
  parser.block.ruler.at('table', wholeTable, { alt: ['paragraph', 'reference'] });
}

function refill(cells: Token[], line: string): void {
  const pieces = line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);
  let surplus = pieces.length - cells.length;
  if (surplus <= 0) return;
  const texts: string[] = [];
  let isInCode = false;
  for (const piece of pieces) {
    // A pipe between backticks is the code's own. Whatever is still left over joins the last cell.
    const continues = (isInCode && surplus-- > 0) || texts.length === cells.length;
    texts.push(continues ? `${texts.pop()}|${piece}` : piece);
    if ((piece.match(/`+/g)?.length ?? 0) % 2 === 1) isInCode = !isInCode;
  }
  for (const [index, cell] of cells.entries()) cell.content = texts[index]?.replaceAll('\\|', '|').trim() ?? '';
}
