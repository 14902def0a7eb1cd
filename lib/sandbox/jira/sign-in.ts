import { type Call, isAtLeast } from './route.ts';
import type { User } from './state.ts';

const CAPTCHA_AFTER = 3;

/** The caller, or the reply that turns them away. A bad token is not turned away: it is served as anonymous. */
export function signIn(db: Call['db'], request: Request): User | Response | undefined {
  const [scheme, credential = ''] = request.headers.get('authorization')?.split(' ') ?? [];
  if (scheme === 'Bearer' && isAtLeast(db.version, 8, 14)) return db.users.find(({ token }) => token === credential);
  if (scheme !== 'Basic') return undefined;
  if (isAtLeast(db.version, 11)) {
    return Response.json({ message: 'Basic Authentication has been disabled on this instance.' }, { status: 403 });
  }
  const [login, ...password] = Buffer.from(credential, 'base64').toString().split(':');
  const user = db.user(login);
  if (user && user.failedSignIns >= CAPTCHA_AFTER) {
    return failure(403, 'AUTHENTICATION_DENIED', { 'x-authentication-denied-reason': 'CAPTCHA_CHALLENGE' });
  }
  const isRight = user?.password === password.join(':');
  if (user) user.failedSignIns = isRight ? 0 : user.failedSignIns + 1;
  return isRight ? user : failure(401, 'AUTHENTICATED_FAILED');
}

/** Someone who is not signed in is mostly told that there is nothing to see. */
export function answerAnonymous(path: string): Response {
  if (path.endsWith('/2/search')) return Response.json({ startAt: 0, maxResults: 50, total: 0, issues: [] });
  if (/\/2\/(project|field)$/.test(path)) return Response.json([]);
  if (path.startsWith('/secure/')) return new Response(null, { status: 302, headers: { location: '/login.jsp' } });
  const [status, message] = path.includes('/issue/') ? [404, 'Issue Does Not Exist'] : [401, 'You are not signed in.'];
  return Response.json({ errorMessages: [message], errors: {} }, { status });
}

function failure(status: number, reason: string, headers: Record<string, string> = {}): Response {
  const page = `<html><head><title>Error (${status})</title></head><body>Basic Authentication Failure - Reason : ${reason}</body></html>`;
  return new Response(page, {
    status,
    headers: { 'content-type': 'text/html', 'x-seraph-loginreason': reason, ...headers },
  });
}
