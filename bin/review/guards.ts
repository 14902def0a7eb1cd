import { getCookie, type H3Event, HTTPError, readBody, setCookie } from 'h3/node';
import { inputs } from '../../generated/review/inputs.ts';
import type { Sessions } from './sessions.ts';
import { isOtherUsers } from './socket-owner.ts';

export const SECURITY_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
};

const socketOf = (event: H3Event) => event.runtime?.node?.req.socket;
const cookieName = (event: H3Event) => `ticketgate_${socketOf(event)?.localPort}`;

/** Stops other sites, and names that were pointed at 127.0.0.1 to get round the browser's own rules. */
export function checkHostAndOrigin(event: H3Event): void {
  const host = `127.0.0.1:${socketOf(event)?.localPort}`;
  const origin = event.req.headers.get('origin');
  if (event.req.headers.get('host') !== host || (origin !== null && origin !== `http://${host}`)) {
    throw new HTTPError(`The review page answers only to itself, at http://${host}.`, { status: 403 });
  }
}

export function checkSession(event: H3Event, sessions: Sessions): void {
  const verdict = sessions.check(
    getCookie(event, cookieName(event)),
    event.req.headers.get('x-csrf-token') ?? undefined,
  );
  if (verdict === 'no session') throw new HTTPError('There is no session. Open a new link.', { status: 401 });
  if (verdict === 'wrong csrf')
    throw new HTTPError('X-CSRF-Token is missing or wrong. Open a new link.', { status: 403 });
}

export async function openSession(event: H3Event, sessions: Sessions): Promise<{ csrf: string }> {
  const { remotePort = 0, localPort = 0 } = socketOf(event) ?? {};
  if (await isOtherUsers(remotePort, localPort))
    throw new HTTPError('This link belongs to another user.', { status: 403 });
  const { token } = inputs.SessionRequest.parse(await readBody(event));
  const session = sessions.open(token, getCookie(event, cookieName(event)));
  if (!session) throw new HTTPError('This link was used or has expired. Open a new one.', { status: 401 });
  setCookie(event, cookieName(event), session.id, { httpOnly: true, sameSite: 'strict', path: '/' });
  return { csrf: session.csrf };
}
