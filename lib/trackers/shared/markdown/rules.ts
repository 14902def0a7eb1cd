import createParser, { type StateBlock } from 'markdown-it';

export type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

/** One of the parser's own rules, for a repair to call. */
export function stockRule(name: string): BlockRule {
  const { ruler } = createParser().block;
  ruler.enableOnly(name);
  return ruler.getRules('')[0] as BlockRule;
}

/** A line without the marks of the quotes and lists around it. */
export function lineAt({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string {
  return src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]);
}
