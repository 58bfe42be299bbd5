import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { unzip } from 'node:zlib';
import type { Request } from 'express';
import getRawBody from 'raw-body';
import { invalidField, Refusal } from '../../util/refusal';
import { printable } from '../../util/text';

/** Brotli is left out: a few bytes of it can make its decoder take 16 MB. */
const COMPRESSIONS = ['gzip', 'deflate'];

export function unreadableBody({ message }: Error): Refusal {
  return invalidField('body', `cannot be read (${printable(message)})`);
}

/** It is told each size that a body reaches, and may refuse it. */
type SizeCheck = (size: number) => void;

/** Iterating joins the chunks that arrive together. raw-body keeps each one, and chunks of a byte would cost it 100 bytes. */
async function* joinedChunks(request: Request, checkSize?: SizeCheck): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    checkSize?.((size += chunk.length));
    yield chunk;
  }
}

function refusalFor(error: unknown, limit: number): Refusal {
  if (error instanceof Refusal) return error;
  const { type, code } = error as { type?: string; code?: string };
  if (type !== 'entity.too.large' && code !== 'ERR_BUFFER_TOO_LARGE') return unreadableBody(error as Error);
  return new Refusal('too-large', `The body is larger than this server's limit of ${limit} bytes.`);
}

/** Express's own parsers call raw-body too, but refuse a large body only once the caller has sent it all. */
export async function readBytes(request: Request, limit: number, checkSize?: SizeCheck): Promise<Buffer> {
  const { 'content-length': length, 'content-encoding': encoding = 'identity' } = request.headers;
  const isCompressed = COMPRESSIONS.includes(encoding.toLowerCase());
  if (!isCompressed && encoding.toLowerCase() !== 'identity') {
    throw invalidField('Content-Encoding', `must be left out, or be ${COMPRESSIONS.join(' or ')}`);
  }
  const isPlain = !checkSize && request.headers['transfer-encoding'] === undefined;
  const source = isPlain ? request : Readable.from(joinedChunks(request, checkSize));
  try {
    const bytes = await getRawBody(source, { length, limit });
    if (!isCompressed) return bytes;
    // Until it has been inflated, it may come to anything.
    checkSize?.(limit);
    return await promisify(unzip)(bytes, { maxOutputLength: limit });
  } catch (error) {
    // The rest is discarded. A caller who reads the answer only after sending it all would otherwise wait for ever.
    if (!isPlain) source.destroy().once('close', () => request.resume());
    request.resume();
    throw refusalFor(error, limit);
  }
}
