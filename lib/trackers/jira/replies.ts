import { isRedirect } from '../../http/http-client.ts';
import { note as httpNote } from '../../http/messages.ts';
import { englishOnly, type GateError } from '../../model/errors.ts';
import type { Reply } from '../../model/request.ts';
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
  return words.trim().slice(0, LONGEST_COMPLAINT) || `status ${reply.status}`;
}

/** Why a read's reply is not the data that was asked for. */
export function failureOf(reply: Reply): GateError {
  const { status } = reply;
  const said = `Jira said: ${complaintOf(reply)}`;
  if (status === 400) return englishOnly('input', said);
  if (status === 404) return englishOnly('not_found', `Not found, or hidden from this account. ${said}`);
  if (status === 401 || status === 403) {
    return englishOnly('denied', `This account may not do that; a Jira administrator can allow it. ${said}`);
  }
  if ([405, 410, 501].includes(status)) {
    return englishOnly(
      'denied',
      `Jira, or a proxy before it, does not offer that. Its administrator can say why. ${said}`,
    );
  }
  if (status === 429) {
    return englishOnly('tracker', 'Jira is limiting requests (429). Try again later.', httpNote('http.throttled'));
  }
  if (isRedirect(reply) || (status < 300 && jsonOf(reply) === undefined)) {
    return englishOnly(
      'auth',
      `A web page answered instead of Jira's API (status ${status}), as single sign-on does. The user should check ` +
        'JIRA_URL, and that the API is reachable with their credentials.',
      httpNote('http.signInPage', { status }),
    );
  }
  return englishOnly(
    'tracker',
    `Jira failed with status ${status}. Try again later, or tell its administrator. ${said}`,
  );
}
