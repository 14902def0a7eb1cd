const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The segmenter slows down on long text, so it is given a clause at a time. */
const CLAUSE = /[^\s，、,]{1,500}|\s+|./gsu;
/** Anything longer is no word, and is taken letter by letter. */
const LONGEST_WORD = 40;

export function wordsOf(text: string): string[] {
  return (text.match(CLAUSE) ?? []).flatMap((clause) =>
    [...segmenter.segment(clause)].flatMap(({ segment }) => (segment.length > LONGEST_WORD ? [...segment] : segment)),
  );
}

/** The first place from `index` on that is not inside a word, a surrogate pair or a CRLF. */
export function cutNear(text: string, index: number): number {
  const from = Math.max(0, index - LONGEST_WORD);
  const word = segmenter.segment(text.slice(from, index + LONGEST_WORD)).containing(index - from);
  if (!word || from + word.index === index) return index;
  if (word.segment.length <= LONGEST_WORD) return from + word.index + word.segment.length;
  return /[\uDC00-\uDFFF]/.test(text[index] ?? '') ? index + 1 : index;
}
