// Before version 22 a token opens web pages too, and their forms do what API v1 cannot.
import { request } from '../../../../generated/zentao/client.ts';
import { GateError } from '../../../model/errors.ts';
import type { ApiRequest, Reply } from '../../../model/request.ts';
import type { ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Reader } from './reader.ts';
import { documentOf, FOR_THE_USER, FORM_REPLY, unlessUnavailable } from './replies.ts';

export type FormEndpoint = 'getCommentForm' | 'getIndex';

/** Addresses are `bug-edit-1.json`, or `?m=bug&f=edit`. */
export type AddressStyle = 'path' | 'query';

/** `absent`: the form did not open, but a proxy may pass its POST alone. */
type FormAnswer = 'opens' | 'absent' | 'barred';

/** Tries the comment form, which opens for any id. */
export async function tryForms(
  reader: Reader<FormEndpoint>,
  { kind, id }: { kind: ItemKind; id: number } = { kind: 'bug', id: 1 },
): Promise<{ style: AddressStyle; answer: FormAnswer }> {
  const pages = {
    path: request('getCommentForm', { params: { kind, id } }),
    query: request('getIndex', { query: { m: 'action', f: 'comment', t: 'json', objectType: kind, objectID: id } }),
  };
  const attempt = async (style: AddressStyle) => {
    return { style, answer: answerIn(await reader.get(pages[style]).catch(unlessUnavailable)) };
  };
  const { usesQueries } = await reader.webSettings();
  const usual = await attempt(usesQueries ? 'query' : 'path');
  if (usual.answer === 'opens' || usesQueries !== undefined) return usual;
  const other = await attempt('query');
  return other.answer === 'opens' ? other : usual;
}

/** How the site spells its forms' addresses. Refuses where they would not take what is sent. */
export async function requireForms(reader: Reader<FormEndpoint>): Promise<AddressStyle> {
  const { style, answer } = await tryForms(reader);
  if (answer === 'barred') throw new GateError('config', note('zentao.formsBarred'), FOR_THE_USER);
  return style;
}

function answerIn(reply: Reply | undefined): FormAnswer {
  if (!reply) return 'barred';
  const [text, document] = [reply.bytes.toString().trim(), documentOf(reply)];
  const data = String(document?.data);
  // 17.8 sends every page to this one, drops what was posted, and says success.
  if (data.includes('"preferenceSetted"')) throw new GateError('config', note('zentao.noPreferences'), FOR_THE_USER);
  // Before 18.10 there is no page, only the script that ends a comment.
  if (data.includes('"objectType"') || (text.startsWith(FORM_REPLY) && /location\.reload|alert\(/.test(text)))
    return 'opens';
  return reply.status >= 404 || document?.status === 'success' ? 'absent' : 'barred';
}

/** Values as PHP reads them from a form. An empty list is one empty member, since a missing one may mean "keep". */
export function formOf(values: object): Record<string, string> {
  const fields = Object.entries(values).flatMap(([name, value]): string[][] => {
    if (!Array.isArray(value)) return value === undefined ? [] : [[name, String(value)]];
    return (value.length > 0 ? value : ['']).map((member, index) => [`${name}[${index}]`, String(member)]);
  });
  return Object.fromEntries(fields);
}

/** The same request with its JSON body as a form. */
export function asForm<Id extends string>({ body, ...rest }: ApiRequest<Id>): ApiRequest<Id> {
  return { ...rest, form: formOf(body ?? {}) };
}

const PHP_WORDS = /eval|exec|passthru|proc_open|system|\$\$|include|require|assert/i;

/** Whether ZenTao's filter for forms may space out or widen words of this text. JSON does not pass through it. */
export function isFiltered(text: string): boolean {
  return /javascript\s*:|(<|&lt;)(script|iframe)/i.test(text) || (/(<|&lt;)\?/.test(text) && PHP_WORDS.test(text));
}
