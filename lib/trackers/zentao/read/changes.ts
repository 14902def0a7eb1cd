import { decodeXML } from 'entities/decode';
import type { components } from '../../../../generated/zentao/api.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { dateOf, hanging } from '../lookup/values.ts';

type Change = components['schemas']['FieldChange'];

const RICH_TEXT = ['steps', 'desc', 'spec', 'verify'];
/** The row itself tells who and when. */
const BOOKKEEPING = /^(lastEdited|changed)(By|Date)$|^assignedDate$/;

/** What an edit changed, a field to a line. */
export function changesIn(changes: Change[] = []): string {
  return changes
    .filter(({ field }) => !BOOKKEEPING.test(field))
    .map(described)
    .join('\n');
}

function described({ field, old, new: now }: Change): string {
  if (!RICH_TEXT.includes(field)) {
    const shown = (value: Change['old']) => hanging(decodeXML(dateOf(`${value ?? ''}`) ?? '(empty)'));
    return `${field}: ${shown(old)} → ${shown(now)}`;
  }
  const linesOf = (html: Change['old']) =>
    toMarkdown(html ?? '')
      .split('\n')
      .filter(Boolean);
  const lacking = (lines: string[], others: Set<string>) => lines.filter((line) => !others.has(line));
  const [before, after] = [linesOf(old), linesOf(now)];
  return [
    `${field}:`,
    ...lacking(before, new Set(after)).map((line) => `removed: ${line}`),
    ...lacking(after, new Set(before)).map((line) => `added: ${line}`),
  ].join('\n');
}
