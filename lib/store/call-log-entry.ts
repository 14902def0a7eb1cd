import { createHash } from 'node:crypto';
import { messageOf } from '../model/errors.ts';
import type { Secrets } from '../policy/secrets.ts';
import type { EndedCall } from './call-log.ts';
import type { CallRow, ImageRow } from './call-log-file.ts';

const SECRET_NAME = /^\W*(pass|pwd|token|secret)\w*\W*$|(password|token|secret)$/i;

type Block = { type: 'text'; text: string } | { type: 'image'; mimeType: string; data: string };

/** A call as it is stored: its secrets masked, and its images apart. */
export function entryOf(call: EndedCall, secrets: Secrets): { row: CallRow; images: ImageRow[] } {
  const { response, images } = storedResponse(call.response, secrets);
  const row: CallRow = {
    at: new Date(call.startedAt).toISOString(),
    kind: call.kind,
    name: secrets.maskForLog(call.name),
    client: call.client === undefined ? null : secrets.maskForLog(call.client),
    duration_ms: call.endedAt - call.startedAt,
    is_error: call.isError ? 1 : 0,
    request: requestJson(call.request, secrets),
    response,
  };
  return { row, images };
}

/** One call that cannot be written down must not cost its batch the others. */
function requestJson(request: unknown, secrets: Secrets): string {
  try {
    return maskJson(JSON.stringify(request ?? {}, hideCredentials), secrets);
  } catch (error) {
    return JSON.stringify({ unrecordable: secrets.maskForLog(messageOf(error)) });
  }
}

function storedResponse(response: unknown, secrets: Secrets): { response: string; images: ImageRow[] } {
  if (!isToolResult(response)) return { response: maskJson(JSON.stringify(response), secrets), images: [] };
  const images: ImageRow[] = [];
  const content = response.content.map((block) => {
    if (block.type === 'text') return { ...block, text: maskJson(block.text, secrets) };
    const bytes = Buffer.from(block.data, 'base64');
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    images.push({ sha256, bytes });
    return { type: block.type, mimeType: block.mimeType, sha256 };
  });
  return { response: JSON.stringify({ ...response, content }), images };
}

function isToolResult(response: unknown): response is { content: Block[] } {
  return typeof response === 'object' && response !== null && 'content' in response;
}

/** Value by value, since a password such as `123456` or `":` may also spell a number or part of the syntax. */
function maskJson(json: string, secrets: Secrets): string {
  if (!secrets.appearIn(json) && !secrets.holdsShortPassword(json)) return json;
  const masked = (_name: string, value: unknown) => {
    if (typeof value === 'string' || typeof value === 'number') {
      const text = secrets.maskForLog(String(value));
      return text === String(value) ? value : text;
    }
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [secrets.maskForLog(name), member]));
  };
  try {
    return JSON.stringify(JSON.parse(json, masked));
  } catch {
    // A reply's text need not be JSON.
    return secrets.maskForLog(json);
  }
}

/** By name, because a mistyped password cannot be found by its value. */
function hideCredentials(name: string, value: unknown): unknown {
  if (SECRET_NAME.test(name)) return '[secret]';
  return /url/i.test(name) && typeof value === 'string' ? withoutLogin(value) : value;
}

/** Hides up to the last `@`, since a password may hold any character. */
function withoutLogin(address: string): string {
  const [colon, at] = [address.indexOf(':'), address.lastIndexOf('@')];
  if (colon < 0 || at < colon) return address;
  return `${address.slice(0, address.lastIndexOf('/', colon) + 1)}[secret]${address.slice(at)}`;
}
