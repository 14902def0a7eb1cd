import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import { megabytes } from '../../lib/model/limits.ts';

export const LONGEST_MESSAGE_BYTES = 10 * 2 ** 20;
const LONGEST_OUTLINE_BYTES = 1024;

const [QUOTE, BACKSLASH] = Buffer.from('"\\');
const OPENERS = [...Buffer.from('{[')];
const CLOSERS = [...Buffer.from('}]')];

/** Gathers one message. Of one that is too long it keeps only enough to answer it, which the SDK cannot do. */
export class MessageBuffer {
  readonly #chunks: Uint8Array[] = [];
  #size = 0;
  #outline: Outline | undefined;

  add(chunk: Uint8Array): void {
    this.#size += chunk.length;
    this.#chunks.push(chunk);
    if (this.#size <= LONGEST_MESSAGE_BYTES) return;
    this.#outline ??= new Outline();
    for (const part of this.#chunks.splice(0)) this.#outline.add(part);
  }

  /** The message, or the reply that refuses it. */
  finish(): { bytes: Buffer } | { refusal: Refusal } {
    return this.#outline ? { refusal: refusalOf(this.#outline.read()) } : { bytes: Buffer.concat(this.#chunks) };
  }
}

type Refusal = ReturnType<typeof refusalOf>;

function refusalOf({ id, method }: { id?: unknown; method?: unknown }) {
  const message =
    `This message is over ${megabytes(LONGEST_MESSAGE_BYTES)}, so nothing was done. ` +
    'Send less text, or save it to a file and attach that by its path.';
  const envelope = { jsonrpc: '2.0', id: typeof id === 'string' || typeof id === 'number' ? id : null };
  if (method !== 'tools/call' || envelope.id === null) {
    return { ...envelope, error: { code: ErrorCode.InvalidRequest, message } };
  }
  // As a tool's own failure, which is what a client shows to the model.
  const text = JSON.stringify({ error: message, kind: 'input' });
  return { ...envelope, result: { content: [{ type: 'text', text }], isError: true } };
}

/** JSON with all that is nested left out: `{"method":"x","params":{},"id":1}`. The id may come first or last. */
class Outline {
  readonly #kept: number[] = [];
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  add(chunk: Uint8Array): void {
    for (const byte of chunk) {
      const depthBefore = this.#depth;
      if (this.#isEscaped) this.#isEscaped = false;
      else if (byte === QUOTE) this.#isInString = !this.#isInString;
      else if (this.#isInString) this.#isEscaped = byte === BACKSLASH;
      else if (OPENERS.includes(byte)) this.#depth++;
      else if (CLOSERS.includes(byte)) this.#depth--;
      if (Math.min(depthBefore, this.#depth) <= 1 && this.#kept.length < LONGEST_OUTLINE_BYTES) this.#kept.push(byte);
    }
  }

  read(): object {
    try {
      return JSON.parse(Buffer.from(this.#kept).toString()) ?? {};
    } catch {
      return {};
    }
  }
}
