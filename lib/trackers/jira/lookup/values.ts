import type { FieldValue } from '../../../model/value.ts';
import { isEmpty } from '../../shared/reply.ts';
import { wallTimeOf } from '../../shared/time.ts';
import type { Issue, Link, User } from '../client/types.ts';

export const JIRA_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d{4}$/;
/** These hold seconds. */
export const TIME_FIELDS = ['timeoriginalestimate', 'timeestimate', 'timespent'];
const SPRINT = /^com\.atlassian\.greenhopper\.service\.sprint\.Sprint@/;
/** A sprint's name may hold commas, so it ends only at another of the dump's keys. */
const SPRINT_NAME_END =
  /,(?:id|rapidViewId|state|startDate|endDate|completeDate|activatedDate|sequence|goal|synced|autoStartStop|incompleteIssuesDestinationId)=|\]$/;

type Shape = Partial<User & Link> & {
  [name in 'value' | 'child' | 'filename' | 'total' | 'votes' | 'watchCount' | 'state']?: unknown;
};

export function sameName(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && a.trim().toLowerCase() === b?.trim().toLowerCase();
}

/** The name to recognise someone by, and the login to mention them by. */
export function personOf(user: User | undefined): string {
  if (!user?.displayName || user.displayName === user.name) return user?.name ?? '';
  return `${user.displayName} (${user.name})`;
}

/** In hours and minutes, since the length of Jira's day is a setting. */
export function hoursOf(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor((seconds % 3600) / 60)];
  return [hours > 0 && `${hours}h`, (minutes > 0 || hours === 0) && `${minutes}m`].filter(Boolean).join(' ');
}

/** One of Jira's values in words. Text is untouched, and another issue is only ever its key. */
export function wordsOf(raw: unknown): string {
  if (typeof raw === 'string') return sprintIn(raw)?.name ?? raw;
  if (typeof raw !== 'object' || raw === null) return String(raw ?? '');
  const shape: Shape = raw;
  if (shape.displayName && shape.name) return personOf(shape as User);
  if (shape.type?.inward) return `${relationOf(shape as Link)} ${otherEndOf(shape as Link)?.key}`;
  if (shape.child) return `${shape.value} > ${wordsOf(shape.child)}`;
  const word =
    shape.value ?? shape.key ?? shape.name ?? shape.filename ?? shape.total ?? shape.votes ?? shape.watchCount;
  if (word !== undefined) return wordsOf(word);
  return isEmpty(raw)
    ? ''
    : JSON.stringify(raw, (name, value) => (['self', 'avatarUrls'].includes(name) ? undefined : value));
}

export const otherEndOf = (link: Link) => link.outwardIssue ?? link.inwardIssue;
export const relationOf = (link: Link) => (link.outwardIssue ? link.type.outward : link.type.inward);

/** A sprint reads as a Java dump, or on some servers as an object. */
export function sprintIn(held: unknown): { id: number; name: string; state: string } | undefined {
  if (typeof held === 'string' && SPRINT.test(held)) {
    const fromName = held.slice(held.search(/[[,]name=/) + ',name='.length);
    return {
      id: Number(/[[,]id=(\d+)/.exec(held)?.[1]),
      name: fromName.split(SPRINT_NAME_END, 1).join(),
      state: /[[,]state=(\w+)/.exec(held)?.[1]?.toLowerCase() ?? 'future',
    };
  }
  const { id, name, state } = partsOf(held);
  const isSprint = typeof id === 'number' && typeof name === 'string' && /^(closed|active|future)$/i.test(`${state}`);
  return isSprint ? { id, name, state: `${state}`.toLowerCase() } : undefined;
}

export function partsOf(held: unknown): Record<string, unknown> {
  return typeof held === 'object' && held !== null ? { ...held } : {};
}

export const isClosedSprint = (held: unknown) => sprintIn(held)?.state === 'closed';

/** The form that is shown on cards, and that the first release compared: Jira changes line ends, outer space and the order of lists. */
export function comparable(raw: unknown): FieldValue {
  if (!Array.isArray(raw)) return wordsOf(raw).replaceAll('\r\n', '\n').trim() || null;
  return raw.length > 0 ? [...new Set(raw.map(wordsOf))].sort() : null;
}

export function membersOf(value: FieldValue | undefined): string[] {
  return [value ?? []].flat();
}

export function linkTo(
  { fields }: Issue,
  wanted: { typeId: string; relation: string; otherId?: string },
): Link | undefined {
  return fields.issuelinks?.find(
    (link) =>
      link.type.id === wanted.typeId && relationOf(link) === wanted.relation && otherEndOf(link)?.id === wanted.otherId,
  );
}

/** Without a zone that is known here, the day as it is written. */
export function dayIn(timeZone: string | undefined, time: string): string {
  try {
    return (timeZone ? wallTimeOf(Date.parse(time), timeZone) : time).slice(0, 10);
  } catch {
    return time.slice(0, 10);
  }
}
