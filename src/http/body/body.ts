/** Request bodies are read whatever their `Content-Type` says, so that a bare `curl -d` works. */
import type { Application, NextFunction, Request, Response } from 'express';
import { decodeText } from '../../util/decode-text';
import { MAX_JSON_DEPTH, tooDeepAt } from '../../util/json';
import { memoized } from '../../util/memo';
import { invalidField, Refusal } from '../../util/refusal';
import { printable } from '../../util/text';
import { servicesOf } from '../routes/api-controller';
import { readBytes, type SizeCheck } from './body-bytes';
import { fileInForm } from './form-upload';

/** Files are held in memory while they arrive and wait for a worker. Together they may weigh this many of the largest. */
const FILES_IN_HAND = 32;
/** Real games are smaller than this, and are never turned away for the sake of large files. */
const SMALL_FILE_BYTES = 64 * 1024;

const heldBy = memoized<Application, { bytes: number }>(() => ({ bytes: 0 }));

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

/** Counts a file among those in hand until its answer has gone. */
function roomForFile(response: Response, fileBytes: number): SizeCheck {
  const held = heldBy(response.app);
  let counted = 0;
  response.once('close', () => (held.bytes -= counted));
  return (size) => {
    if (size <= SMALL_FILE_BYTES || response.closed) return undefined;
    held.bytes += size - counted;
    counted = size;
    if (held.bytes <= FILES_IN_HAND * fileBytes) return undefined;
    return new Refusal('busy', 'Too many large files are waiting to be read. Try again in a moment.');
  };
}

export async function fileBody(request: Request, response: Response, next: NextFunction): Promise<void> {
  const { fileBytes } = servicesOf(request).limits;
  const bytes = await readBytes(request, fileBytes, roomForFile(response, fileBytes));
  const contentType = request.get('content-type') ?? '';
  request.body = /^multipart\/form-data/i.test(contentType) ? await fileInForm(bytes, contentType) : bytes;
  next();
}
