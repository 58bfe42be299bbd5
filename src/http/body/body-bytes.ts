import { promisify } from 'node:util';
import { unzip } from 'node:zlib';
import type { Request } from 'express';
import { invalidField, Refusal } from '../../util/refusal';
import { printable } from '../../util/text';

/** Brotli is left out: a few bytes of it can make its decoder take 16 MB. */
const COMPRESSIONS = ['gzip', 'deflate'];

/** It is told each size that a body reaches, and may refuse it. */
export type SizeCheck = (bytes: number) => Refusal | undefined;

function tooLarge(limit: number): Refusal {
  return new Refusal('too-large', `The body is larger than this server's limit of ${limit} bytes.`);
}

function unreadable({ message }: Error): Refusal {
  return invalidField('body', `cannot be read (${printable(message)})`);
}

/** Express's own reader refuses a body only once the caller has sent it all, and keeps every chunk, however small. */
function receive(request: Request, check: SizeCheck): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let room: Buffer = Buffer.alloc(0);
    let size = 0;
    const take = (chunk: Buffer): void => {
      const refusal = check(size + chunk.length);
      if (refusal) {
        request.off('data', take);
        // The caller may keep the request open, and this with it.
        room = Buffer.alloc(0);
        reject(refusal);
        return;
      }
      if (size + chunk.length > room.length) room = Buffer.concat([room], Math.max(size + chunk.length, 2 * size));
      size += chunk.copy(room, size);
    };
    if (request.destroyed) reject(unreadable(new Error('aborted')));
    request.on('data', take).on('end', () => resolve(room.subarray(0, size)));
    request.on('error', (error) => reject(unreadable(error)));
  });
}

export async function readBytes(request: Request, limit: number, checkMore?: SizeCheck): Promise<Buffer> {
  const { 'content-length': stated, 'content-encoding': encoding = 'identity' } = request.headers;
  const check: SizeCheck = (size) => (size > limit ? tooLarge(limit) : checkMore?.(size));
  if (Number(stated) > limit) throw tooLarge(limit);
  if (encoding.toLowerCase() === 'identity') return receive(request, check);
  if (!COMPRESSIONS.includes(encoding.toLowerCase())) {
    throw invalidField('Content-Encoding', `must be left out, or be ${COMPRESSIONS.join(' or ')}`);
  }
  const compressed = await receive(request, check);
  // Until it has been inflated, it may come to anything.
  const refusal = check(limit);
  if (refusal) throw refusal;
  return promisify(unzip)(compressed, { maxOutputLength: limit }).catch((error: unknown) => {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw isTooLarge ? tooLarge(limit) : unreadable(error as Error);
  });
}
