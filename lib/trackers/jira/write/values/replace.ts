import { GateError } from '../../../../model/errors.ts';
import { partsOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { quoted, withinLimit } from '../steps/planned-step.ts';

export interface Replacement {
  find: string;
  with: string;
}

const withLf = (text: string) => text.replaceAll('\r\n', '\n');

export function replacementsIn(given: unknown, field: string): Replacement[] {
  const all = withinLimit([given].flat(), field).map(partsOf);
  const sound = all.flatMap(({ find, with: text, ...others }) =>
    typeof find === 'string' && find !== '' && typeof text === 'string' && Object.keys(others).length === 0
      ? { find, with: text }
      : [],
  );
  if (sound.length > 0 && sound.length === all.length) return sound;
  throw new GateError('input', note('jira.notAReplacement', { field }), 'Write it as [{"find":"old","with":"new"}].');
}

/** Changes the one place that `find` names, whichever line ends either has. Every other byte stays. */
export function replaced(text: string, replacement: Replacement, field: string): string {
  const [plain, find] = [withLf(text), withLf(replacement.find)];
  const start = plain.indexOf(find);
  if (start < 0 || plain.includes(find, start + 1)) {
    // Two that overlap split the text only once.
    const count = start < 0 ? 0 : Math.max(2, plain.split(find).length - 1);
    throw new GateError(
      'input',
      note('jira.notFoundOnce', { field, find: quoted(find), count }),
      count > 0
        ? 'Quote more of the text around it.'
        : 'Quote it exactly, as pending changes and earlier finds leave it.',
    );
  }
  const from = advanced(text, 0, start);
  const inserted = withLf(replacement.with).replaceAll('\n', plain === text ? '\n' : '\r\n');
  return text.slice(0, from) + inserted + text.slice(advanced(text, from, find.length));
}

/** The place `count` characters on, where a CRLF counts as one. */
function advanced(text: string, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0; left--) at += text.startsWith('\r\n', at) ? 2 : 1;
  return at;
}
