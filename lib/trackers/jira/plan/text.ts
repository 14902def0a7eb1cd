import { limits, megabytes } from '../../../model/limits.ts';
import type { Note } from '../../../model/notes.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { assertSoundText } from '../../../policy/text.ts';
import { note } from '../messages.ts';
import { refusal } from './parts.ts';

export type Format = 'wiki' | 'markdown' | undefined;

/** Only administrators can read the real setting, so a longer text gets a warning. */
const USUAL_TEXT_LIMIT = 32_767;

export async function asWiki(text: string, format: Format): Promise<string> {
  return format === 'markdown' ? (await import('./markdown.ts')).markdownToWiki(text) : text;
}

export function lengthWarnings(text: unknown): Note[] {
  const length = typeof text === 'string' ? text.length : 0;
  return length > USUAL_TEXT_LIMIT ? [note('jira.longText', { length, limit: USUAL_TEXT_LIMIT })] : [];
}

export async function readTextFile(path: string, context: PlanContext): Promise<string> {
  const { file, bytes } = await context.readFile(path);
  if (file.size > limits.textBytes)
    throw refusal(`${path} is over the limit of ${megabytes(limits.textBytes)} a text. Attach it instead.`);
  if (file.mediaType !== 'text/plain') {
    throw refusal(
      `${path} is not UTF-8 text: it may be UTF-16, GBK or another encoding, or not text. Save it as UTF-8.`,
    );
  }
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n').trimEnd();
  assertSoundText({ [path]: text }, 'write');
  return text;
}
