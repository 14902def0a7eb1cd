import { setTimeout as sleep } from 'node:timers/promises';

export interface Fault {
  /** Before or after the stand-in has handled the request. */
  when: 'before' | 'after';
  /** `reset` and `hang` need a real socket: see `serveOnLoopback`. A body that is no text is sent as JSON. */
  reply: 'reset' | 'hang' | 'signInPage' | (ResponseInit & { body?: string | object });
  /** With `before`: the request is handled after all, so many ms after the client gave up, or when this resolves. */
  landsAfter?: number | Promise<unknown>;
}

const SIGN_IN_PAGE =
  '<!DOCTYPE html><html><head><title>Sign in</title></head><body><form action="/sso"></form></body></html>';

export async function spoil({ reply }: Fault, clientLeft: AbortSignal): Promise<Response> {
  if (typeof reply === 'object') {
    const { body, ...init } = reply;
    return typeof body === 'object' ? Response.json(body, init) : new Response(body, init);
  }
  if (reply === 'signInPage') return new Response(SIGN_IN_PAGE, { headers: { 'content-type': 'text/html' } });
  if (reply === 'hang') await sleep(60_000, undefined, { signal: clientLeft, ref: false }).catch(() => {});
  return Response.error();
}
