const MARKUP = [
  /https?:\/\/[^\s[\]{}|]+/u, // Jira links a bare address, and a backslash would break it.
  /\\(?![\p{L}\p{N}])/u,
  /[{}[\]|~]/u,
  /!(?=[^\s!][^!\n]*!)/u,
  /\?(?=\?\S)/u,
  /&(?=#?\w{1,32};)/u,
  // Jira draws icons for these, even in f(x) and for(;;). The entity for a backslash ends in a semicolon too.
  /\((?=(?:[xiyn!?/+-]|on|off|flag|flagoff|\*[rgby]?)\))/u,
  /(?<=:-?)\(|(?<=[:;]-?|\\)\)/u,
  /:(?=-?[PpD](?![A-Za-z0-9]))/u,
];
/** A backslash does not escape these. */
const ENTITIES: Record<string, string> = { '\\': '&#92;', '&': '&amp;', ':': '&#58;' };

const markupWith = (opener: RegExp) => new RegExp([...MARKUP, opener].map(({ source }) => source).join('|'), 'gu');
/** Inside a word, as in a_b_c, these mark nothing. */
const ALONE = markupWith(/(?<![\p{L}\p{N}])([*_+^-])(?=\S.*?\1)/u);
/** Jira would pair the star of `*.ts` with one in the next code span, or with that of bold text. */
const AMONG_MARKUP = markupWith(/(?<![\p{L}\p{N}])[*_+^-](?=\S)/u);

/** Wiki markup that shows `text` as it is. */
export function literal(text: string, isAmongMarkup: boolean): string {
  const escaped = (mark: string) => (mark.length > 1 ? mark : (ENTITIES[mark] ?? `\\${mark}`));
  return text.replace(isAmongMarkup ? AMONG_MARKUP : ALONE, escaped);
}

/** Keeps a paragraph's lines from starting a list, a heading or a quote. */
export function plainLines(wiki: string): string {
  return wiki.replace(/^([ \t]*)([#*-]+ )/gm, '$1\\$2').replace(/^(h[1-6]|bq)\. /gm, '$1&#46; ');
}

export function safeAddress(address = ''): string {
  return address.replace(/[[\]{}|!]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
