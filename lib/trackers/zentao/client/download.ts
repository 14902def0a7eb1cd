import { request } from '../../../../generated/zentao/client.ts';
import { GateError } from '../../../model/errors.ts';
import { note } from '../messages.ts';
import type { Reader } from './reader.ts';
import { jsonOf } from './replies.ts';

/** How the error page begins that some 18.10 sites print after a file's bytes. */
const ERROR_PAGE = "<html><head><meta http-equiv='Content-Type'";

/** A file's own bytes. `size` is known for attachments only. */
export async function download(
  reader: Reader<'downloadFile'>,
  { id, size }: { id: number; size?: number },
): Promise<Buffer> {
  const what = note('zentao.file', { id });
  const reply = await reader.get(request('downloadFile', { params: { id } }));
  const { status, headers, bytes } = reply;
  if (status === 200 && bytes.length === size) return bytes;
  // Refusals come as JSON or as a page, often with status 200.
  if (status !== 200 || /json|html/.test(headers['content-type'] ?? '')) {
    const { message } = jsonOf<{ message?: unknown }>(reply, what);
    throw new GateError('denied', note('zentao.denied', { what, message: String(message) }));
  }
  const end = size && /^\s*</.test(bytes.toString('latin1', size, size + 10)) ? size : bytes.lastIndexOf(ERROR_PAGE);
  return end === -1 ? bytes : bytes.subarray(0, end);
}
