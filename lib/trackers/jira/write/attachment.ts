import { basename } from 'node:path';
import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { megabytes } from '../../../model/limits.ts';
import { timeNote } from '../../../model/notes.ts';
import type { FrozenFile } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { note } from '../messages.ts';
import { candidatesIn, newestId } from './checks/baseline.ts';
import { hasSameWords } from './checks/likeness.ts';
import { checkOnIssue, hiddenList, type OnIssue } from './checks/on-issue.ts';
import { addition, assemble, type PlannedStep, quoted } from './steps/planned-step.ts';
import { type IssueRef, keyAt } from './steps/references.ts';
import { loadPermitted } from './steps/subject.ts';

export interface AttachmentExpectation extends OnIssue {
  kind: 'attachment';
  name: string;
  size: number;
}

/** These do not survive a multipart header. */
export const UNSAFE_IN_NAME = /[\\/"\p{Cc}]/gu;

export async function planAttachment(
  args: Inputs['jira_attachment_add_append'],
  reader: ReaderOf<'jira_attachment_add_append'>,
  context: PlanContext,
): Promise<Plan<AttachmentExpectation, 'addAttachment'>> {
  // macOS spells accented file names in pieces.
  const name = (args.file_name ?? basename(args.file_path)).trim().normalize();
  if (!name || name.match(UNSAFE_IN_NAME)) {
    throw new GateError(
      'input',
      note('jira.badFileName', { name: quoted(name) }),
      'Give a file_name without slashes, quotes or control characters.',
    );
  }
  const { file } = await context.readFile(args.file_path, name);
  const [{ issue, target, notes }] = await Promise.all([
    loadPermitted(args.issue_key, 'CREATE_ATTACHMENTS', ['attachment'], reader, context),
    assertUploadable(name, file.size, reader),
  ]);
  if (issue.fields.attachment?.some(({ filename }) => filename === name))
    notes.push(note('jira.sameFileName', { name }));
  const planned = attachmentStep('attachment', issue, file);
  return { target, summary: planned.step.label, ...assemble([planned], context, notes) };
}

/** Jira answers an oversize upload with a bare 404, so it is worth asking first. */
export async function assertUploadable(
  name: string,
  size: number,
  reader: Reader<'getAttachmentRules'>,
): Promise<void> {
  const { enabled, uploadLimit = size } =
    (await reader.cached('getAttachmentRules', {}).catch(unlessUnavailable)) ?? {};
  if (enabled === false) throw new GateError('denied', note('jira.attachmentsOff'));
  if (size > uploadLimit)
    throw new GateError(
      'input',
      note('jira.uploadTooLarge', { name, size, limit: uploadLimit, megabytes: megabytes(uploadLimit) }),
    );
}

export function attachmentStep(
  key: string,
  issue: IssueRef,
  { name, size, sha256, mediaType }: FrozenFile,
): PlannedStep<AttachmentExpectation, 'addAttachment'> {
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

export const attachmentCheck = checkOnIssue<AttachmentExpectation>({
  prepare: async ({ issue }) => ({ baseline: { newest: newestId((await issue).fields.attachment) } }),

  async inspect({ expected: { name, size }, record, issue, account }) {
    const files = (await issue).fields.attachment;
    if (!files) return hiddenList('attachment');
    const candidates = candidatesIn(files, record, account);
    const exact = candidates.find((file) => file.filename.normalize() === name.normalize() && file.size === size);
    const found = exact ?? candidates[0];
    if (!found) return { finding: 'not_applied', notes: [note('jira.fileMissing', { name })] };
    const values = { name: found.filename, size: found.size, time: timeNote(found.created) };
    if (exact) return { finding: 'applied', notes: [note('jira.fileSeen', values)] };
    const notes = [note('jira.fileDiffers', values)];
    const isNamed = Boolean(record.receipt?.id);
    if (found.size === size && (isNamed || hasSameWords(found.filename, name)))
      return { finding: 'applied', isAltered: true, notes };
    return { finding: isNamed ? 'partial' : 'unknown', hasSigns: true, notes };
  },
});
