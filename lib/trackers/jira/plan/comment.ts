import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { choicesText } from '../../shared/choices.ts';
import type { Expectations } from '../expectation.ts';
import { note } from '../messages.ts';
import type { Reader } from '../reader.ts';
import type { Issue, Visibility } from '../types.ts';
import { sameName } from '../values.ts';
import { addition, assemble, type JiraPlan, type Part, refusal } from './parts.ts';
import { loadPermitted } from './subject.ts';
import { asWiki, lengthWarnings } from './text.ts';

export async function planComment(
  args: Inputs['jira_comment_add_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  const body = await asWiki(args.body, args.format);
  if (!body.trim()) throw refusal('The comment is blank.');
  const { issue, target, notes } = await loadPermitted(args.issue_key, 'ADD_COMMENTS', [], reader, context);
  const visibility = args.visibility && (await audienceOf(args.visibility, target.scope, reader));
  const part = commentPart(issue, { body, visibility });
  return { target, summary: part.step.label, ...assemble([part], context, notes) };
}

export function commentPart(issue: Issue, expected: Expectations['comment']): Part {
  const { body, visibility } = expected;
  return {
    step: {
      key: 'comment',
      label: note('jira.comment', { issue: issue.key }),
      request: request('addComment', { params: { issue: issue.id }, body: { body, visibility } }),
      expect: { kind: 'comment', ...expected },
    },
    changes: [
      addition('comment', 'Comment', body),
      ...(visibility ? [addition(`visibility.${visibility.type}`, 'Visible to', visibility.value)] : []),
    ],
    notes: lengthWarnings(body),
  };
}

async function rolesIn(project: string, reader: Reader): Promise<string[] | undefined> {
  const { roles } = await reader.project(project);
  return roles && Object.keys(roles);
}

/** Everyone is in some group, so an empty list is one that Jira did not expand. */
async function ourGroups(reader: Reader): Promise<string[] | undefined> {
  const { groups } = await reader.cached('getMyself', { query: { expand: 'groups' } });
  return groups?.items?.length ? groups.items.flatMap(({ name }) => name ?? []) : undefined;
}

/** Jira lets people restrict a comment only to a group that they are in. */
async function audienceOf({ type, value }: Visibility, project: string, reader: Reader): Promise<Visibility> {
  const names = type === 'role' ? await rolesIn(project, reader) : await ourGroups(reader);
  if (!names) return { type, value };
  const name = names.find((candidate) => sameName(candidate, value));
  if (name) return { type, value: name };
  throw refusal(
    `"${value}" is not ${type === 'role' ? `a role in ${project}` : "one of this account's groups"}. ${choicesText(value, names)}`,
  );
}
