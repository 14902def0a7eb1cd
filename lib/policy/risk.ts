import { fieldNote, type Note } from '../notes.ts';
import { note } from '../queue/messages.ts';
import type { Change, FieldValue, Risk } from '../queue/operation.ts';

export interface RiskFinding {
  level: Risk;
  reason: Note;
}

const LEVELS: Risk[] = ['low', 'medium', 'high'];
/** Replacing a title or a version name is an ordinary edit; only a longer text can be "cut". */
const LONG_TEXT = 80;

/** The highest of a tool's declared risk and what was found in one call, with the reasons for that level. */
export function assessRisk(declared: Risk, findings: RiskFinding[]): { risk: Risk; riskReasons: Note[] } {
  const risk =
    LEVELS.findLast((level) => level === declared || findings.some((found) => found.level === level)) ?? declared;
  const reasons = findings.filter((found) => found.level === risk).map((found) => found.reason);
  return { risk, riskReasons: reasons.length > 0 ? reasons : [note(`risk.${risk}`)] };
}

export function risksOfChanges(tracker: string, changes: Change[]): RiskFinding[] {
  return changes.flatMap(({ field, label, before, after }): RiskFinding[] => {
    const values = { field: fieldNote(tracker, { field, label }) };
    if (lengthOf(before) > 0 && lengthOf(after) === 0) return [{ level: 'high', reason: note('risk.clears', values) }];
    const cut = typeof before === 'string' && lengthOf(before) >= LONG_TEXT && lengthOf(after) < lengthOf(before) / 2;
    return cut ? [{ level: 'high', reason: note('risk.cuts', values) }] : [];
  });
}

function lengthOf(value: FieldValue): number {
  return typeof value === 'string' ? value.trim().length : (value?.length ?? 0);
}
