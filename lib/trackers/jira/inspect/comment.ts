import { timeNote } from '../../../model/notes.ts';
import type { Expectations } from '../expectation.ts';
import { note } from '../messages.ts';
import type { Comment } from '../types.ts';
import { comparable } from '../values.ts';
import { type Check, candidatesIn, newestId, oursSince, type Scene } from './check.ts';

const PAGE = 20;

export const commentCheck: Check<Expectations['comment']> = {
  async prepare({ body, sentWith }, scene) {
    if (!sentWith) return { baseline: { newest: await newestCommentId(scene) } };
    const since = scene.records[sentWith]?.baseline?.newestComment;
    const comments = await commentsSince(since, scene);
    // Loosely, so that a comment which Jira stored without its emoji is not posted a second time.
    const arrived = oursSince(comments, since, scene.account).find(
      (comment) => lettersOf(comment.body) === lettersOf(body),
    );
    const skip =
      arrived &&
      note(comparable(arrived.body) === comparable(body) ? 'jira.commentArrived' : 'jira.commentArrivedAltered');
    return { baseline: { newest: newestId(comments) }, skip };
  },

  async inspect({ body, visibility }, scene, record) {
    const candidates = candidatesIn(await commentsSince(record.baseline?.newest, scene), record, scene.account);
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
};

export async function newestCommentId({ reader, issueId }: Scene): Promise<number> {
  return newestId((await reader.comments(issueId, 0, PAGE)).comments);
}

/** Reads back from the newest comment until it has passed the one with this id. */
async function commentsSince(newest: number | undefined, { reader, issueId }: Scene): Promise<Comment[]> {
  const all: Comment[] = [];
  for (;;) {
    const { total, comments } = await reader.comments(issueId, all.length, PAGE);
    all.push(...comments);
    if (all.length >= total || Number(comments.at(-1)?.id ?? 0) <= (newest ?? 0)) return all;
  }
}

function lettersOf(text = ''): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
