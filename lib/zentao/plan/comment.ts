import { request } from '../../../generated/zentao/client.ts';
import type { Inputs } from '../../../generated/zentao/inputs.ts';
import { GateError } from '../../errors.ts';
import type { ApiRequest } from '../../http/api-request.ts';
import type { PlanContext } from '../../tracker.ts';
import { chosenItem, type ItemId } from '../items.ts';
import { webSettings } from '../links.ts';
import { itemNote, note } from '../messages.ts';
import type { Reader } from '../reader.ts';
import { documentOf } from '../replies.ts';
import { toHtml } from './checks.ts';
import { Draft } from './draft.ts';

export async function addComment(reader: Reader, context: PlanContext, args: Inputs['addComment']) {
  const item = chosenItem(args, ['bug', 'task', 'story']);
  const html = toHtml(args.comment);
  if (!html) throw new GateError('input', 'comment is blank.');
  const draft = await Draft.of(reader, context, item);
  await draft.require(undefined, 'action', ['comment']);
  return draft.plan({
    summary: note('zentao.comment', { item: itemNote(item) }),
    request: await commentRequest(reader, item, html),
    verbs: ['commented'],
    comment: args.comment,
  });
}

/** API v1 cannot comment. Newer sites do it in API v2; on older ones the token opens the web form. */
async function commentRequest(reader: Reader, { kind, id }: ItemId, html: string): Promise<ApiRequest> {
  const { usesQueries } = await webSettings(reader);
  const object = { objectType: kind, objectID: id };
  const query = { m: 'action', f: 'comment', t: 'json', ...object } as const;
  const params = { kind, id };
  const opensForm = async () => {
    const form = usesQueries ? request('getIndex', { query }) : request('getCommentForm', { params });
    return String(documentOf(await reader.context.get(form))?.data).includes('"objectType"');
  };
  const { commentsBy } = (await reader.site()).dialect;
  if (!(commentsBy ? commentsBy === 'form' : await reader.remember('opensForm', opensForm))) {
    return request('commentByApi', { query: object, body: { actioncomment: html } });
  }
  const form = { comment: html, actioncomment: html };
  return usesQueries ? request('commentByQuery', { query, form }) : request('commentByPath', { params, form });
}
