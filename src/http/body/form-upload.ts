import { once } from 'node:events';
import busboy from 'busboy';
import { invalidField } from '../../util/refusal';

const MAX_PARTS = 20;

/** Each is a list of chunks. */
type Parts = Record<'files' | 'fields', Buffer[][]>;

async function readForm(bytes: Buffer, contentType: string): Promise<Parts> {
  const parts: Parts = { files: [], fields: [] };
  const limits = { parts: MAX_PARTS, fieldSize: bytes.length };
  const form = busboy({ headers: { 'content-type': contentType }, limits, defCharset: 'latin1' })
    .on('field', (_name, value) =>
      parts.fields.push([Buffer.from(value, /[^\0-\xff]/.test(value) ? 'utf8' : 'latin1')]),
    )
    .on('file', (_name, file) => {
      const chunks: Buffer[] = [];
      parts.files.push(chunks);
      // The form itself reports a part that is cut short.
      file.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', () => undefined);
    })
    // It may report several errors, and only the first is waited for.
    .on('error', () => undefined);
  const closed = once(form, 'close');
  form.end(bytes);
  await closed;
  return parts;
}

/** The file in a form upload. Bytes that only claim to be a form are taken as the file itself. */
export async function fileInForm(bytes: Buffer, contentType: string): Promise<Buffer> {
  const parts = await readForm(bytes, contentType).catch(() => undefined);
  if (!parts) return bytes;
  const candidates = parts.files.length > 0 ? parts.files : parts.fields;
  if (candidates.length === 1) return Buffer.concat(candidates[0]);
  throw invalidField('body', `must be a form with one file, but has ${candidates.length === 0 ? 'none' : 'several'}`);
}
