// Which earlier operations a new one builds on. `earlier` is how they touch one field, in the order that they run.
import type { Touch } from '../../store/schema.ts';

/** Those that make the field's value: the last to set it, and any that change its members afterwards. */
export function leavers<T extends Touch>(earlier: T[]): T[] {
  return sinceLastSet(earlier).filter(({ how }) => how !== 'guard');
}

/** Those that must run before `touch`. Anything further back is reached through them. */
export function parentsOf<T extends Touch>(touch: Touch, earlier: T[]): T[] {
  const clashing = sinceLastSet(earlier).filter((other) => !commute(touch, other));
  const lastOnMember = clashing.findLast(({ how }) => how === 'member');
  return clashing.filter((other) => touch.how !== 'member' || other.how !== 'member' || other === lastOnMember);
}

/** Whether two touches of one field may run in either order, and leave both cards true. */
export function commute(a: Touch, b: Touch): boolean {
  if (a.how === 'member' && b.how === 'member') return a.member !== b.member;
  return a.how === 'guard' && b.how === 'guard';
}

function sinceLastSet<T extends Touch>(touches: T[]): T[] {
  return touches.slice(
    Math.max(
      0,
      touches.findLastIndex(({ how }) => how === 'set'),
    ),
  );
}
