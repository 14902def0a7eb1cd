import type { SignIn, User, ZentaoState } from './state.ts';

/** One signed-in request. */
export interface Exchange {
  state: ZentaoState;
  user: User;
  signIn: SignIn;
  /** The site's address, as the request spelt it. */
  root: string;
  query: URLSearchParams;
  /** The id in the path. */
  id: number;
  body: Record<string, unknown>;
  /** The body came as a form, not as JSON. */
  isForm?: boolean;
}

export type Handler = (exchange: Exchange) => Response;

export const json = (body: unknown, status = 200): Response => Response.json(body, { status });
export const error = (text: unknown, status = 400): Response => json({ error: text }, status);
export const page = (text: string): Response =>
  new Response(text, { headers: { 'content-type': 'text/html; charset=UTF-8' } });

/** 22.4 prints a refusal and then carries on. */
export function forbidden({ state }: Exchange, data: unknown): Response {
  if (state.isOld) return error('error');
  const documents = [{ status: 'fail', message: '您无权访问该产品' }, data].map((part) => JSON.stringify(part));
  return new Response(documents.join(''), { headers: { 'content-type': 'application/json' } });
}

/** A page past the end repeats the last one. */
export function paged<Row>({ query }: Exchange, rows: Row[], defaultLimit = 20) {
  const limit = Number(query.get('limit')) || defaultLimit;
  const number = Math.max(1, Math.min(Number(query.get('page')), Math.ceil(rows.length / limit)));
  return { page: number, total: rows.length, limit, rows: rows.slice((number - 1) * limit, number * limit) };
}

/** What the database keeps of a text: 18.10's tables have no room for emoji. */
export function stored(state: ZentaoState, sent: unknown = '', field: 'title' | 'steps' | 'comment' = 'title'): string {
  const text = sent ? state.rewrite(String(sent), field) : '';
  return state.isOld ? text.replace(/[\u{10000}-\u{10FFFF}]/gu, '????') : text;
}

/** Like ZenTao's sanitiser, it drops whatever looks like a tag that it does not know. */
export function storedHtml(state: ZentaoState, html: unknown, field: 'steps' | 'comment' = 'comment'): string {
  // PHP takes a lone "0" for nothing.
  return stored(state, html === '0' ? '' : html, field).replace(
    /<(?!\/?(p|br|span|b|strong|ol|ul|li|img|pre|a|h[1-6]|em|s|code|blockquote|hr|table|tbody|tr|th|td)\b)[a-z/][^>]*>?/gi,
    '',
  );
}

/** A form's fields as PHP reads them, after ZenTao's filter against scripts. */
export async function formIn(request: Request): Promise<Exchange['body']> {
  const body: Exchange['body'] = {};
  for (const [key, sent] of await request.formData()) {
    const value = typeof sent === 'string' ? filtered(sent) : sent;
    const list = /^(\w+)\[\d*\]$/.exec(key)?.[1];
    body[list ?? key] = list ? [body[list] ?? [], value].flat() : value;
  }
  return body;
}

function filtered(text: string): string {
  const words = /(<|&lt;)script/i.test(text) ? /javascript:|alert\(|onclick/gi : /javascript:/gi;
  return text.replace(words, (word) => [...word].join(' '));
}

export const missing = ({ state }: Exchange): Response => error(state.isOld ? 'error' : '抱歉，您访问的对象不存在！');

/** API v2's complaint about a body that names something deleted. */
export function goneLinkIn({ state, body }: Exchange): string | undefined {
  const runs = new Map(state.runs.map((run) => [run.id, run]));
  const linked = { Story: state.stories, Task: state.tasks, Case: state.cases, Plan: state.plans, Testtask: runs };
  const gone = Object.entries(linked).find(([kind, items]) => items.get(Number(body[kind.toLowerCase()]))?.deleted);
  return gone && `${gone[0]} does not exist.`;
}

export function guarded(exchange: Exchange, product: number, data: unknown): Response {
  return exchange.state.canSee(product) ? json(data) : forbidden(exchange, data);
}

export function list<Row>(exchange: Exchange, name: string, rows: Row[], view: (row: Row) => unknown, limit?: number) {
  const { rows: shown, ...paging } = paged(exchange, rows, limit);
  return { ...paging, [name]: shown.map(view) };
}

export const newestFirst = <Item extends { id: number; deleted?: boolean }>(items: Map<number, Item>) =>
  [...items.values()].filter(({ deleted }) => !deleted).sort((a, b) => b.id - a.id);

/** A list of what is not a visible product is that of the first visible one. */
export function productShownFor(state: ZentaoState, id: number): number | undefined {
  return state.canSee(id) ? id : state.products.find((product) => state.canSee(product.id))?.id;
}
