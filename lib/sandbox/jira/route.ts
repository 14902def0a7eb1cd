import type { JiraDatabase } from './database.ts';
import { Rejection, type User } from './state.ts';
import type { Views } from './views.ts';

export interface Call {
  db: JiraDatabase & { version: string };
  views: Views;
  user: User;
  request: Request;
  query: URLSearchParams;
}

/** By method and path, where `*` is one segment that the handler is given. Plain data is answered as JSON. */
export type Routes = Record<string, (call: Call, ...segments: string[]) => unknown>;

export function isAtLeast(version: string, major: number, minor = 0): boolean {
  const [ownMajor = 0, ownMinor = 0] = version.split('.').map(Number);
  return ownMajor > major || (ownMajor === major && ownMinor >= minor);
}

/** The part of a list that a request's `startAt` and `maxResults` ask for. */
export function pageOf<T>(items: T[], query: URLSearchParams, cap: number, usual = 50) {
  const startAt = Number(query.get('startAt') ?? 0);
  const maxResults = Math.min(Number(query.get('maxResults') ?? usual), cap);
  const values = items.slice(startAt, startAt + maxResults);
  return { startAt, maxResults, total: items.length, isLast: startAt + values.length >= items.length, values };
}

export const listed = ({ query }: Call, name: string) => query.getAll(name).flatMap((value) => value.split(','));

export const bodyOf = <Body>({ request }: Call) => request.json() as Promise<Body>;
export const created = (body: unknown): Response => Response.json(body, { status: 201 });
/** Jira labels its empty successes as HTML. */
export const empty = (status = 204): Response =>
  new Response(null, { status, headers: { 'content-type': 'text/html;charset=UTF-8' } });

export function demand({ user }: Call, permission: string, status: number): void {
  if (user.lacks.includes(permission)) throw new Rejection(status, `You do not have the permission ${permission}.`);
}
