import { isUtf8 } from 'node:buffer';
import { filetypemime } from 'magic-bytes.js';

const RASTER_IMAGES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

/** Judged by content, since names and servers' labels mislead. SVG counts as text: it can hold scripts. */
export function mediaTypeOf(bytes: Uint8Array): string {
  const image = filetypemime(bytes.subarray(0, 64)).find((type) => RASTER_IMAGES.includes(type));
  return image ?? (isUtf8(bytes) && !bytes.includes(0) ? 'text/plain' : 'application/octet-stream');
}
