const KB = 1024;
const MB = 1024 * KB;

export const limits = {
  pendingOperations: 10_000,
  planOperations: 500,
  /** Their text in all, which the review page must be able to load. */
  pendingTextBytes: 200 * MB,
  fileBytes: 50 * MB,
  textBytes: 1 * MB,
  /** Room for the largest file, plus whatever a server wraps it in. */
  trackerReplyBytes: 64 * MB,
  toolReplyBytes: 20_000,
  /** Model providers refuse an image over 5 MB once it is base64. */
  imageBytes: 3.5 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${Number((bytes / MB).toFixed(1))} MB`;
}
