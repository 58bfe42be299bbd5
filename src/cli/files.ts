import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../util/refusal';

export async function readWithinLimit(path: string, maxBytes: number): Promise<Buffer> {
  const bytes = await buffer(createReadStream(path, { end: maxBytes }));
  if (bytes.length <= maxBytes) return bytes;
  throw new Refusal('too-large', `A file may have at most ${maxBytes} bytes (SCRABBLE_MAX_FILE_BYTES).`);
}
