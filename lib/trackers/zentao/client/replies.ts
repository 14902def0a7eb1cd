import { isRedirect } from '../../../http/http-client.ts';
import { note as httpNote } from '../../../http/messages.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { ApiRequest, Reply } from '../../../model/request.ts';
import type { Delivery } from '../../../model/sending.ts';
import { note } from '../messages.ts';

type Document = Record<string, unknown>;

/** How 18.10 begins the script that its web forms answer with. */
export const FORM_REPLY = "<html><meta charset='utf-8'/>";
/** A refusal that another document follows is short. */
const LONGEST_REFUSAL = 4000;

/** Any other server error may be one item's own. */
const SITE_IS_AWAY = [429, 502, 503, 504];
/** Where a reply names what its request made. The others repeat the item that was changed. */
const MADE_ID: Record<string, string> = {
  createBug: 'id',
  createTask: 'id',
  createStory: 'id',
  createBuild: 'id',
  createBuildByPath: 'id',
  createCase: 'id',
  uploadFile: 'id',
  attachByApi: 'id',
  commentByApi: 'data',
};

/** Advice to go with a note that asks for a change of settings. */
export const FOR_THE_USER = 'That is for the user to do.';

const textOf = (reply: Reply) => reply.bytes.toString().trim();

function parse(text: string): Document | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A reply's JSON. 22.4 can print a refusal and then carry on with the data: only the first document counts. */
export function documentOf(reply: Reply): Document | undefined {
  const text = textOf(reply);
  const whole = parse(text);
  if (whole) return whole;
  const seams = [...text.slice(0, LONGEST_REFUSAL).matchAll(/\}\s*[{[]/g)];
  const first = seams.map(({ index }) => parse(text.slice(0, index + 1))).find(Boolean);
  return first && { error: complaintIn(first) ?? first.message ?? JSON.stringify(first) };
}

/** What a web page shows. Its reply holds that as JSON within JSON. */
export function pageDataOf(reply: Reply): Document | undefined {
  const data = documentOf(reply)?.data;
  return typeof data === 'string' ? documentOf({ ...reply, bytes: Buffer.from(data) }) : undefined;
}

/** ZenTao's error text, from any of its shapes. */
export function complaintIn(document: Document | undefined): string | undefined {
  const failed = document?.status === 'fail' || document?.result === 'fail';
  const complaint = failed ? (document.message ?? 'fail') : document?.error;
  return complaint ? flatten(complaint).slice(0, 500) : undefined;
}

function flatten(value: unknown): string {
  return typeof value === 'object' && value !== null ? Object.values(value).map(flatten).join(' ') : String(value);
}

/** The data in a reply to a read of `what`. Anything else throws, whatever its status. */
export function jsonOf<T>(reply: Reply, what: Note): T {
  const { status } = reply;
  const document = documentOf(reply);
  const message = complaintIn(document);
  if (document && !message && status < 300) return document as T;
  assertNoOutage(reply, what);
  if (status >= 500) throw new GateError('tracker', note('zentao.unavailable', { what, status }));
  if (!message) throw new GateError('config', note('zentao.notJson', { what, status }), FOR_THE_USER);
  // A missing item and, on 18.10, a forbidden one both give 400.
  const isMissing = (status === 400 || status === 404) && !/priv/.test(message);
  throw isMissing
    ? new GateError('not_found', note('zentao.notFound', { what }))
    : new GateError('denied', note('zentao.denied', { what, message }));
}

export function assertNoOutage({ status }: Reply, what: Note): void {
  if (SITE_IS_AWAY.includes(status)) throw new GateError('network', note('zentao.unavailable', { what, status }));
}

/** For `catch`: undefined in place of something that is missing or not ours to see. */
export function unlessHidden(error: unknown): undefined {
  if (error instanceof GateError && (error.kind === 'not_found' || error.kind === 'denied')) return undefined;
  throw error;
}

/** No route can be had without a sign-in, and each further try could count towards locking the account. */
export class SignInFailure extends GateError {}

/** For `catch` on a route that we can do without: a site may lack it, deny it or answer oddly. An outage is still an error. */
export function unlessUnavailable(error: unknown): undefined {
  const isGeneral = error instanceof SignInFailure;
  if (error instanceof GateError && !isGeneral && error.kind !== 'network' && error.kind !== 'policy') return undefined;
  throw error;
}

/** ZenTao's status codes prove nothing, so whatever it answered itself is read back. */
export function deliveryOf({ endpoint }: ApiRequest, reply: Reply): Delivery {
  const { status } = reply;
  const text = textOf(reply);
  const document = documentOf(reply);
  const isZentao = document || status >= 400 || (!isRedirect(reply) && (text === '' || text.startsWith(FORM_REPLY)));
  if (!isZentao) return { kind: 'unknown', reason: httpNote('http.signInPage', { status }) };
  const message = complaintIn(document) ?? (status >= 400 ? `HTTP ${status}` : undefined);
  const member = MADE_ID[endpoint];
  const id = Number(member && document?.[member]);
  return { kind: 'acknowledged', receipt: { id: id > 0 ? String(id) : undefined, message } };
}
