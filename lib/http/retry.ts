import type { Reply } from '../model/request.ts';

/** A longer `Retry-After` is reported rather than waited out: MCP clients give up on a call after a minute. */
export const LONGEST_WAIT_MS = 20_000;

export function backoffMs(attempt: number): number {
  return Math.min(200 * 2 ** attempt, LONGEST_WAIT_MS);
}

/** `Retry-After`, which is a number of seconds or a date. */
export function retryAfterMs({ headers }: Reply, now: number): number | undefined {
  const header = headers['retry-after'] ?? '';
  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return waitMs > 0 ? waitMs : undefined;
}
