import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import type { ApiRequest } from '../../../model/request.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { chosenItem, type ItemId } from '../items.ts';
import { itemNote, note } from '../messages.ts';
import type { Reader } from '../reader.ts';
import { documentOf, unlessUnavailable } from '../replies.ts';
import { webSettings } from '../web-settings.ts';
import { toHtml } from './checks.ts';
import { Draft } from './draft.ts';

export async function addComment(reader: Reader, context: PlanContext, args: Inputs['addComment']) {
  const item = chosenItem(args, ['bug', 'task', 'story']);
  const html = toHtml(args.comment);
  if (!html) throw englishOnly('input', 'comment is blank.');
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
  const object = { objectType: kind, objectID: id };
  const byApi = request('commentByApi', { query: object, body: { actioncomment: html } });
  const { commentsBy } = (await reader.site()).dialect;
  if (commentsBy === 'api') return byApi;

  const form = { comment: html, actioncomment: html };
  const params = { kind, id };
  const query = { m: 'action', f: 'comment', t: 'json', ...object } as const;
  const byPath = { open: request('getCommentForm', { params }), post: request('commentByPath', { params, form }) };
  const byQuery = { open: request('getIndex', { query }), post: request('commentByQuery', { query, form }) };
  const { usesQueries } = await webSettings(reader);
  const usual = usesQueries ? byQuery : byPath;
  const answers: FormAnswer[] = [];
  for (const { open, post } of usesQueries === undefined ? [byPath, byQuery] : [usual]) {
    answers.push(await tryForm(reader, open));
    if (answers.at(-1) === 'opens') return post;
  }
  if (!commentsBy) return byApi;
  if (answers[0] === 'absent') return usual.post;
  throw englishOnly(
    'config',
    'This ZenTao takes plain comments only through its web pages, and something such as single sign-on keeps the ' +
      'token from them. Its administrator can let it through. A comment on another change still works.',
  );
}

type FormAnswer = 'opens' | 'absent' | 'barred';

async function tryForm(reader: Reader, open: ApiRequest): Promise<FormAnswer> {
  const reply = await reader.context.get(open).catch(unlessUnavailable);
  if (reply && String(documentOf(reply)?.data).includes('"objectType"')) return 'opens';
  // A proxy may pass the form's POST alone.
  return reply && (reply.status >= 404 || documentOf(reply)?.status === 'success') ? 'absent' : 'barred';
}
