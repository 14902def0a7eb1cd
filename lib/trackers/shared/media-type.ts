import { isUtf8 } from 'node:buffer';
import { filetypemime } from 'magic-bytes.js';

const RASTER_IMAGES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];
const PACKED = ['application/pdf', 'application/zip', 'application/gzip'];

/** Judged by content, since names and servers' labels mislead. SVG counts as text: it can hold scripts. */
export function mediaTypeOf(bytes: Uint8Array): string {
  const image = signatureAmong(RASTER_IMAGES, bytes);
  return image ?? (isUtf8(bytes) && !bytes.includes(0) ? 'text/plain' : 'application/octet-stream');
}

/** A document or archive. Some encoding reads any bytes, so a small one could pass for text. */
export function isPacked(bytes: Uint8Array): boolean {
  return signatureAmong(PACKED, bytes) !== undefined;
}

function signatureAmong(types: string[], bytes: Uint8Array): string | undefined {
  return filetypemime(bytes.subarray(0, 64)).find((type) => types.includes(type));
}
