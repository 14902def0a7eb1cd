import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import { isRealDate } from '../../shared/time.ts';
import { dateOf } from '../lookup/values.ts';
import { note } from '../messages.ts';

export function checkedDeadline(day: string): string {
  if (isRealDate(day)) return day;
  throw new GateError('input', note('zentao.badDeadline', { day }));
}

/** ZenTao takes a deadline past the sprint without a word, unless the site limits tasks' dates. */
export function lateWarning(deadline: string, sprint: { end?: string | null } | undefined): Note[] {
  const end = dateOf(sprint?.end);
  return end && deadline > end ? [note('zentao.pastSprint', { end })] : [];
}
