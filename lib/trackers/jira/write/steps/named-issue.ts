import { GateError } from '../../../../model/errors.ts';
import type { NewItem, PlanContext } from '../../../../model/planning.ts';
import type { Issue } from '../../client/types.ts';
import { projectOf } from '../../lookup/keys.ts';
import { note } from '../../messages.ts';
import { type IssueRef, NEW_ISSUE } from './references.ts';

/** What a pending create tells other planners of its issue, in `Making.details`. */
export type Outline = Pick<Issue, 'fields' | 'schema'>;

/** An issue that an argument names. Of one that is yet to be created there is only its outline. */
export interface NamedIssue extends Issue, IssueRef {
  item?: NewItem;
}

/** The pending create that a value names, which must be of this kind. */
export function newItemOf(kind: 'issue' | 'version' | 'sprint', given: unknown, context: PlanContext) {
  const item = context.newItem(given);
  if (!item || item.kind === kind) return item;
  throw new GateError('input', note('jira.otherKind', { given: String(given), kind: note(`jira.one.${kind}`) }));
}

/** The key to read an issue by, or undefined while it is a pending create. */
export function existingKey(given: string, context: PlanContext): string | undefined {
  const item = newItemOf('issue', given, context);
  return item ? item.created?.key : given;
}

/** For a write that needs the issue itself when it is queued. Gives its key. */
export function assertExists(given: string, context: PlanContext, advice: string): string {
  const key = existingKey(given, context);
  if (key) return key;
  throw new GateError('input', note('jira.notYetCreated', { given }), advice);
}

export async function namedIssue(
  given: string,
  context: PlanContext,
  load: (key: string) => Promise<Issue>,
): Promise<NamedIssue> {
  const item = newItemOf('issue', given, context);
  if (!item || item.created) return load(item?.created?.key ?? given);
  const { operation, step, target, details } = item;
  return { ...(details as Outline), id: NEW_ISSUE, key: target.key, awaited: { operation, step }, item };
}

export const projectOfNamed = (issue: NamedIssue) => issue.item?.target.scope ?? projectOf(issue);
