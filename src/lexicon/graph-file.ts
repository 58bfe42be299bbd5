import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { endianness } from 'node:os';
import { dirname } from 'node:path';
import type { Lexicon } from './lexicon';

/** A graph file is a cache: one with any other signature is compiled again. */
const SIGNATURE = `scrabble-server word graph 1 ${endianness()}`;
const LINE_FEED = 0x0a;

function firstLineFor(body: Uint8Array): string {
  return `${SIGNATURE} ${createHash('sha256').update(body).digest('hex')}`;
}

/** Writes a line with the signature and a checksum, a line of JSON that describes the lexicon, and the graph's cells. */
export function writeGraphFile(path: string, { graph, ...description }: Lexicon): void {
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(description)}\n`), new Uint8Array(graph.buffer)]);
  const draft = `${path}.${randomUUID()}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, Buffer.concat([Buffer.from(`${firstLineFor(body)}\n`), body]));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Gives undefined for a file that is missing, damaged or in another format. */
export function readGraphFile(path: string): Lexicon | undefined {
  let file: Buffer;
  try {
    file = readFileSync(path);
  } catch {
    return undefined;
  }
  const firstLineEnd = file.indexOf(LINE_FEED);
  const body = file.subarray(firstLineEnd + 1);
  if (file.toString('latin1', 0, firstLineEnd) !== firstLineFor(body)) return undefined;

  const descriptionEnd = body.indexOf(LINE_FEED);
  const description = JSON.parse(body.toString('utf8', 0, descriptionEnd)) as Omit<Lexicon, 'graph'>;
  const cells = body.subarray(descriptionEnd + 1);
  const shared = new SharedArrayBuffer(cells.length);
  new Uint8Array(shared).set(cells);
  return { ...description, graph: new Int32Array(shared) };
}
