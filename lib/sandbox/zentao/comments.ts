import { type Exchange, error, json, page, storedHtml } from './exchange.ts';

function addComment({ state, user }: Exchange, kind: string, id: number, comment: unknown): number | undefined {
  const item = state.item(kind, id);
  if (!item || !comment) return undefined;
  return state.record(item, { actor: user.account, action: 'commented', comment: storedHtml(state, comment) }).id;
}

export function commentByApi(exchange: Exchange): Response {
  const { state, query, body, user } = exchange;
  if (state.isBefore('22')) return error('not found', 404);
  if (!user.privileges.includes('action-comment')) return error('Access not allowed', 403);
  const data = addComment(exchange, `${query.get('objectType')}`, Number(query.get('objectID')), body.actioncomment);
  return json({ status: 'success', data });
}

/** The web form. It says success even when, for want of a Referer, it has stored nothing. */
export function commentForm(exchange: Exchange, kind: string): Response {
  const { state, id, body } = exchange;
  const script = "<html><meta charset='utf-8'/><script>parent.location.reload(true);</script>\n";
  const form = JSON.stringify({ status: 'success', data: JSON.stringify({ objectType: kind, objectID: `${id}` }) });
  addComment(exchange, kind, id, body.comment);
  // There was no page yet.
  if (state.isBefore('18.10')) return page(script);
  return page(body.comment === undefined ? form : script + form);
}
