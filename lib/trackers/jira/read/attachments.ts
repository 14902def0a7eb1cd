import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import { limits, megabytes } from '../../../model/limits.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { choicesText } from '../../shared/choices.ts';
import { clip, table } from '../../shared/reply.ts';
import { CUTS } from '../cuts.ts';
import { newestFirst, type Reader } from '../reader.ts';
import type { Attachment } from '../types.ts';
import { personOf } from '../values.ts';
import { minuteOf } from './cells.ts';

export async function queryAttachments(args: Inputs['jira_query_attachments'], reader: Reader): Promise<ToolOutput> {
  const { attachment_id: wanted, offset = 0 } = args;
  const { key, fields } = await reader.issue(args.issue_key, ['attachment']);
  const files = newestFirst(fields.attachment ?? [], 'created');
  if (wanted === undefined)
    return { data: table(attachmentRows(files).slice(offset), { total: files.length, offset }) };

  // Ids are site-wide, so only the issue's own list shows that a file is in scope.
  const file = files.find(({ id, filename }) => id === wanted.trim().replace(/^#/, '') || filename === wanted);
  if (!file) {
    const known = files.map(({ id, filename }) => `${id} (${filename})`);
    throw englishOnly('not_found', `${key} has no attachment ${wanted}. ${choicesText(wanted, known)}`);
  }
  const unviewable = (why: string) =>
    englishOnly('input', `${file.filename} ${why}. The user can open it at ${reader.urlOf(key)}.`);
  if (file.size > limits.fileBytes) throw unviewable(`is over the limit of ${megabytes(limits.fileBytes)} a file`);

  const [bytes, { mediaTypeOf }] = await Promise.all([reader.download(file), import('../../shared/media-type.ts')]);
  const mimeType = mediaTypeOf(bytes);
  const about = { id: file.id, filename: file.filename, size: file.size };
  if (mimeType === 'text/plain') {
    return {
      data: { ...about, text: clip(new TextDecoder().decode(bytes), CUTS.page, (next) => `offset ${next}`, offset) },
    };
  }
  if (!mimeType.startsWith('image/')) throw unviewable('is neither an image nor UTF-8 text');
  if (file.size > limits.imageBytes) throw unviewable(`is over the limit of ${megabytes(limits.imageBytes)} an image`);
  return { data: about, images: [{ mimeType, bytes }] };
}

export function attachmentRows(files: Attachment[] = []) {
  return newestFirst(files, 'created').map(({ id, filename, size, author, created }) => ({
    id,
    filename,
    size,
    author: personOf(author),
    created: minuteOf(created),
  }));
}
