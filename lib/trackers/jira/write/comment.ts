import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { choices } from '../../shared/choices.ts';
import type { ProjectReads, Reader, ReaderOf } from '../client/reader.ts';
import type { Issue, Visibility } from '../client/types.ts';
import { AUDIENCE_PROPERTY, isInServiceDesk } from '../lookup/audience.ts';
import { sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { OnIssue } from './checks/on-issue.ts';
import { addition, assemble, type PlannedStep } from './steps/planned-step.ts';
import { type IssueRef, keyAt } from './steps/references.ts';
import { loadPermitted } from './steps/subject.ts';
import { asWiki, lengthWarnings } from './values/text.ts';

export interface Remark {
  body: string;
  visibility?: Visibility;
  /** Set in a service desk only, where a comment that is not internal goes to the customer. */
  isInternal?: boolean;
}

export interface CommentExpectation extends OnIssue, Remark {
  kind: 'comment';
  /** The step that may have carried it, in case Jira kept it. */
  sentWith?: string;
}

export async function planComment(
  args: Inputs['jira_comment_add_append'],
  reader: ReaderOf<'jira_comment_add_append'>,
  context: PlanContext,
): Promise<Plan<CommentExpectation, 'addComment'>> {
  const body = await asWiki(args.body, args.format);
  if (!body.trim()) throw new GateError('input', note('jira.blankComment'));
  if (args.public && args.visibility) throw new GateError('input', note('jira.publicAndRestricted'));
  const { issue, target, notes } = await loadPermitted(args.issue_key, 'ADD_COMMENTS', ['project'], reader, context);
  const visibility = args.visibility && (await audienceOf(args.visibility, target.scope, reader));
  const remark = { body, visibility, isInternal: isInternalOn(issue, args.public) };
  const planned = commentStep(issue, remark);
  const plan = { target, summary: planned.step.label, risk: audienceRisk(remark), unused: unusedOn(issue) };
  return { ...plan, ...assemble([planned], context, notes) };
}

/** Outside a service desk, `public` restricts nothing, and to offer it would say otherwise. */
export const unusedOn = (issue: Issue) => (isInServiceDesk(issue) ? undefined : ['public']);

export function isInternalOn(issue: Issue, isForCustomer = false): boolean | undefined {
  return isInServiceDesk(issue) ? !isForCustomer : undefined;
}

export function audienceRisk(remark: Pick<Remark, 'isInternal'> | undefined): Plan['risk'] {
  return remark?.isInternal === false ? { level: 'high', reason: note('jira.risk.customer') } : undefined;
}

export function commentBody({ body, visibility, isInternal }: Remark) {
  const properties =
    isInternal === undefined ? undefined : [{ key: AUDIENCE_PROPERTY, value: { internal: isInternal } }];
  return { body, visibility, properties };
}

export function commentStep(
  issue: IssueRef,
  expected: Omit<CommentExpectation, 'kind'>,
): PlannedStep<CommentExpectation, 'addComment'> {
  const { body, visibility, isInternal } = expected;
  const audience = isInternal === undefined ? [] : [note(isInternal ? 'jira.internalComment' : 'jira.risk.customer')];
  return {
    step: {
      key: 'comment',
      label: note('jira.comment', { issue: issue.key }),
      request: request('addComment', { params: { issue: issue.id }, body: commentBody(expected) }),
      references: keyAt(issue, 'params', 'issue'),
      expect: { kind: 'comment', ...expected },
    },
    changes: [
      addition('comment', 'Comment', body),
      ...(visibility ? [addition(`visibility.${visibility.type}`, 'Visible to', visibility.value)] : []),
    ],
    notes: [...audience, ...lengthWarnings(body)],
  };
}

async function rolesIn(project: string, reader: Reader<ProjectReads>): Promise<string[] | undefined> {
  const { roles } = await reader.project(project);
  return roles && Object.keys(roles);
}

/** Everyone is in some group, so an empty list is one that Jira did not expand. */
async function ourGroups(reader: Reader<'getMyself'>): Promise<string[] | undefined> {
  const { groups } = await reader.cached('getMyself', { query: { expand: 'groups' } });
  return groups?.items?.length ? groups.items.flatMap(({ name }) => name ?? []) : undefined;
}

/** Jira lets people restrict a comment only to a group that they are in. */
async function audienceOf(
  { type, value }: Visibility,
  project: string,
  reader: Reader<ProjectReads | 'getMyself'>,
): Promise<Visibility> {
  const names = type === 'role' ? await rolesIn(project, reader) : await ourGroups(reader);
  if (!names) return { type, value };
  const name = names.find((candidate) => sameName(candidate, value));
  if (name) return { type, value: name };
  throw new GateError(
    'input',
    note(type === 'role' ? 'jira.noRole' : 'jira.noGroup', { name: value, project, choices: choices(value, names) }),
  );
}
