// From what Jira holds in a field to the value that guards, read-backs and undo go by.
import { isDeepStrictEqual } from 'node:util';
import { EMPTY, type Json, setValue, type Value, type Values } from '../../../model/value.ts';
import { comparable, hoursOf, JIRA_TIME, partsOf, sprintIn, TIME_FIELDS, wordsOf } from './values.ts';

/** What says which option, person, version or status something is. */
const IDENTITY = ['id', 'name', 'value', 'key', 'displayName', 'child'];
/** What Jira changes by itself, a service desk's running clocks included. */
const INCIDENTAL = ['self', '_links', 'avatarUrls', 'iconUrl', 'ongoingCycle', 'completedCycles'];
const OWN_PARTS = [...IDENTITY, ...INCIDENTAL, 'disabled', 'children'];

export function valuesOf({ fields }: { fields: Record<string, unknown> }): Values {
  return Object.fromEntries(Object.entries(fields).map(([field, held]) => [field, valueIn(field, held)]));
}

export function valueIn(field: string, held: unknown): Value {
  if (held === null || held === undefined) return EMPTY;
  const { raw, words, stored } = Array.isArray(held) ? listValue(field, held) : singleValue(field, held);
  return isDeepStrictEqual(raw, stored) ? { raw, words } : { raw, words, stored };
}

/** As Jira held it, as far as `valueIn` and a request that puts it back need. */
export const heldIn = ({ raw, stored }: Value): Json => stored ?? raw;

/** A field's members, or its one value. */
export const listOf = (held: unknown): unknown[] => [held ?? []].flat();

/** An object that is none of Jira's own, so that any part of it may matter, like the tick of a checklist's item. */
export function isPluginShape(field: string, held: unknown): boolean {
  const parts = partsOf(held);
  const isJiras = isPerson(parts) || sprintIn(held) || /\/rest\/(api|agile)\//.test(String(parts.self));
  return field.startsWith('customfield_') && !isJiras && Object.keys(parts).some((name) => !OWN_PARTS.includes(name));
}

/** One value, or one member of a list, in words. A plug-in's is given whole. */
export function wordsIn(field: string, held: unknown): string {
  return isPluginShape(field, held) ? JSON.stringify(bare(held)) : wordsOf(held);
}

function listValue(field: string, held: unknown[]): Required<Omit<Value, 'isWords'>> {
  const members = held.map((member) => singleValue(field, sprintIn(member) ?? member));
  const stored = held.length > 0 ? members.map((member) => member.stored) : null;
  if (!held.some((member) => isPluginShape(field, member)))
    return { raw: setValue(members).raw, words: comparable(held), stored };
  // A plug-in's list may be in an order that someone chose.
  return { raw: members.map(({ raw }) => raw), words: held.map((member) => wordsIn(field, member)), stored };
}

function singleValue(field: string, held: unknown): Required<Omit<Value, 'isWords'>> {
  if (typeof held === 'string') {
    const text = held.replaceAll('\r\n', '\n').trim() || null;
    // Jira answers in a zone of its own, whichever a time was sent in, and may drop the seconds.
    const instant = JIRA_TIME.test(held) && new Date(held).toJSON()?.slice(0, 16);
    return { raw: instant || text, words: text, stored: text && held };
  }
  if (typeof held === 'number' && TIME_FIELDS.includes(field)) return { raw: held, words: hoursOf(held), stored: held };
  const words = comparable(wordsIn(field, held));
  const identity = isPluginShape(field, held) ? undefined : identityOf(held);
  if (identity !== undefined) return { raw: identity, words, stored: sprintIn(held) ?? identifying(held) };
  const whole = words === null ? null : bare(held);
  return { raw: whole, words, stored: whole };
}

function identityOf(held: unknown): string | undefined {
  const { id, name, value, key, child } = partsOf(held);
  const identity = id ?? name ?? value ?? key;
  if (typeof identity !== 'string' && typeof identity !== 'number') return undefined;
  return child ? `${identity} > ${identityOf(child)}` : String(identity);
}

function identifying(held: unknown): Json {
  const parts = Object.entries(partsOf(held)).filter(([name, part]) => IDENTITY.includes(name) && part !== undefined);
  return bare(Object.fromEntries(parts));
}

function bare(held: unknown): Json {
  const kept = (name: string, part: unknown) => {
    if (INCIDENTAL.includes(name)) return undefined;
    return name !== '' && isPerson(partsOf(part)) ? { name: partsOf(part).name } : part;
  };
  return JSON.parse(JSON.stringify(held ?? null, kept));
}

const isPerson = ({ name, displayName }: Record<string, unknown>) => Boolean(name && displayName);
