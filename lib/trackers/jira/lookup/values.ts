import type { FieldValues } from '../../../model/operation.ts';
import type { FieldValue } from '../../../model/value.ts';
import { isEmpty } from '../../shared/reply.ts';
import type { Issue, Link, User } from '../client/types.ts';

export const JIRA_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d{4}$/;
/** These hold seconds. */
export const TIME_FIELDS = ['timeoriginalestimate', 'timeestimate', 'timespent'];
const SPRINT = /^com\.atlassian\.greenhopper\.service\.sprint\.Sprint@/;
/** A sprint's name may hold commas, so it ends only at another of the dump's keys. */
const SPRINT_NAME =
  /[[,]name=(.*?)(?:,(?:id|rapidViewId|state|startDate|endDate|completeDate|activatedDate|sequence|goal|synced|autoStartStop|incompleteIssuesDestinationId)=|\]$)/s;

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
  if (typeof raw === 'string') return SPRINT.test(raw) ? (SPRINT_NAME.exec(raw)?.[1] ?? raw) : raw;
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

/** A value's parts by name. A sprint reads as a Java dump, of which only the id matters here. */
export function partsOf(raw: unknown): Record<string, unknown> {
  if (typeof raw === 'string' && SPRINT.test(raw)) return { id: /[[,]id=(\d+)/.exec(raw)?.[1] };
  return typeof raw === 'object' && raw !== null ? { ...raw } : {};
}

export function isClosedSprint(raw: unknown): boolean {
  return typeof raw === 'string' ? /[[,]state=CLOSED[,\]]/.test(raw) : sameName('closed', String((raw as Shape).state));
}

/** The form that is shown on cards and compared: Jira changes line ends, outer space and the order of lists. */
export function comparable(raw: unknown): FieldValue {
  if (!Array.isArray(raw)) return wordsOf(raw).replaceAll('\r\n', '\n').trim() || null;
  return raw.length > 0 ? [...new Set(raw.map(wordsOf))].sort() : null;
}

export function valuesOf({ fields }: Issue): FieldValues {
  const entries = Object.entries(fields).map(([id, raw]) => [
    id,
    TIME_FIELDS.includes(id) && typeof raw === 'number' ? hoursOf(raw) : comparable(raw),
  ]);
  return Object.fromEntries(entries);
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
