import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import { limits, megabytes } from '../../../model/limits.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { choicesText } from '../../shared/choices.ts';
import { mediaTypeOf } from '../../shared/media-type.ts';
import { clip, REPLY_BUDGET } from '../../shared/reply.ts';
import { download } from '../download.ts';
import { chosenItem, loadItem, nameOf } from '../items.ts';
import type { Reader } from '../reader.ts';
import { contentOf, wholeText } from './content.ts';

/** A file is reached through its item, since nothing else says which product it belongs to. */
export async function getFile(reader: Reader, args: Inputs['getFile']): Promise<ToolOutput> {
  const { fileId, offset } = args;
  const item = await loadItem(reader, chosenItem(args, ['bug', 'task', 'story']));
  const content = contentOf(item, reader.baseUrl);
  const page = (text: string) => clip(text, REPLY_BUDGET, (next) => `call again with offset ${next}`, offset);
  if (!fileId) return { data: { text: page(wholeText(content)) } };

  const file = content.files.find(({ id }) => id === fileId);
  if (!file) {
    const known = content.files.map(({ id, name = 'image' }) => `${id} ${name}`);
    throw englishOnly('not_found', `File ${fileId} is not on ${nameOf(item)}. ${choicesText(`${fileId}`, known)}`);
  }
  const assertFits = (size: number, limit: number) => {
    if (size <= limit) return;
    throw englishOnly('input', `File ${fileId} is over the limit of ${megabytes(limit)}. The user can open it.`);
  };
  assertFits(file.size ?? 0, file.isImage ? limits.imageBytes : limits.fileBytes);
  const bytes = await download(reader, file);
  const mimeType = mediaTypeOf(bytes);
  const data = { fileId, name: file.name, size: bytes.length };
  if (mimeType === 'text/plain') return { data: { ...data, text: page(new TextDecoder().decode(bytes)) } };
  if (!mimeType.startsWith('image/')) {
    throw englishOnly('input', `File ${fileId} is neither an image nor UTF-8 text. The user can open it in ZenTao.`);
  }
  assertFits(bytes.length, limits.imageBytes);
  return { data, images: [{ mimeType, bytes }] };
}
