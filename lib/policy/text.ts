import { GateError } from '../model/errors.ts';
import { limits, megabytes } from '../model/limits.ts';
import { note } from './messages.ts';

/** Opens the mark that ends a text which one of our replies cut short. */
export const CUT_MARK = '[…cut by ticketgate:';

const DEEPEST = 20;

/** Refuses text that is too long or broken and, for a write, text that one of our own replies cut short. */
export function assertSoundText(value: unknown, access: 'read' | 'write', path: string[] = []): void {
  const name = path.slice(0, 3).join('.');
  if (path.length > DEEPEST) throw new GateError('input', note('policy.tooDeep', { name, levels: DEEPEST }));
  if (typeof value === 'object' && value !== null) {
    for (const [key, member] of Object.entries(value)) assertSoundText(member, access, [...path, key]);
  }
  if (typeof value !== 'string') return;
  if (Buffer.byteLength(value) > limits.textBytes) {
    const limit = megabytes(limits.textBytes);
    throw new GateError('input', note('policy.textTooLong', { name, limit }), 'Attach it as a file.');
  }
  if (/\p{Surrogate}/u.test(value)) throw new GateError('input', note('policy.brokenText', { name }));
  if (access === 'write' && value.includes(CUT_MARK)) {
    throw new GateError('input', note('policy.cutText', { name }), 'Read all of it first.');
  }
}
