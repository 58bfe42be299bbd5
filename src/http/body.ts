/** Request bodies are read whatever their `Content-Type` says, so that a bare `curl -d` works. */
import { raw, type NextFunction, type Request, type RequestHandler, type Response as ExpressResponse } from 'express';
import { tooDeepAt } from '../core/json';
import { MAX_JSON_DEPTH } from '../core/limits';
import { invalidField, Refusal } from '../core/refusal';
import { decodeText } from '../core/decoding';
import { printable } from '../core/text';
import { servicesOf } from './api-controller';

function readBytes(request: Request, response: ExpressResponse, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new Refusal('too-large', `The body is larger than this server's limit of ${limit} bytes.`));
    // The parser would refuse it too, but only once the caller had sent it all.
    if (Number(request.get('content-length')) > limit) {
      refuse();
      return;
    }
    const read: RequestHandler = raw({ type: () => true, limit });
    void read(request, response, (outcome?: unknown) => {
      const error = outcome as (Error & { type?: string }) | undefined;
      if (!error) resolve((request.body as Buffer | undefined) ?? Buffer.alloc(0));
      else if (error.type !== 'entity.too.large') reject(invalidField('body', `cannot be read (${error.message})`));
      else refuse();
    });
    if (request.get('transfer-encoding') === undefined) return;
    let received = 0;
    const count = ({ length }: Buffer): void => {
      received += length;
      if (received <= limit) return;
      request.off('data', count);
      refuse();
    };
    request.on('data', count);
  });
}

/** A field named like a method of every object would upset the validator, which turns values into strings. */
function refuseInheritedNames(key: string, value: unknown): unknown {
  if (key in Object.prototype) throw invalidField(key, 'is not a known field');
  return value;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') return {};
  if (tooDeepAt(text) !== undefined) throw invalidField('body', `must not nest more than ${MAX_JSON_DEPTH} deep`);
  try {
    return JSON.parse(text, refuseInheritedNames);
  } catch (error) {
    throw error instanceof SyntaxError ? invalidField('body', `is not JSON (${printable(error.message)})`) : error;
  }
}

export async function jsonBody(request: Request, response: ExpressResponse, next: NextFunction): Promise<void> {
  request.body = parseJson(decodeText(await readBytes(request, response, servicesOf(request).limits.bodyBytes)));
  next();
}

/** The file in a form upload. Bytes that only claim to be a form are taken as the file itself. */
async function unwrapForm(bytes: Buffer, contentType: string): Promise<Uint8Array> {
  const reader = new Response(bytes, { headers: { 'content-type': contentType } });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It buffers the body, which has been limited already.
  const form = await reader.formData().catch(() => undefined);
  if (!form) return bytes;
  const parts = [...form.values()];
  const files = parts.filter((part) => typeof part !== 'string');
  const candidates = files.length > 0 ? files : parts;
  if (candidates.length !== 1) throw invalidField('body', `must be a form with one file, not ${candidates.length}`);
  return new Uint8Array(await new Blob(candidates).arrayBuffer());
}

export async function fileBody(request: Request, response: ExpressResponse, next: NextFunction): Promise<void> {
  const bytes = await readBytes(request, response, servicesOf(request).limits.fileBytes);
  const contentType = request.get('content-type') ?? '';
  request.body = /^multipart\/form-data/i.test(contentType) ? await unwrapForm(bytes, contentType) : bytes;
  next();
}
