/** Request bodies are read whatever their `Content-Type` says, so that a bare `curl -d` works. */
import { isUtf8 } from 'node:buffer';
import { MIMEType } from 'node:util';
import type { NextFunction, Request, Response } from 'express';
import { decodeText } from '../../util/decode-text';
import { MAX_JSON_DEPTH, tooDeepAt } from '../../util/json';
import { invalidField } from '../../util/refusal';
import { printable } from '../../util/text';
import { servicesOf } from '../routes/api-controller';
import { fileInForm } from './form-upload';
import { readBytes } from './read-bytes';
import { uploadBudget } from './upload-budget';

const UTF_8 = new TextDecoder();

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

/** A parameter of the `Content-Type`, such as its charset. One that cannot be parsed has none. */
function contentTypeParameter({ headers }: Request, name: 'charset' | 'boundary'): string | undefined {
  try {
    return new MIMEType(headers['content-type'] ?? 'text/plain').params.get(name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function declaredCharset(request: Request): string | undefined {
  return contentTypeParameter(request, 'charset');
}

export async function jsonBody(request: Request, _response: unknown, next: NextFunction): Promise<void> {
  const bytes = await readBytes(request, servicesOf(request).limits.bodyBytes);
  // `decodeText` gives the same for these, but its detector would add half to the cost of every move.
  const isPlainUtf8 = isUtf8(bytes) && !bytes.includes(0);
  request.body = parseJson(isPlainUtf8 ? UTF_8.decode(bytes) : decodeText(bytes, declaredCharset(request)));
  next();
}

/** Bytes that only claim to be a form, and hold no boundary, are the file itself. */
export async function fileBody(request: Request, response: Response, next: NextFunction): Promise<void> {
  const { fileBytes } = servicesOf(request).limits;
  const bytes = await readBytes(request, fileBytes, uploadBudget(response, fileBytes));
  const contentType = request.get('content-type') ?? '';
  const boundary = /^multipart\/form-data/i.test(contentType) && contentTypeParameter(request, 'boundary');
  request.body = boundary && bytes.includes(`--${boundary}`) ? await fileInForm(bytes, contentType) : bytes;
  next();
}
