import createClient from 'openapi-fetch';
import type { paths } from '../../generated/review/api.ts';
import type { Note } from './types.ts';

const CSRF_KEY = 'csrf';
const COMMAND_KEY = 'command';

/** A reply that is not a success. Anything else that a call throws means that no reply came. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly note?: Note,
  ) {
    super(message);
  }
}

export const api = createClient<paths>();
api.use({
  onRequest: ({ request }) => request.headers.set('x-csrf-token', sessionStorage.getItem(CSRF_KEY) ?? ''),
});

interface Reply<Data> {
  data?: Data;
  error?: { error: string; note?: Note };
  response: Response;
}

export async function dataOf<Data>(call: Reply<Data> | Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await call;
  if (data === undefined) throw new Refusal(response.status, error?.error ?? response.statusText, error?.note);
  return data;
}

export const fetchOperation = (id: string) => dataOf(api.GET('/api/operations/{id}', { params: { path: { id } } }));

/** Takes the link's token out of the address bar and trades it for a session. */
export async function spendLinkToken(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token === null) return;
  history.replaceState(null, '', '/');
  // A spent link does no harm in a tab that has a session. In any other, the first poll says what to do.
  const reply = await api.POST('/api/session', { body: { token } }).catch(() => undefined);
  if (!reply?.data) return;
  sessionStorage.setItem(CSRF_KEY, reply.data.csrf);
  sessionStorage.setItem(COMMAND_KEY, reply.data.command ?? '');
}

/** What opens this queue from a terminal. Only a tab that has had a session knows. */
export const reviewCommand = () => sessionStorage.getItem(COMMAND_KEY);
