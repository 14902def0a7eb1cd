import { GateError } from '../model/errors.ts';
import type { Scope } from '../model/tracker.ts';
import { note } from './messages.ts';

export function scopeOf(setting: string, given: (string | number)[] | undefined): Scope {
  const spelt = (member: string | number) => String(member).toUpperCase();
  const members = given?.map(spelt);
  const includes: Scope['includes'] = (member) => !members || (member !== undefined && members.includes(spelt(member)));
  return {
    setting,
    members,
    includes,
    assert(member, what) {
      if (includes(member)) return;
      const reason = note('policy.outOfScope', { what, setting, allowed: members ?? [] });
      throw new GateError('policy', reason, 'Only the user can widen that.');
    },
  };
}
