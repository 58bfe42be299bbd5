import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../util/refusal';

export async function readWithinLimit(path: string, mostBytes: number): Promise<Buffer> {
  const bytes = await buffer(createReadStream(path, { end: mostBytes }));
  if (bytes.length <= mostBytes) return bytes;
  throw new Refusal('too-large', `A file may have at most ${mostBytes} bytes (SCRABBLE_MAX_FILE_BYTES).`);
}
