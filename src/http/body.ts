/** Request bodies are read whatever their `Content-Type` says, so that a bare `curl -d` works. */
import { promisify } from 'node:util';
import { brotliDecompress, gunzip, inflate } from 'node:zlib';
import type { NextFunction, Request } from 'express';
import { tooDeepAt } from '../core/json';
import { MAX_JSON_DEPTH } from '../core/limits';
import { invalidField, Refusal } from '../core/refusal';
import { decodeText } from '../core/decoding';
import { printable } from '../core/text';
import { servicesOf } from './api-controller';
import { fileInForm } from './form-upload';

const INFLATERS = new Map<string, (bytes: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>>([
  ['gzip', promisify(gunzip)],
  ['deflate', promisify(inflate)],
  ['br', promisify(brotliDecompress)],
]);

function tooLarge(limit: number): Refusal {
  return new Refusal('too-large', `The body is larger than this server's limit of ${limit} bytes.`);
}

function unreadable({ message }: Error): Refusal {
  return invalidField('body', `cannot be read (${printable(message)})`);
}

/** Express's own reader refuses a body only once the caller has sent it all. */
function receive(request: Request, limit: number): Promise<Buffer> {
  if (Number(request.headers['content-length']) > limit) return Promise.reject(tooLarge(limit));
  if (request.destroyed) return Promise.reject(unreadable(new Error('aborted')));
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      if (size > limit) return;
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else reject(tooLarge(limit));
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', (error) => reject(unreadable(error)));
  });
}

async function readBytes(request: Request, limit: number): Promise<Buffer> {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return receive(request, limit);
  const inflater = INFLATERS.get(encoding);
  if (!inflater)
    throw invalidField('Content-Encoding', `must be left out, or one of ${[...INFLATERS.keys()].join(', ')}`);
  return inflater(await receive(request, limit), { maxOutputLength: limit }).catch((error: unknown) => {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw isTooLarge ? tooLarge(limit) : unreadable(error as Error);
  });
}

/** A field named like a method of every object would upset the validator, which turns values into strings. */
function refuseInheritedNames(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  const inherited = Array.isArray(value) ? undefined : Object.keys(value).find((key) => key in Object.prototype);
  if (inherited !== undefined) throw invalidField(inherited, 'is not a known field');
  Object.values(value).forEach(refuseInheritedNames);
}

function parseJson(text: string): unknown {
  if (text.trim() === '') return {};
  if (tooDeepAt(text) !== undefined) throw invalidField('body', `must not nest more than ${MAX_JSON_DEPTH} deep`);
  try {
    const value: unknown = JSON.parse(text);
    refuseInheritedNames(value);
    return value;
  } catch (error) {
    throw error instanceof SyntaxError ? invalidField('body', `is not JSON (${printable(error.message)})`) : error;
  }
}

export async function jsonBody(request: Request, _response: unknown, next: NextFunction): Promise<void> {
  request.body = parseJson(decodeText(await readBytes(request, servicesOf(request).limits.bodyBytes)));
  next();
}

export async function fileBody(request: Request, _response: unknown, next: NextFunction): Promise<void> {
  const bytes = await readBytes(request, servicesOf(request).limits.fileBytes);
  const contentType = request.get('content-type') ?? '';
  request.body = /^multipart\/form-data/i.test(contentType) ? await fileInForm(bytes, contentType) : bytes;
  next();
}
