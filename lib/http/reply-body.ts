import { promisify } from 'node:util';
import { messageOf } from '../model/errors.ts';
import { limits, megabytes } from '../model/limits.ts';
import type { Reply } from '../model/request.ts';
import { NetworkFault } from './transport.ts';

const oversize = (url: URL) => new NetworkFault('oversize', true, url, megabytes(limits.trackerReplyBytes));

/** Reads a body to its end, or to the limit. */
export async function collect(body: AsyncIterable<Uint8Array> | Uint8Array[], url: URL): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limits.trackerReplyBytes) throw oversize(url);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Takes out of a raw reply what belongs to the network: a proxy's own refusal, and compression. */
export async function finishReply(reply: Reply, url: URL, isProxied: boolean): Promise<Reply> {
  if (isProxied && reply.status === 407) throw new NetworkFault('proxy', false, url, 'status 407');
  // We never ask for compression, but some gateways apply it regardless.
  const encoding = reply.headers['content-encoding']?.toLowerCase() ?? '';
  if (!['gzip', 'x-gzip', 'deflate', 'br'].includes(encoding) || reply.bytes.length === 0) return reply;
  const zlib = await import('node:zlib');
  const inflate = encoding === 'br' ? promisify(zlib.brotliDecompress) : promisify(zlib.unzip);
  try {
    return { ...reply, bytes: await inflate(reply.bytes, { maxOutputLength: limits.trackerReplyBytes }) };
  } catch (error) {
    throw error instanceof RangeError ? oversize(url) : new NetworkFault('reset', true, url, messageOf(error));
  }
}
