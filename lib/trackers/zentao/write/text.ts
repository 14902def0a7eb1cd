import { escapeText } from 'entities/escape';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { ApiRequest } from '../../../model/request.ts';
import type { Reader } from '../client/reader.ts';
import { isFiltered } from '../client/web-forms.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { note } from '../messages.ts';

/** A MySQL TEXT column, which cuts what is longer without a word. */
const LONGEST_HTML_BYTES = 65_535;

/** A comment, steps or a description. All three are empty for a blank one. */
export interface RichText {
  /** For the card. */
  typed: string;
  /** For the request. */
  html: string;
  /** For the read-back: what `toMarkdown` should make of the stored HTML. */
  reads: string;
}

export const NO_TEXT: RichText = { typed: '', html: '', reads: '' };

export async function richText(typed = '', format: 'text' | 'markdown' = 'text'): Promise<RichText> {
  if (!typed.trim()) return NO_TEXT;
  if (format === 'text') return { typed, html: toHtml(typed), reads: typed };
  const { markdownToHtml } = await import('./markdown-html.ts');
  const html = storable(markdownToHtml(printable(typed)));
  return { typed, html, reads: toMarkdown(html) };
}

/** Plain text as HTML that shows it as typed. Unescaped, ZenTao would drop everything from a `<` on. */
export function toHtml(text = ''): string {
  if (!text.trim()) return '';
  const lines = escapeText(printable(text)).replace(/\r\n?|\n/g, '<br />');
  // PHP takes a lone "0" for no comment at all.
  return storable(/^ | {2}|\t|^0$/m.test(text) ? `<span style="white-space:pre-wrap;">${lines}</span>` : lines);
}

/** For a field that ZenTao escapes itself. */
export function plainText(text = ''): string {
  storable(escapeText(printable(text)));
  return text.trim();
}

function printable(text: string): string {
  const control = /[^\P{Cc}\t\r\n]/u.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  if (!control) return text;
  throw new GateError('input', note('zentao.controlCharacter', { code: control }), 'Take it out.');
}

export function storable(html: string): string {
  if (Buffer.byteLength(html) <= LONGEST_HTML_BYTES) return html;
  throw new GateError('input', note('zentao.textTooLong'), 'Shorten it, or split it into comments.');
}

export async function emojiWarning(reader: Reader, ...texts: (string | undefined)[]): Promise<Note[]> {
  const hasEmoji = /[\u{10000}-\u{10FFFF}]/u.test(texts.join(''));
  return hasEmoji && (await reader.site()).dialect.mayLoseEmoji ? [note('zentao.mayLoseEmoji')] : [];
}

export function filterWarning(...requests: ApiRequest[]): Note[] {
  return requests.some(({ form = {} }) => Object.values(form).some(isFiltered)) ? [note('zentao.mayBeFiltered')] : [];
}
