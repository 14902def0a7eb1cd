import { escapeText } from 'entities/escape';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Reader } from '../client/reader.ts';
import { note } from '../messages.ts';

/** A MySQL TEXT column, which cuts what is longer without a word. */
const LONGEST_HTML_BYTES = 65_535;

/** Plain text as HTML that shows it as typed. Unescaped, ZenTao would drop everything from a `<` on. */
export function toHtml(text = ''): string {
  if (!text.trim()) return '';
  const control = /[^\P{Cc}\t\r\n]/u.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  if (control) {
    throw new GateError('input', note('zentao.controlCharacter', { code: control }), 'Take it out.');
  }
  const lines = escapeText(text).replace(/\r\n?|\n/g, '<br />');
  // PHP takes a lone "0" for no comment at all.
  const html = /^ | {2}|\t|^0$/m.test(text) ? `<span style="white-space:pre-wrap;">${lines}</span>` : lines;
  if (Buffer.byteLength(html) <= LONGEST_HTML_BYTES) return html;
  throw new GateError('input', note('zentao.textTooLong'), 'Shorten it, or split it into comments.');
}

export async function emojiWarning(reader: Reader, ...texts: (string | undefined)[]): Promise<Note[]> {
  const hasEmoji = /[\u{10000}-\u{10FFFF}]/u.test(texts.join(''));
  return hasEmoji && (await reader.site()).dialect.mayLoseEmoji ? [note('zentao.mayLoseEmoji')] : [];
}
