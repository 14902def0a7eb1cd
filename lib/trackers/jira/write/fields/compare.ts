import { isDeepStrictEqual } from 'node:util';
import { fieldNote, type Note } from '../../../../model/notes.ts';
import type { Inspection } from '../../../../model/sending.ts';
import { EMPTY, type FieldValue, type Json, sameValue, type Value, type Values } from '../../../../model/value.ts';
import { heldIn, listOf, valueIn } from '../../lookup/raw-values.ts';
import { isClosedSprint, JIRA_TIME, membersOf, personOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import type { Changes } from '../checks/history.ts';
import { contains, isLabelledKey, resembles } from '../checks/likeness.ts';
import { excerpt } from '../values/text.ts';

/** What a read-back should find in one field. */
export interface Wanted {
  field: string;
  label: string;
  raw?: Json;
  /** The first release's, in words. */
  is?: FieldValue;
  /** Members, in Jira's shapes or in the first release's words. */
  has?: unknown[];
  lacks?: unknown[];
  /** Where the raw value cannot be foreseen: what was sent, which Jira's value must contain. */
  contains?: unknown;
}

/** What else is known of the write that is looked for. */
export interface Circumstances {
  /** Left out for an issue that the write created. */
  before?: Values;
  changes?: Changes;
  /** Jira said that it took the write. */
  isAccepted: boolean;
}

/** `overtaken`: it took, and someone has changed it since. */
type Fate = 'took' | 'altered' | 'overtaken' | 'missed';

/** Which fields hold what was sent, in words for the result. */
export function compareFields(
  wanted: Wanted[],
  issue: { fields: Record<string, unknown> },
  circumstances: Circumstances,
) {
  const { before, changes } = circumstances;
  const seen = wanted.map((want) => {
    const held = issue.fields[want.field];
    const now = valueIn(want.field, held);
    const hasMoved = !before || (want.field in before && !sameValue(before[want.field], now));
    return { want, held, now, hasMoved, fate: fateOf(want, held, hasMoved, circumstances) };
  });
  const those = (...fates: Fate[]) => seen.filter(({ fate }) => fates.includes(fate));
  const fields = those('took').map(({ want }) => fieldNote('jira', want));
  const wrote = those('took', 'altered').map(({ want, held, now }): [string, Value] => [
    want.field,
    want.has && before ? ourPartOf(want, held, before[want.field] ?? EMPTY) : now,
  ]);
  return {
    missed: those('missed').map(({ want }) => want),
    isAsSent: fields.length === wanted.length,
    isAltered: those('altered').length > 0 || undefined,
    /** Whether anything shows the write, rather than what was there anyway. */
    hasTrace: seen.some(({ want, fate, hasMoved }) =>
      fate === 'overtaken' ? !wasSo(want, before) : fate !== 'missed' && hasMoved,
    ),
    /** Whether a field holds a third value that may have come of the write. */
    hasSigns: those('missed').some(({ want, hasMoved }) => hasMoved && !changes?.theirs(want.field)),
    wrote: Object.fromEntries(wrote),
    notes: [
      ...(fields.length > 0 ? [note('jira.fieldsTook', { fields })] : []),
      ...those('altered', 'overtaken', 'missed').map(({ want, now, fate }) => noteOn(want, now, fate, changes)),
    ],
  };
}

/** What a comparison says of a step that only sets fields. */
export function findingOf(seen: ReturnType<typeof compareFields>, { isAccepted }: Circumstances): Inspection {
  const { missed, hasTrace, hasSigns, isAltered, notes, wrote } = seen;
  if (missed.length === 0) return { notes, wrote, finding: 'applied', isAltered };
  if (hasTrace || (hasSigns && isAccepted)) return { notes, wrote, finding: 'partial' };
  return { notes, wrote, finding: hasSigns ? 'unknown' : 'not_applied', hasSigns };
}

export function isMember(field: string, held: unknown, wanted: unknown): boolean {
  return sameValue(valueIn(field, [held]), valueIn(field, [wanted])) || contains(held, wanted);
}

function fateOf(want: Wanted, held: unknown, hasMoved: boolean, { before, changes, isAccepted }: Circumstances): Fate {
  const { field } = want;
  if (holds(want, held)) {
    const sent = listOf(want.contains ?? want.has);
    return listOf(held).some((member) => sent.some((one) => isLabelledKey(member, one))) ? 'altered' : 'took';
  }
  // A new issue's first values leave no entry in its history.
  const isRecorded = !before || Boolean(changes?.ours(field).length);
  if (changes?.theirs(field)) return isRecorded || wasSo(want, before) ? 'overtaken' : 'missed';
  const isOurs = hasMoved && (isRecorded || isAccepted);
  return isOurs && isRewritten(want, held, before?.[field] ?? EMPTY) ? 'altered' : 'missed';
}

/** A write that sets a field to what it holds leaves no entry in the history. */
function wasSo(want: Wanted, before: Values | undefined): boolean {
  const earlier = before?.[want.field];
  return earlier !== undefined && holds(want, heldIn(earlier));
}

function holds({ field, raw, is = null, has, lacks = [], contains: sent }: Wanted, held: unknown): boolean {
  if (sent !== undefined) return contains(held, sent);
  if (has) return has.every((one) => isAmong(field, listOf(held), one)) && !keepsAny(field, held, lacks);
  const now = valueIn(field, held);
  if (raw !== undefined) return isDeepStrictEqual(raw, now.raw);
  return JIRA_TIME.test(String(is)) ? sameValue(valueIn(field, is), now) : isDeepStrictEqual(is, now.words);
}

function isRewritten({ field, raw, is, has, lacks = [], contains: sent }: Wanted, held: unknown, before: Value) {
  if (!has) return resembles(field, held, sent ?? raw ?? is ?? {});
  const fresh = newMembers(field, held, before);
  const isThere = (one: unknown) =>
    isAmong(field, listOf(held), one) || fresh.some((own) => resembles(field, own, one));
  return has.every(isThere) && !keepsAny(field, held, lacks);
}

function isAmong(field: string, members: unknown[], wanted: unknown): boolean {
  return members.some((member) => isMember(field, member, wanted));
}

/** A sprint that has closed since the write was planned stays listed, though the issue has left it. */
function keepsAny(field: string, held: unknown, unwanted: unknown[]): boolean {
  const members = listOf(held).filter((member) => !isClosedSprint(member));
  return unwanted.some((one) => isAmong(field, members, one));
}

/** A list as our change left it. Another member that someone changed meanwhile is not our doing. */
function ourPartOf({ field, has = [], lacks = [] }: Wanted, held: unknown, before: Value): Value {
  const isKept = (member: unknown) =>
    !lacks.some((one) => isMember(field, member, one)) || isAmong(field, listOf(held).filter(isClosedSprint), member);
  const kept = listOf(heldIn(before)).filter(isKept);
  const isAdded = (member: unknown) => has.some((one) => isMember(field, member, one) || resembles(field, member, one));
  return before.isWords
    ? valueIn(field, held)
    : valueIn(field, [...kept, ...newMembers(field, held, before).filter(isAdded)]);
}

/** The members that `earlier` did not have. */
export function newMembers(field: string, held: unknown, earlier: Value): unknown[] {
  const idOf = (member: unknown) => JSON.stringify(valueIn(field, [member]).raw);
  const old = new Set(listOf(heldIn(earlier)).map(idOf));
  return listOf(held).filter((member) => !old.has(idOf(member)));
}

function noteOn(want: Wanted, now: Value, fate: Fate, changes: Changes | undefined): Note {
  const [field, value] = [fieldNote('jira', want), excerpt(membersOf(now.words).join(', '))];
  if (fate === 'altered') return note('jira.fieldAltered', { field, value });
  if (fate === 'missed') return note(value ? 'jira.fieldReads' : 'jira.fieldEmpty', { field, value });
  return note('jira.fieldOvertaken', { field, value, person: personOf(changes?.theirs(want.field)?.author) });
}
