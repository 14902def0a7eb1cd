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

interface View {
  size: number;
  text?: string;
  /** What the text was read as, unless it is plainly UTF-8. */
  encoding?: string;
  images?: ToolImage[];
}

/** An attachment as a model can take it: as text, or as an image. `encoding` overrides the one that is detected. */
export async function viewFile(file: TrackerFile, encoding?: string): Promise<View> {
  const { name, place } = file;
  const unviewable = (why: Note) => new GateError('input', why, `The user can open it at ${place}.`);
  const assertFits = (size: number, isImage: boolean | undefined) => {
    const limit = isImage ? limits.imageBytes : limits.fileBytes;
    if (size <= limit) return;
    throw unviewable(note(isImage ? 'file.imageTooLarge' : 'file.tooLarge', { name, limit: megabytes(limit) }));
  };
  assertFits(file.size ?? 0, file.isImage);
  const chosen = decoderFor(encoding);
  if (encoding && !chosen) {
    const advice = 'Use one such as utf-8, gbk, big5, utf-16le or windows-1252.';
    throw new GateError('input', note('file.unknownEncoding', { encoding }), advice);
  }

  const [bytes, { isPacked, mediaTypeOf }] = await Promise.all([file.download(), import('./media-type.ts')]);
  const size = bytes.length;
  const mimeType = mediaTypeOf(bytes);
  if (mimeType.startsWith('image/')) {
    assertFits(size, true);
    return { size, images: [{ mimeType, bytes }] };
  }
  if (mimeType === 'text/plain' && !chosen) return { size, text: new TextDecoder().decode(bytes) };

  const decoder = isPacked(bytes)
    ? undefined
    : (chosen ?? decoderFor((await import('./encoding.ts')).encodingOf(bytes)));
  if (!decoder) throw unviewable(note('file.unviewable', { name }));
  // Without `stream`, some releases of Node read windows-1252 as Latin-1, which has no € or curly quotes.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0')) throw unviewable(note('file.binary', { name }));
  return { size, text, encoding: decoder.encoding };
}

function decoderFor(encoding: string | undefined) {
  try {
    return encoding ? new TextDecoder(encoding) : undefined;
  } catch {
    return undefined;
  }
}
