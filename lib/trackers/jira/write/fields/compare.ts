import { isDeepStrictEqual } from 'node:util';
import { fieldNote } from '../../../../model/notes.ts';
import type { FieldValues } from '../../../../model/operation.ts';
import type { FieldValue } from '../../../../model/value.ts';
import type { Issue } from '../../client/types.ts';
import { comparable, JIRA_TIME, membersOf, partsOf, valuesOf, wordsOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';

/** What a read-back should find in one field. */
export interface Wanted {
  field: string;
  label: string;
  is?: FieldValue;
  has?: string[];
  lacks?: string[];
  /** For a plug-in's field that we cannot put in words: what was sent, which Jira's value must contain. */
  contains?: unknown;
}

/** Which fields hold what was sent, in words for the result. */
export function compareFields(wanted: Wanted[], issue: Issue, before: FieldValues = {}) {
  const now = valuesOf(issue);
  const took = wanted.filter((want) => holds(want, now[want.field] ?? null, issue.fields[want.field]));
  const missed = wanted.filter((want) => !took.includes(want));
  const notes = [
    ...(took.length > 0 ? [note('jira.fieldsTook', { fields: took.map((want) => fieldNote('jira', want)) })] : []),
    ...missed.map((want) => {
      const value = membersOf(now[want.field]).join(', ');
      const shown = value.length > 200 ? `${[...value].slice(0, 200).join('')}…` : value;
      return note(value ? 'jira.fieldReads' : 'jira.fieldEmpty', { field: fieldNote('jira', want), value: shown });
    }),
  ];
  // A list in which someone else changed another member meanwhile is not our doing alone.
  const isOursAlone = ({ field, has, lacks = [] }: Wanted) =>
    !has ||
    sameValue(
      now[field],
      comparable([...membersOf(before[field]), ...has].filter((member) => !lacks.includes(member))),
    );
  const wrote: FieldValues = Object.fromEntries(
    took.filter(isOursAlone).map(({ field }) => [field, now[field] ?? null]),
  );
  return { took, missed, notes, wrote };
}

/** Jira answers with times in the account's zone, whichever they were sent in, and may drop the seconds. */
export function sameValue(a: FieldValue = null, b: FieldValue = null): boolean {
  const isTime = (value: FieldValue): value is string => typeof value === 'string' && JIRA_TIME.test(value);
  const minuteOf = (time: string) => Math.floor(Date.parse(time) / 60_000);
  return isTime(a) && isTime(b) ? minuteOf(a) === minuteOf(b) : isDeepStrictEqual(a, b);
}

function holds({ is, has, lacks = [], contains: sent }: Wanted, value: FieldValue, raw: unknown): boolean {
  if (sent !== undefined) return contains(raw, sent);
  if (!has) return sameValue(is, value);
  const members = membersOf(value);
  return has.every((member) => members.includes(member)) && !lacks.some((member) => members.includes(member));
}

/** Jira fills out what it is sent: `{ id }` comes back with a name, and a bare id or name as an object. */
function contains(raw: unknown, sent: unknown): boolean {
  if (Array.isArray(sent)) return [raw].flat().length === sent.length && sent.every((member) => contains(raw, member));
  if (Array.isArray(raw)) return raw.some((member) => contains(member, sent));
  const inner = partsOf(raw);
  if (typeof sent === 'object' && sent !== null)
    return Object.entries(sent).every(([name, part]) => contains(inner[name], part));
  return [wordsOf(raw), wordsOf(inner.id)].some((words) => comparable(words) === comparable(sent));
}
