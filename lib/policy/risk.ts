import { fieldNote, type Note } from '../model/notes.ts';
import type { Change, Risk } from '../model/operation.ts';
import type { FieldValue } from '../model/value.ts';
import { note } from './messages.ts';

export interface RiskFinding {
  level: Risk;
  reason: Note;
}

export const PASSWORD_RISK: RiskFinding = { level: 'high', reason: note('risk.password') };

const LEVELS: Risk[] = ['low', 'medium', 'high'];
/** Replacing a title or a version name is an ordinary edit; only a longer text can be "cut". */
const LONG_TEXT_BYTES = 80;

/** The highest of a tool's declared risk and what was found in one call, with the reasons for that level. */
export function assessRisk(declared: Risk, findings: RiskFinding[]): { risk: Risk; riskReasons: Note[] } {
  const risk =
    LEVELS.findLast((level) => level === declared || findings.some((found) => found.level === level)) ?? declared;
  const reasons = findings.filter((found) => found.level === risk).map((found) => found.reason);
  const distinct = [...new Map(reasons.map((reason) => [JSON.stringify(reason), reason])).values()];
  return { risk, riskReasons: distinct.length > 0 ? distinct : [note(`risk.${risk}`)] };
}

export function risksOfChanges(tracker: string, changes: Change[]): RiskFinding[] {
  return changes.flatMap(({ field, label, before, after, members }): RiskFinding[] => {
    if (members) return [];
    const values = { field: fieldNote(tracker, { field, label }) };
    if (lengthOf(before) > 0 && lengthOf(after) === 0) return [{ level: 'high', reason: note('risk.clears', values) }];
    const cut =
      typeof before === 'string' && lengthOf(before) >= LONG_TEXT_BYTES && lengthOf(after) < lengthOf(before) / 2;
    return cut ? [{ level: 'high', reason: note('risk.cuts', values) }] : [];
  });
}

/** Text is measured in UTF-8, where a Chinese character counts for about the word that it is. */
function lengthOf(value: FieldValue): number {
  return typeof value === 'string' ? Buffer.byteLength(value.trim()) : (value?.length ?? 0);
}
