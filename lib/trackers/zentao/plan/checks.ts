import { escapeText } from 'entities/escape';
import { englishOnly, GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import { note } from '../messages.ts';
import { may, type Reader } from '../reader.ts';

/** A MySQL TEXT column, which cuts what is longer without a word. */
const LONGEST_HTML_BYTES = 65_535;

/** 18.10's API carries out a write whether or not the account may. Gives a warning if it cannot be checked. */
export async function requirePrivilege(reader: Reader, module: string, methods: string[]): Promise<Note[]> {
  const user = await reader.user();
  const isHeld = may(user, module, methods);
  const values = { account: user.profile.account, privilege: `${module}-${methods[0]}` };
  if (isHeld === false) throw new GateError('denied', note('zentao.noPrivilege', values));
  return isHeld ? [] : [note('zentao.privilegeUnchecked', values)];
}

/** Plain text as HTML that shows it as typed. Unescaped, ZenTao would drop everything from a `<` on. */
export function toHtml(text = ''): string {
  if (!text.trim()) return '';
  const control = /[^\P{Cc}\t\r\n]/u.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  if (control) {
    throw englishOnly('input', `ZenTao drops the control character U+${control}, as in coloured logs. Take it out.`);
  }
  const lines = escapeText(text).replace(/\r\n?|\n/g, '<br />');
  // PHP takes a lone "0" for no comment at all.
  const html = /^ | {2}|\t|^0$/m.test(text) ? `<span style="white-space:pre-wrap;">${lines}</span>` : lines;
  if (Buffer.byteLength(html) <= LONGEST_HTML_BYTES) return html;
  throw englishOnly('input', 'ZenTao keeps at most 64 KB of a text. Shorten it, or split it into comments.');
}

export async function emojiWarning(reader: Reader, ...texts: (string | undefined)[]): Promise<Note[]> {
  const hasEmoji = /[\u{10000}-\u{10FFFF}]/u.test(texts.join(''));
  return hasEmoji && (await reader.site()).dialect.mayLoseEmoji ? [note('zentao.mayLoseEmoji')] : [];
}
