import { GateError } from '../../../../model/errors.ts';
import { limits, megabytes } from '../../../../model/limits.ts';
import type { Note } from '../../../../model/notes.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import { assertSoundText } from '../../../../policy/text.ts';
import { note } from '../../messages.ts';

export type Format = 'wiki' | 'markdown' | undefined;

/** Only administrators can read the real setting, so a longer text gets a warning. */
const USUAL_TEXT_LIMIT = 32_767;

const LONGEST_EXCERPT = 200;

/** Enough of a stored text for a result to show. */
export function excerpt(text = ''): string {
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT).replace(/\p{Surrogate}$/u, '')}…` : text;
}

export async function asWiki(text: string, format: Format): Promise<string> {
  return format === 'markdown' ? (await import('./markdown/index.ts')).markdownToWiki(text) : text;
}

/** For a part of a text, with the space around it kept. */
export async function asWikiPart(text: string, format: Format): Promise<string> {
  const core = text.trim();
  const wiki = core && (await asWiki(core, format));
  return text.replace(core, () => wiki);
}

export function lengthWarnings(text: unknown): Note[] {
  const length = typeof text === 'string' ? text.length : 0;
  return length > USUAL_TEXT_LIMIT ? [note('jira.longText', { length, limit: USUAL_TEXT_LIMIT })] : [];
}

export async function readTextFile(path: string, context: PlanContext): Promise<string> {
  const { file, bytes } = await context.readFile(path);
  if (file.size > limits.textBytes)
    throw new GateError(
      'input',
      note('jira.textFileTooLarge', { path, limit: megabytes(limits.textBytes) }),
      'Attach it instead.',
    );
  if (file.mediaType !== 'text/plain') {
    throw new GateError('input', note('jira.notUtf8', { path }), 'Save it as UTF-8.');
  }
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n').trimEnd();
  assertSoundText({ [path]: text }, 'write');
  return text;
}
