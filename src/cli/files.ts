import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../core/refusal';

export async function readWithinLimit(path: string, mostBytes: number): Promise<Buffer> {
  const bytes = await buffer(createReadStream(path, { end: mostBytes }));
  if (bytes.length <= mostBytes) return bytes;
  throw new Refusal('too-large', `A file may have at most ${mostBytes} bytes (SCRABBLE_MAX_FILE_BYTES).`);
}

/** Such as "permission denied", if the error is the operating system's. */
export function systemCause(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}
