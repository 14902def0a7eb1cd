import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import { note } from '../messages.ts';

/** What gives a query its structure. Quoted text and escapes are matched only so that they are passed over. */
const LANDMARK = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\\.?|["'()]|(?<![^\s)"'])order\s+by\b/gis;

/** The query, confined to some projects. */
export function confine(jql: string, projects: string[]): string {
  const { condition, order } = partsOfQuery(jql);
  const confinement = `project in (${projects.map((key) => JSON.stringify(key)).join(', ')})`;
  return [confinement, condition.trim() && `AND (${condition})`, order].filter(Boolean).join(' ');
}

/** The condition is safe to put in parentheses: one that could close them is refused. */
export function partsOfQuery(jql: string): { condition: string; order: string } {
  let depth = 0;
  let orderAt = jql.length;
  for (const { 0: token, index } of jql.matchAll(LANDMARK)) {
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (depth < 0) throw malformed(note('jira.jql.strayBracket', { at: index + 1 }));
    if (/^["'\\]$/.test(token)) throw malformed(note('jira.jql.openQuote', { token, at: index + 1 }));
    if (!/^order/i.test(token)) continue;
    if (depth > 0) throw malformed(note('jira.jql.innerOrder'));
    orderAt = Math.min(orderAt, index);
  }
  if (depth > 0) throw malformed(note('jira.jql.openBracket'));
  return { condition: jql.slice(0, orderAt), order: jql.slice(orderAt) };
}

function malformed(fault: Note): GateError {
  return new GateError('input', note('jira.jql.malformed', { fault }));
}
