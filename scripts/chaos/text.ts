// The texts that agents write, and the plug-in that rewrites them.
import type { Random } from './random.ts';

const MARK = /mark[a-z]{10}/g;
const MENTION = 'REF7';
const LINKED = `${MENTION}-linked-by-a-plug-in`;

/** Begins with a unique word, by which it can be followed into the tracker. */
export function freshText(random: Random): string {
  const letters = Array.from({ length: 10 }, () => random.pick([...'abcdefghijklmnopqrstuvwxyz']));
  return `mark${letters.join('')}${random.chance(0.4) ? ` see ${MENTION}` : ''}`;
}

export const marksIn = (value: unknown): string[] => JSON.stringify(value ?? '').match(MARK) ?? [];

export const withoutLinks = (text: string) => text.replaceAll(LINKED, MENTION);
export const withLinks = (text: string) => withoutLinks(text).replaceAll(MENTION, LINKED);
