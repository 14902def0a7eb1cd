import { createHash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** An operation is stored as this same JSON, so parsing and hashing it again gives the same digest. */
export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(value));
}
