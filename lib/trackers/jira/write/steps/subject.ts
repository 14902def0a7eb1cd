import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { FieldValues, Operation, Target } from '../../../../model/operation.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import { CHECKED_LATER } from '../../../shared/messages.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import type { ProjectReads, Reader } from '../../client/reader.ts';
import type { Field, Issue } from '../../client/types.ts';
import { projectOf } from '../../lookup/keys.ts';
import { type CreateScreenReads, likelyScreen, merged, type Place, typeIn } from '../../lookup/metadata.ts';
import { valuesOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import type { Expectation } from '../index.ts';

export const ALL_FIELDS = ['*all', '-comment', '-worklog'];

/** The issue that a write is about, as it is and as pending operations would leave it. */
export interface Subject {
  issue: Issue;
  target: Target;
  place: Place;
  pending: Operation<Expectation>[];
  now: FieldValues;
  projected: FieldValues;
}

export async function loadSubject(
  key: string,
  fields: string[],
  reader: Reader<'getIssue'>,
  context: PlanContext,
): Promise<Subject> {
  const issue = await reader.issue(key, ['summary', ...fields]);
  return subjectOf(issue, reader, context);
}

export function subjectOf(issue: Issue, reader: Reader, context: PlanContext): Subject {
  const project = projectOf(issue);
  const target = {
    kind: 'issue',
    id: issue.id,
    key: issue.key,
    title: issue.fields.summary ?? '',
    url: reader.urlOf(issue.key),
    scope: project,
  };
  // A clone's changes are to the copy, and a move is never sent.
  const pending = (context.pending(target) as Operation<Expectation>[]).filter(
    ({ impossible, steps }) => !impossible && !steps.some((step) => step.creates),
  );
  const now = valuesOf(issue);
  const later = pending.flatMap(({ changes }) => changes.map(({ field, after }) => [field, after]));
  return {
    issue,
    target,
    place: { project, issueKey: issue.key },
    pending,
    now,
    projected: { ...now, ...Object.fromEntries(later) },
  };
}

/** Whether a pending operation changes any of these fields. A transition counts as `status`. */
export function awaits({ pending }: Subject, ...fields: string[]): boolean {
  return pending.some(
    ({ category, changes }) =>
      (category === 'workflow' && fields.includes('status')) || changes.some(({ field }) => fields.includes(field)),
  );
}

/** The edit screen as it may be once a pending change of status or type has run. A closed issue has none now. */
export async function laterScreen(
  current: Field[],
  { place, projected }: Subject,
  reader: Reader<ProjectReads | CreateScreenReads>,
): Promise<Field[]> {
  const type = typeIn(await reader.project(place.project), String(projected.issuetype));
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

/** Refuses what would be forbidden, unless a pending change of status or assignee could grant it. */
export function demand(permission: string, denied: string[], subject: Subject): Note[] {
  if (!denied.includes(permission)) return [];
  if (awaits(subject, 'status', 'assignee')) return [CHECKED_LATER];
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
  const [subject, denied] = await Promise.all([
    loadSubject(key, fields, reader, context),
    deniedOn({ issueKey: key }, reader),
  ]);
  return { ...subject, notes: demand(permission, denied, subject) };
}
