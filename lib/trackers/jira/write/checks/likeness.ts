// Whether what Jira holds is what was sent, given that Jira and its plug-ins store things in forms of their own.
import { isPluginShape, listOf } from '../../lookup/raw-values.ts';
import { comparable, partsOf, sprintIn, wordsOf } from '../../lookup/values.ts';

/** Chinese has no spaces, so each of its characters counts as a word. */
const WORD = /\p{Script=Han}|[^\P{L}\p{Script=Han}]+|\p{N}+/gu;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** Jira fills out what it is sent: `{ id }` comes back with a name, and a bare id or name as an object. */
export function contains(held: unknown, sent: unknown): boolean {
  if (Array.isArray(sent)) return listOf(held).length === sent.length && sent.every((member) => contains(held, member));
  if (Array.isArray(held)) return held.some((member) => contains(member, sent));
  if (isLabelledKey(held, sent)) return true;
  const parts = partsOf(sprintIn(held) ?? held);
  if (isObject(sent)) return Object.entries(sent).every(([name, part]) => contains(parts[name], part));
  return [held, parts.id ?? held].some((part) => comparable(wordsOf(part)) === comparable(sent));
}

/** Assets takes an object as `{ key }`, and gives it back as "label (key)". */
export function isLabelledKey(held: unknown, sent: unknown): boolean {
  const { key } = partsOf(sent);
  return typeof held === 'string' && typeof key === 'string' && held.endsWith(`(${key})`);
}

/** The same but for symbols, spacing and letter case, as when a database drops an emoji. */
export function hasSameWords(held = '', sent = ''): boolean {
  return wordsIn(held).join(' ') === wordsIn(sent).join(' ');
}

/** Every word that was sent is there, in order. A plug-in may have put links or a footer among them. */
export function keepsWords(held = '', sent = ''): boolean {
  const [wanted, all] = [wordsIn(sent), wordsIn(held)];
  if (wanted.length === 0) return all.length === 0;
  return all.reduce((found, word) => found + Number(word === wanted[found]), 0) === wanted.length;
}

/** Whether `held` could be what was sent, rewritten. One of Jira's own options or people never stands for another. */
export function resembles(field: string, held: unknown, sent: unknown): boolean {
  if (Array.isArray(sent)) {
    const members = listOf(held);
    return members.length === sent.length && sent.every((one) => members.some((own) => resembles(field, own, one)));
  }
  if (isObject(held)) {
    const parts = partsOf(held);
    const shared = Object.entries(partsOf(sent)).filter(([name]) => name in parts);
    const isKept = ([name, part]: [string, unknown]) =>
      contains(parts[name], part) || resembles(field, parts[name], part);
    return isPluginShape(field, held) && shared.length > 0 && shared.every(isKept);
  }
  if (typeof held === 'number' && typeof sent === 'number')
    return Math.abs(held - sent) < 10 ** -(String(held).split('.')[1]?.length ?? 0);
  if (typeof held !== 'string') return false;
  return (isObject(sent) ? Object.values(sent) : [sent]).some((part) => !isObject(part) && keepsWords(held, `${part}`));
}
