import { detect } from 'chardet';

/** The detector reads all it is given, many times over. */
const SAMPLE_BYTES = 64 * 1024;

/** The likeliest encoding, by the name that `TextDecoder` takes. */
export function encodingOf(bytes: Uint8Array): string | undefined {
  // A log may be plain ASCII for megabytes, which tells nothing.
  const telling = bytes.findIndex((byte) => byte === 0 || byte > 0x7f);
  const start = Math.max(0, telling - (telling % (SAMPLE_BYTES / 2)));
  return detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? undefined;
}
