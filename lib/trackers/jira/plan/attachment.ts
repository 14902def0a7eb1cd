import { basename } from 'node:path';
import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import { megabytes } from '../../../model/limits.ts';
import type { FrozenFile } from '../../../model/operation.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { note } from '../messages.ts';
import { ifOffered, type Reader } from '../reader.ts';
import { addition, assemble, type Handle, type JiraPlan, keyAt, type Part, quoted, refusal } from './parts.ts';
import { loadPermitted } from './subject.ts';

/** These do not survive a multipart header. */
export const UNSAFE_IN_NAME = /[\\/"\p{Cc}]/gu;

export async function planAttachment(
  args: Inputs['jira_attachment_add_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  // macOS spells accented file names in pieces.
  const name = (args.file_name ?? basename(args.file_path)).trim().normalize();
  if (!name || name.match(UNSAFE_IN_NAME)) {
    throw refusal(
      `${quoted(name)} cannot be a file name in Jira. Give a file_name without slashes, quotes or control characters.`,
    );
  }
  const { file } = await context.readFile(args.file_path, name);
  const [{ issue, target, notes }] = await Promise.all([
    loadPermitted(args.issue_key, 'CREATE_ATTACHMENTS', ['attachment'], reader, context),
    assertUploadable(name, file.size, reader),
  ]);
  if (issue.fields.attachment?.some(({ filename }) => filename === name))
    notes.push(note('jira.sameFileName', { name }));
  const part = attachmentPart('attachment', issue, file);
  return { target, summary: part.step.label, ...assemble([part], context, notes) };
}

/** Jira answers an oversize upload with a bare 404, so it is worth asking first. */
export async function assertUploadable(name: string, size: number, reader: Reader): Promise<void> {
  const { enabled, uploadLimit = size } = (await ifOffered(reader.cached('getAttachmentRules', {}))) ?? {};
  if (enabled === false)
    throw englishOnly('denied', 'Attachments are switched off. A Jira administrator can allow them.');
  if (size > uploadLimit)
    throw refusal(`${name} has ${size} bytes, over this Jira's limit of ${uploadLimit} (${megabytes(uploadLimit)}).`);
}

export function attachmentPart(key: string, issue: Handle, { name, size, sha256, mediaType }: FrozenFile): Part {
  return {
    step: {
      key,
      label: issue.createdBy ? note('jira.attachToNew', { name }) : note('jira.attach', { name, issue: issue.key }),
      request: request('addAttachment', {
        params: { issue: issue.id },
        upload: { field: 'file', name, sha256, mediaType },
      }),
      references: keyAt(issue, 'params', 'issue'),
      expect: { kind: 'attachment', createdBy: issue.createdBy, name, size },
    },
    changes: [addition('attachment', 'Attachment', name)],
  };
}
