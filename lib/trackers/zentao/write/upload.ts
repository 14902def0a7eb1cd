import { randomUUID } from 'node:crypto';
import { request } from '../../../../generated/zentao/client.ts';
import { GateError } from '../../../model/errors.ts';
import { megabytes } from '../../../model/limits.ts';
import type { FrozenFile, Step } from '../../../model/operation.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Check } from '../../shared/handlers.ts';
import { download } from '../client/download.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';

/** A screenshot for a bug that a later step creates. */
export interface Upload {
  kind: 'upload';
  name: string;
}

/** The first is added to a name that has none of them, since ZenTao goes by the name. */
const EXTENSIONS: Record<string, string[]> = {
  'image/png': ['.png'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/gif': ['.gif'],
};

/** ZenTao attaches everything ever uploaded under a uid, so it is new each time, except for uploads already sent. */
export function uploadUid({ completed: [sent] }: PlanContext): string {
  return sent?.request.query?.uid?.toString() ?? randomUUID().replaceAll('-', '');
}

/** Freezes a file, unless ZenTao would drop it. */
export async function uploadable(reader: Reader, context: PlanContext, path: string): Promise<FrozenFile> {
  const { file } = await context.readFile(path);
  const { uploadBytes } = await reader.webSettings();
  if (file.size > uploadBytes) {
    throw new GateError('input', note('zentao.uploadTooLarge', { path, limit: megabytes(uploadBytes) }));
  }
  if (file.size === 0) throw new GateError('input', note('zentao.emptyFile', { path }));
  if (/[<>:"]/.test(file.name))
    throw new GateError('input', note('zentao.badFileName', { path }), 'Copy it under another name.');
  return file;
}

export async function uploadStep(
  reader: Reader,
  context: PlanContext,
  path: string,
  uid: string,
  index: number,
): Promise<Step<Upload, 'uploadFile'>> {
  const { sha256, mediaType, name: given } = await uploadable(reader, context, path);
  const extensions = EXTENSIONS[mediaType];
  if (!extensions) throw new GateError('input', note('zentao.notImage', { path }), 'Give it in files.');
  const name = extensions.some((extension) => given.toLowerCase().endsWith(extension)) ? given : given + extensions[0];
  return {
    key: `${uid} ${index}`,
    label: note('zentao.upload', { name }),
    request: request('uploadFile', { query: { uid }, upload: { field: 'imgFile', name, sha256, mediaType } }),
    isPreparatory: true,
    expect: { kind: 'upload', name },
  };
}

export const uploadCheck: Check<Upload, Baseline, Reader<'getMe' | 'downloadFile'>> = {
  async prepare(_run, reader) {
    // Renews an expired token now, so that the sign-in noted is the one that uploads.
    await reader.json('getMe', {}, note('zentao.the.profile'));
    return { values: {}, baseline: { signInId: reader.signInId } };
  },

  /** Until a bug takes it, an upload can be found only by the id in the reply. */
  async inspect({ step, record: { receipt } }, reader) {
    const { name } = step.expect;
    if (!receipt) return { finding: 'unknown', notes: [note('zentao.uploadUnseen', { name })] };
    // ZenTao recompresses large images, so the bytes may differ.
    const bytes = receipt.id ? await download(reader, { id: Number(receipt.id) }).catch(unlessHidden) : undefined;
    if (bytes?.length) return { finding: 'applied', notes: [] };
    return { finding: 'not_applied', notes: [note('zentao.uploadMissing', { name })] };
  },
};
