/** A binary file of three parts: a line with a signature and a checksum, a line of JSON that describes it, and cells. */
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { endianness } from 'node:os';
import { dirname } from 'node:path';
import { writeFileAtomically } from '../util/whole-file';

const LINE_FEED = 0x0a;

function firstLineFor(signature: string, body: Uint8Array): string {
  return `${signature} ${createHash('sha256').update(body).digest('hex')}`;
}

/** For files that move between machines, whose cells are always little-endian. It swaps in place. */
export function swapIfBigEndian(cells: ArrayBufferLike, swap: 'swap16' | 'swap32'): Uint8Array {
  return endianness() === 'BE' ? Buffer.from(cells)[swap]() : new Uint8Array(cells);
}

export function writeCheckedFile(path: string, signature: string, description: object, cells: Uint8Array): void {
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(description)}\n`), cells]);
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomically(path, Buffer.concat([Buffer.from(`${firstLineFor(signature, body)}\n`), body]));
}

/** Gives undefined for a file that is missing, damaged or in another format. The cells can be shared with workers. */
export function readCheckedFile(
  path: string,
  signature: string,
): { description: unknown; cells: SharedArrayBuffer } | undefined {
  let file: Buffer;
  try {
    file = readFileSync(path);
  } catch {
    return undefined;
  }
  const firstLineEnd = file.indexOf(LINE_FEED);
  const body = file.subarray(firstLineEnd + 1);
  if (file.toString('latin1', 0, firstLineEnd) !== firstLineFor(signature, body)) return undefined;

  const descriptionEnd = body.indexOf(LINE_FEED);
  const cells = new SharedArrayBuffer(body.length - descriptionEnd - 1);
  new Uint8Array(cells).set(body.subarray(descriptionEnd + 1));
  return { description: JSON.parse(body.toString('utf8', 0, descriptionEnd)), cells };
}
