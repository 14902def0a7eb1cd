import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { ApiRequest } from '../../../model/request.ts';
import type { Reader } from '../client/reader.ts';
import { documentOf, unlessUnavailable } from '../client/replies.ts';
import { chosenItem, type ItemEndpoints, type ItemId } from '../lookup/items.ts';
import type { ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { Subject } from './subject.ts';
import { richText } from './text.ts';
import { noInverse } from './undoing.ts';

type FormEndpoint = 'getCommentForm' | 'getIndex';
type CommentRequest = ApiRequest<'commentByApi' | 'commentByPath' | 'commentByQuery'>;

export async function planAddComment(
  args: Inputs['addComment'],
  reader: Reader<ItemEndpoints[ItemKind] | 'getMe' | FormEndpoint>,
  context: PlanContext,
) {
  const chosen = chosenItem(args, ['bug', 'task', 'story']);
  const comment = await richText(args.comment, args.format);
  if (!comment.html) throw new GateError('input', note('zentao.blankComment'));
  const subject = await Subject.of(reader, context, chosen);
  await subject.require(undefined, 'action', ['comment']);
  const label = note('zentao.comment', { item: subject.item.name });
  const post = await commentRequest(reader, subject.item, comment.html);
  return subject.plan([{ label, request: post, verbs: ['commented'], comment }]);
}

export const undoAddComment = noInverse(note('zentao.noUndo.comment'), 'Use addComment.');

/** API v1 cannot comment. Newer sites do it in API v2; on older ones the token opens the web form. */
async function commentRequest(
  reader: Reader<FormEndpoint>,
  { kind, id }: ItemId,
  html: string,
): Promise<CommentRequest> {
  const object = { objectType: kind, objectID: id };
  const byApi = request('commentByApi', { query: object, body: { actioncomment: html } });
  const { commentsBy } = (await reader.site()).dialect;
  if (commentsBy === 'api') return byApi;

  const form = { comment: html, actioncomment: html };
  const params = { kind, id };
  const query = { m: 'action', f: 'comment', t: 'json', ...object } as const;
  // The form opens for any id, so a pending item's placeholder need not be sent.
  const tried = id || 1;
  const byPath = {
    open: request('getCommentForm', { params: { kind, id: tried } }),
    post: request('commentByPath', { params, form }),
  };
  const byQuery = {
    open: request('getIndex', { query: { ...query, objectID: tried } }),
    post: request('commentByQuery', { query, form }),
  };
  const { usesQueries } = await reader.webSettings();
  const usual = usesQueries ? byQuery : byPath;
  const answers: FormAnswer[] = [];
  for (const { open, post } of usesQueries === undefined ? [byPath, byQuery] : [usual]) {
    answers.push(await tryForm(reader, open));
    if (answers.at(-1) === 'opens') return post;
  }
  if (!commentsBy) return byApi;
  if (answers[0] === 'absent') return usual.post;
  throw new GateError('config', note('zentao.formBarred'), 'A comment on another change still works.');
}

type FormAnswer = 'opens' | 'absent' | 'barred';

async function tryForm(reader: Reader<FormEndpoint>, open: ApiRequest<FormEndpoint>): Promise<FormAnswer> {
  const reply = await reader.get(open).catch(unlessUnavailable);
  if (reply && String(documentOf(reply)?.data).includes('"objectType"')) return 'opens';
  // A proxy may pass the form's POST alone.
  return reply && (reply.status >= 404 || documentOf(reply)?.status === 'success') ? 'absent' : 'barred';
}
