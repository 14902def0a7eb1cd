import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { ApiRequest } from '../../../model/request.ts';
import type { Reader } from '../client/reader.ts';
import { type FormEndpoint, tryForms } from '../client/web-forms.ts';
import { chosenItem, type ItemEndpoints, type ItemId } from '../lookup/items.ts';
import type { ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { attaching, withFiles } from './attach.ts';
import { Subject } from './subject.ts';
import { richText } from './text.ts';
import { noInverse } from './undoing.ts';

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
  const files = await attaching(reader, context, subject.holder(), args.files);
  return withFiles(await subject.plan([{ label, request: post, verbs: ['commented'], comment }]), files, 'first');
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

  // A pending item's placeholder need not be sent.
  const { style, answer } = await tryForms(reader, { kind, id: id || 1 });
  if (answer !== 'opens' && !commentsBy) return byApi;
  if (answer === 'barred')
    throw new GateError('config', note('zentao.formBarred'), 'A comment on another change still works.');
  const form = { comment: html, actioncomment: html };
  if (style === 'path') return request('commentByPath', { params: { kind, id }, form });
  return request('commentByQuery', { query: { m: 'action', f: 'comment', t: 'json', ...object }, form });
}
