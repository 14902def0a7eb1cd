import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { timeNote } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { choices } from '../../shared/choices.ts';
import { allRows } from '../../shared/paging.ts';
import { idOf, type ProjectReads, type Reader, type ReaderOf } from '../client/reader.ts';
import type { Comment, Issue, Visibility } from '../client/types.ts';
import { comparable, sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { candidatesIn, newestId, oursSince } from './checks/baseline.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { addition, assemble, type PlannedStep } from './steps/planned-step.ts';
import { loadPermitted } from './steps/subject.ts';
import { asWiki, lengthWarnings } from './values/text.ts';

export interface CommentExpectation extends OnIssue {
  kind: 'comment';
  body: string;
  visibility?: Visibility;
  /** The step that already carried it, in case Jira kept it. */
  sentWith?: string;
}

const PAGE = 20;

export async function planComment(
  args: Inputs['jira_comment_add_append'],
  reader: ReaderOf<'jira_comment_add_append'>,
  context: PlanContext,
): Promise<Plan<CommentExpectation, 'addComment'>> {
  const body = await asWiki(args.body, args.format);
  if (!body.trim()) throw new GateError('input', note('jira.blankComment'));
  const { issue, target, notes } = await loadPermitted(args.issue_key, 'ADD_COMMENTS', [], reader, context);
  const visibility = args.visibility && (await audienceOf(args.visibility, target.scope, reader));
  const planned = commentStep(issue, { body, visibility });
  return { target, summary: planned.step.label, ...assemble([planned], context, notes) };
}

export function commentStep(
  issue: Issue,
  expected: Omit<CommentExpectation, 'kind'>,
): PlannedStep<CommentExpectation, 'addComment'> {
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

export const commentCheck = checkOnIssue<CommentExpectation, 'getComments'>({
  async prepare({ expected: { body, sentWith }, issueId, records, account }, reader) {
    if (!sentWith) return { baseline: { newest: await newestCommentId(issueId, reader) } };
    const since = records[sentWith]?.baseline?.newestComment;
    const comments = await commentsSince(since, issueId, reader);
    // Loosely, so that a comment which Jira stored without its emoji is not posted a second time.
    const arrived = oursSince(comments, since, account).find((comment) => lettersOf(comment.body) === lettersOf(body));
    const skip =
      arrived &&
      note(comparable(arrived.body) === comparable(body) ? 'jira.commentArrived' : 'jira.commentArrivedAltered');
    return { baseline: { newest: newestId(comments) }, skip };
  },

  async inspect({ expected: { body, visibility }, record, issueId, account }, reader) {
    const candidates = candidatesIn(await commentsSince(record.baseline?.newest, issueId, reader), record, account);
    const isAsSent = (comment: Comment) =>
      comparable(comment.body) === comparable(body) && comment.visibility?.value === visibility?.value;
    const found = candidates.find(isAsSent);
    if (found) return { finding: 'applied', notes: [note('jira.commentSeen', { time: timeNote(found.created) })] };
    const [other] = candidates;
    if (!other) return { finding: 'not_applied', notes: [note('jira.commentMissing')] };
    return {
      finding: record.receipt ? 'partial' : 'unknown',
      notes: [note('jira.commentDiffers', { time: timeNote(other.created) })],
    };
  },
});

export async function newestCommentId(issueId: string, reader: Reader<'getComments'>): Promise<number> {
  return newestId((await reader.comments(issueId, 0, PAGE)).comments);
}

/** Reads back from the newest comment until it has passed the one with this id. */
async function commentsSince(
  newest: number | undefined,
  issueId: string,
  reader: Reader<'getComments'>,
): Promise<Comment[]> {
  return allRows(async ({ offset }) => {
    const { total, comments } = await reader.comments(issueId, offset, PAGE);
    const isLast = offset + comments.length >= total || Number(comments.at(-1)?.id ?? 0) <= (newest ?? 0);
    return { rows: comments, isLast };
  }, idOf);
}

function lettersOf(text = ''): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
