/** In no class of invisibles, yet blank: hair space, empty Braille cell, object placeholder, null notehead. */
const BLANKS = String.raw`\u200A\u2800\uFFFC\u{1D159}`;
const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}${BLANKS}]`;
/** No script puts this many marks on one letter. A pile covers the text around it, and a tall one hangs the browser. */
const PILED = String.raw`\p{M}(?<=\p{M}{7})`;
/** Line breaks, tabs, and the selectors and joiners that emoji are made of. */
const HARMLESS = [
  String.raw`\t|\r?\n`,
  String.raw`(?<=\p{Extended_Pictographic})\uFE0F|\uFE0F\u20E3`,
  String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F])\u200D\p{Extended_Pictographic}`,
].join('|');
const RUN = new RegExp(`((?:(?!${HARMLESS})(?:${UNSEEN}|${PILED})){1,100})`, 'u');

const nameOf = (character: string) => `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;

/** Plain text at even places. At odd ones, the names of characters that draw nothing or change the direction. */
export function splitInvisible(text: string): string[] {
  return text.split(RUN).map((piece, index) => (index % 2 ? [...piece].map(nameOf).join('') : piece));
}

/** For attributes, where there can be no markup. */
export const reveal = (text: string) => splitInvisible(text).join('');
