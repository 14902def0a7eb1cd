import { isDeepStrictEqual } from 'node:util';
import type { components } from '../../generated/review/api.ts';

/** A field as a person reads it. Null is empty. */
export type FieldValue = components['schemas']['FieldValue'];

export type Json = string | number | boolean | null | Json[] | { [name: string]: Json };

/** What a field holds. Words are lossy, so nothing is decided on them. */
export interface Value {
  /** What the tracker holds, less what it changes by itself: links, display names, line ends, a set's order. */
  raw: Json;
  words: FieldValue;
  /** As the tracker holds it, where `raw` leaves out something that an undo must put back. */
  stored?: Json;
  /** The first release kept no raw values, so its words stand in for them. */
  isWords?: true;
}

export type Values = Record<string, Value>;

export const EMPTY: Value = { raw: null, words: null };

/** What a step does to one field of its target. Changes to different members of a list commute. */
export type Effect = Replacement | { field: string; add: Value[]; remove: Value[] };

export interface Replacement {
  field: string;
  value: Value;
  /** A long text that was written without regard to what is there, and so would undo a pending edit of it. */
  isWholeText?: boolean;
}

/** For a value that is its own words, such as a title or a date. */
export function plainValue(text: string | null | undefined): Value {
  return text ? { raw: text, words: text } : EMPTY;
}

/** The one spelling of a set: sorted, without repeats, and `EMPTY` without members. */
export function setValue(members: Value[]): Value {
  return withMembers(EMPTY, members, []);
}

export function applied(effect: Effect, to: Value): Value {
  return 'value' in effect ? effect.value : withMembers(to, effect.add, effect.remove);
}

export function sameValue(a: Value = EMPTY, b: Value = EMPTY): boolean {
  return isDeepStrictEqual(a.raw, b.raw) || (Boolean(a.isWords ?? b.isWords) && isDeepStrictEqual(a.words, b.words));
}

function withMembers(set: Value, add: Value[], remove: Value[]): Value {
  const merged = <Member>(partOf: (value: Value) => Member[]) => {
    const members = new Map([set, ...add].flatMap(partOf).map((member) => [JSON.stringify(member), member]));
    for (const member of remove.flatMap(partOf)) members.delete(JSON.stringify(member));
    return [...members].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, member]) => member);
  };
  const raw = merged(({ raw }) => (Array.isArray(raw) ? raw : raw === null ? [] : [raw]));
  return raw.length > 0 ? { raw, words: merged(({ words }) => [words ?? []].flat()) } : EMPTY;
}

/** With an ellipsis if it was longer, and never cut inside a surrogate pair. */
export function cutTo(letters: number, text: string): string {
  return text.length > letters ? `${text.slice(0, letters).replace(/\p{Surrogate}$/u, '')}…` : text;
}
