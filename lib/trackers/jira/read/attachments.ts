import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { choices } from '../../shared/choices.ts';
import { clip, table } from '../../shared/reply.ts';
import { viewFile } from '../../shared/view-file.ts';
import { newestFirst, type ReaderOf } from '../client/reader.ts';
import type { Attachment } from '../client/types.ts';
import { personOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { minuteOf } from './cells.ts';
import { CUTS } from './cuts.ts';

export async function queryAttachments(
  args: Inputs['jira_query_attachments'],
  reader: ReaderOf<'jira_query_attachments'>,
): Promise<ToolOutput> {
  const { attachment_id: wanted, offset = 0 } = args;
  const { id: issueId, key, fields } = await reader.issue(args.issue_key, ['attachment']);
  const about = { kind: 'issue', id: issueId };
  const files = newestFirst(fields.attachment ?? [], 'created');
  if (wanted === undefined)
    return { data: table(attachmentRows(files).slice(offset), { total: files.length, offset }), about };

  // Ids are site-wide, so only the issue's own list shows that a file is in scope.
  const file = files.find(({ id, filename }) => id === wanted.trim().replace(/^#/, '') || filename === wanted);
  if (!file) {
    const known = files.map(({ id, filename }) => `${id} (${filename})`);
    throw new GateError(
      'not_found',
      note('jira.noAttachment', { issue: key, name: wanted, choices: choices(wanted, known) }),
    );
  }
  const { id, filename, size } = file;
  const source = { name: filename, size, place: reader.urlOf(key), download: () => reader.download(file) };
  const { text, encoding, images } = await viewFile(source, args.encoding);
  return {
    data: { id, filename, size, encoding, text: text && clip(text, CUTS.page, (next) => `offset ${next}`, offset) },
    images,
  };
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
