import { isRedirect } from '../../../http/http-client.ts';
import { note as httpNote } from '../../../http/messages.ts';
import { GateError } from '../../../model/errors.ts';
import type { Reply } from '../../../model/request.ts';
import { note } from '../messages.ts';
import type { Problem } from './types.ts';

const LONGEST_COMPLAINT = 1500;

/** Undefined when the body is not JSON, whatever its label says. */
export function jsonOf<T>({ bytes }: Reply): T | undefined {
  try {
    return JSON.parse(bytes.toString()) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Jira's own words. They follow the user's language, so they are passed on and never matched. */
export function complaintOf(reply: Reply): string {
  const { errorMessages = [], errors = {}, message = [] } = jsonOf<Problem>(reply) ?? {};
  const byField = Object.entries(errors ?? {}).map(([field, text]) => `${field}: ${text}`);
  const isPlainText = /^[^<{[]/.test(reply.bytes.toString('utf8', 0, 200).trim());
  const words = isPlainText ? reply.bytes.toString() : [errorMessages, byField, message].flat().join(' ');
  return words.trim().slice(0, LONGEST_COMPLAINT) || `HTTP ${reply.status}`;
}

/** Why a read's reply is not the data that was asked for. */
export function failureOf(reply: Reply): GateError {
  const { status } = reply;
  const said = complaintOf(reply);
  if (status === 400) return new GateError('input', note('jira.said', { said }));
  if (status === 404) return new GateError('not_found', note('jira.notFound', { said }));
  if (status === 401 || status === 403) {
    return new GateError('denied', note('jira.forbidden', { said }));
  }
  if ([405, 410, 501].includes(status)) {
    return new GateError('denied', note('jira.notOffered', { said }));
  }
  if (status === 429) {
    return new GateError('network', httpNote('http.throttled'), 'Try again later.');
  }
  if (isRedirect(reply) || (status < 300 && jsonOf(reply) === undefined)) {
    return new GateError(
      'auth',
      httpNote('http.signInPage', { status }),
      'The user should check JIRA_URL, and that the API is reachable with their credentials.',
    );
  }
  return new GateError(status >= 502 && status <= 504 ? 'network' : 'tracker', note('jira.failed', { status, said }));
}

/** Validation names the fields at fault. A post-function's failure does not, and comes after the change. */
export function isValidationError(reply: Reply): boolean {
  const { errorMessages, errors } = jsonOf<Problem>(reply) ?? {};
  return reply.status === 400 && Array.isArray(errorMessages) && Object.keys(errors ?? {}).length > 0;
}

/** Jira's own limiter turns a request away before it is handled. A gateway's may not. */
export function isOwnThrottle({ headers }: Reply): boolean {
  return Boolean(headers['x-ausername'] && headers['x-ratelimit-fillrate']) && headers['x-ratelimit-remaining'] === '0';
}
