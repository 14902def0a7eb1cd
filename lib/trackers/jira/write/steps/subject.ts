import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Target } from '../../../../model/operation.ts';
import type { PlanContext, Projection } from '../../../../model/planning.ts';
import { sameValue, type Values } from '../../../../model/value.ts';
import { CHECKED_LATER } from '../../../shared/messages.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import type { ProjectReads, Reader } from '../../client/reader.ts';
import type { Field } from '../../client/types.ts';
import { type CreateScreenReads, editScreen, likelyScreen, merged, type Place, typeIn } from '../../lookup/metadata.ts';
import { valuesOf } from '../../lookup/raw-values.ts';
import { note } from '../../messages.ts';
import { existingKey, type NamedIssue, namedIssue, projectOfNamed } from './named-issue.ts';

export const ALL_FIELDS = ['*all', '-comment', '-worklog'];

/** The issue that a write is about, as it is and as pending operations would leave it. */
export interface Subject {
  issue: NamedIssue;
  target: Target;
  place: Place;
  now: Values;
  projected: Projection;
  /** For the other items that bear on it. */
  project: PlanContext['project'];
}

export async function loadSubject(
  key: string,
  fields: string[],
  reader: Reader<'getIssue'>,
  context: PlanContext,
): Promise<Subject> {
  const issue = await namedIssue(key, context, (found) => reader.issue(found, ['summary', ...fields]));
  return subjectOf(issue, reader, context);
}

export function subjectOf(issue: NamedIssue, reader: Reader, context: PlanContext): Subject {
  const { id, key, fields, item } = issue;
  const project = projectOfNamed(issue);
  const title = fields.summary ?? '';
  const target = item?.target ?? { kind: 'issue', id, key, title, url: reader.urlOf(key), scope: project };
  const now = item?.values ?? valuesOf(issue);
  const place = { project, issueKey: item ? undefined : key };
  return { issue, target, place, now, projected: context.project(target, now), project: context.project };
}

/** The subject, and its edit screen as it is now. One that is yet to be created has none. */
export function loadEditable(given: string, reader: Reader<'getIssue' | 'getEditScreen'>, context: PlanContext) {
  const key = existingKey(given, context);
  return Promise.all([loadSubject(given, ALL_FIELDS, reader, context), key ? editScreen(reader, key) : []]);
}

/** Whether its screens and transitions cannot be seen yet. The operation then builds on what they wait for. */
export function awaitsScreens({ issue, projected }: Subject): boolean {
  return projected.awaits('status', 'issuetype') || Boolean(issue.awaited);
}

/** Whether pending operations leave any of these fields other than they are. It builds on none of them. */
export function willDiffer({ now, projected }: Subject, ...fields: string[]): boolean {
  return fields.some((field) => !sameValue(now[field], projected.peek(field)));
}

/** The edit screen as it may be once a pending change of status or type has run. A closed issue has none now. */
export async function laterScreen(
  current: Field[],
  { place, projected }: Subject,
  reader: Reader<ProjectReads | CreateScreenReads>,
): Promise<Field[]> {
  const type = typeIn(await reader.project(place.project), String(projected.peek('issuetype').raw));
  return merged(current, await likelyScreen(reader, place.project, type));
}

/** The permissions that Jira says this account lacks on an issue, or in a project. */
export async function deniedOn(
  query: { issueKey: string } | { projectKey: string },
  reader: Reader<'getPermissions'>,
): Promise<string[]> {
  const { permissions = {} } = (await reader.json('getPermissions', { query }).catch(unlessUnavailable)) ?? {};
  return Object.keys(permissions).filter((name) => permissions[name]?.havePermission === false);
}

/** Nothing can be asked about an issue that is yet to be created. */
export async function deniedOnIssue(issueKey: string | undefined, reader: Reader<'getPermissions'>) {
  return issueKey ? deniedOn({ issueKey }, reader) : [];
}

/** Refuses what would be forbidden, unless a pending change of status or assignee could grant it. */
export function demand(permission: string, denied: string[], subject: Subject): Note[] {
  if (subject.issue.awaited) return [CHECKED_LATER];
  if (!denied.includes(permission)) return [];
  if (subject.projected.awaits('status', 'assignee')) return [CHECKED_LATER];
  throw new GateError('denied', note('jira.lacksOnIssue', { permission, issue: subject.issue.key }));
}

/** The subject of a write that needs one permission, and a note if that must be checked later. */
export async function loadPermitted(
  key: string,
  permission: string,
  fields: string[],
  reader: Reader<'getIssue' | 'getPermissions'>,
  context: PlanContext,
) {
  const existing = existingKey(key, context);
  const [subject, denied] = await Promise.all([
    loadSubject(key, fields, reader, context),
    deniedOnIssue(existing, reader),
  ]);
  return { ...subject, notes: demand(permission, denied, subject) };
}
