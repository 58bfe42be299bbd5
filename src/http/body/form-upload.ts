import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Busboy } from '@fastify/busboy';
import { invalidField } from '../../util/refusal';
import { unreadableBody } from './read-bytes';

const MAX_PARTS = 20;

interface Part {
  readonly isFile: boolean;
  readonly bytes: Buffer;
}

/** Every part is read as a file, so that a text field keeps its bytes too. */
async function readParts(bytes: Buffer, contentType: string): Promise<Part[]> {
  const parts: Promise<Part>[] = [];
  const form = new Busboy({
    headers: { 'content-type': contentType },
    limits: { parts: MAX_PARTS },
    isPartAFile: (): boolean => true,
  });
  return new Promise((resolve, reject) => {
    form.on('file', (_field, content: Readable, fileName: string | undefined, _encoding, type) => {
      const isFile = Boolean(fileName) || type === 'application/octet-stream';
      const part = buffer(content).then((partBytes) => ({ isFile, bytes: partBytes }));
      part.catch(reject);
      parts.push(part);
    });
    form.on('error', reject).on('finish', () => resolve(Promise.all(parts)));
    form.end(bytes);
  });
}

/** The one file of a form or, if it has no file, its one field. */
export async function fileInForm(bytes: Buffer, contentType: string): Promise<Buffer> {
  const parts = await readParts(bytes, contentType).catch((error: unknown) => {
    throw unreadableBody(error as Error);
  });
  const files = parts.filter(({ isFile }) => isFile);
  const candidates = files.length > 0 ? files : parts;
  if (candidates.length === 1) return candidates[0].bytes;
  throw invalidField('body', `must be a form with one file, but has ${candidates.length === 0 ? 'none' : 'several'}`);
}
