import { GateError } from '../../model/errors.ts';
import { limits, megabytes } from '../../model/limits.ts';
import type { Note } from '../../model/notes.ts';
import type { ToolImage } from '../../model/tool.ts';
import { note } from './messages.ts';

export interface TrackerFile {
  name: string;
  /** What the tracker says before it is downloaded. */
  size?: number;
  isImage?: boolean;
  /** Where a person can open it. */
  place: string;
  download(): Promise<Uint8Array>;
}

/** An attachment as a model can take it: as text, or as an image. */
export async function viewFile(file: TrackerFile): Promise<{ size: number; text?: string; images?: ToolImage[] }> {
  const { name, place } = file;
  const unviewable = (why: Note) => new GateError('input', why, `The user can open it at ${place}.`);
  const assertFits = (size: number, isImage: boolean | undefined) => {
    const limit = isImage ? limits.imageBytes : limits.fileBytes;
    if (size <= limit) return;
    throw unviewable(note(isImage ? 'file.imageTooLarge' : 'file.tooLarge', { name, limit: megabytes(limit) }));
  };
  assertFits(file.size ?? 0, file.isImage);
  const [bytes, { mediaTypeOf }] = await Promise.all([file.download(), import('./media-type.ts')]);
  const mimeType = mediaTypeOf(bytes);
  if (mimeType === 'text/plain') return { size: bytes.length, text: new TextDecoder().decode(bytes) };
  if (!mimeType.startsWith('image/')) throw unviewable(note('file.unviewable', { name }));
  assertFits(bytes.length, true);
  return { size: bytes.length, images: [{ mimeType, bytes }] };
}
