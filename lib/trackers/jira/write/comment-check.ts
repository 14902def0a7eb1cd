import { type Note, timeNote } from '../../../model/notes.ts';
import { allRows } from '../../shared/paging.ts';
import { idOf, type Reader } from '../client/reader.ts';
import type { Comment } from '../client/types.ts';
import { isInternalComment } from '../lookup/audience.ts';
import { comparable } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { candidatesIn, newestId, oursSince } from './checks/baseline.ts';
import { keepsWords } from './checks/likeness.ts';
import { checkOnIssue } from './checks/on-issue.ts';
import type { CommentExpectation, Remark } from './comment.ts';
import { excerpt } from './values/text.ts';

const PAGE = 20;
/** Before a comment that should have come with a transition is taken for dropped. Reads can lag. */
const PAUSES_MS = [500, 1000, 2000];

export const commentCheck = checkOnIssue<CommentExpectation, 'getComments'>({
  async prepare({ expected, issueId, records, account }, reader) {
    const { newestComment: since, hasScreen } = (expected.sentWith && records[expected.sentWith]?.baseline) || {};
    if (since === undefined) return { baseline: { newest: await newestCommentId(issueId, reader) } };
    const pauses = hasScreen ? [...PAUSES_MS] : [];
    for (;;) {
      const comments = await commentsSince(since, issueId, expected, reader);
      const ours = oursSince(comments, since, account);
      // Jira keeps a comment that came through a screen, whatever a plug-in then makes of its text.
      const arrived = likeliest(ours, expected) ?? (hasScreen ? ours.at(-1) : undefined);
      const pauseMs = pauses.shift();
      if (arrived || !pauseMs) return { baseline: { newest: newestId(comments) }, ...arrival(arrived, expected) };
      await reader.clock.sleep(pauseMs);
    }
  },

  async inspect({ expected, record, issueId, account }, reader) {
    const comments = await commentsSince(record.baseline?.newest, issueId, expected, reader);
    const candidates = candidatesIn(comments, record, account);
    const [first] = candidates;
    if (!first) return { finding: 'not_applied', notes: [note('jira.commentMissing')] };
    const found = record.receipt?.id ? first : likeliest(candidates, expected);
    const time = timeNote((found ?? first).created);
    if (!found) return { finding: 'unknown', hasSigns: true, notes: [note('jira.commentDiffers', { time })] };
    const fault = audienceFault(found, expected);
    if (fault) return { finding: 'partial', notes: [fault] };
    const isAltered = !isAsSent(found, expected) || undefined;
    const seen = isAltered
      ? note('jira.commentAltered', { time, text: excerpt(found.body) })
      : note('jira.commentSeen', { time });
    const isUnchecked = expected.isInternal !== undefined && !found.properties;
    return { finding: 'applied', isAltered, notes: [seen, ...(isUnchecked ? [note('jira.audienceUnseen')] : [])] };
  },
});

export async function newestCommentId(issueId: string, reader: Reader<'getComments'>): Promise<number> {
  return newestId((await reader.comments(issueId, 0, PAGE)).comments);
}

const isAsSent = (comment: Comment, { body }: Remark) => comparable(comment.body) === comparable(body);

function likeliest(comments: Comment[], remark: Remark): Comment | undefined {
  return (
    comments.find((comment) => isAsSent(comment, remark)) ?? comments.find(({ body }) => keepsWords(body, remark.body))
  );
}

function arrival(comment: Comment | undefined, remark: Remark): { skip?: Note; blocked?: Note } {
  const blocked = comment && audienceFault(comment, remark);
  if (!comment || blocked) return { blocked };
  const text = excerpt(comment.body);
  return { skip: isAsSent(comment, remark) ? note('jira.commentArrived') : note('jira.commentArrivedAs', { text }) };
}

function audienceFault(comment: Comment, remark: Remark): Note | undefined {
  const { visibility, properties } = comment;
  if (visibility?.value !== remark.visibility?.value) return note('jira.commentAudience');
  const isInternal = isInternalComment(comment);
  if (!properties || (remark.isInternal ?? isInternal) === isInternal) return undefined;
  return note(isInternal ? 'jira.commentKeptInternal' : 'jira.commentExposed');
}

/** Reads back from the newest comment until it has passed the one with this id. */
async function commentsSince(
  newest: number | undefined,
  issueId: string,
  { isInternal }: Remark,
  reader: Reader<'getComments'>,
): Promise<Comment[]> {
  const expand = isInternal === undefined ? undefined : 'properties';
  return allRows(async ({ offset }) => {
    const { total, comments } = await reader.comments(issueId, offset, PAGE, expand);
    const isLast = offset + comments.length >= total || Number(comments.at(-1)?.id ?? 0) <= (newest ?? 0);
    return { rows: comments, isLast };
  }, idOf);
}
