/**
 * A line for each word: its key, a tab and its entry, in the order of the keys' UTF-8 bytes. A look-up is a binary search of
 * the file itself, so nothing is ever loaded.
 */
import { mkdirSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFileAtomically } from '../../util/whole-file';

/** In UTF-16 units. With its key, a line then fits into half a block. */
export const MAX_DEFINITION_LENGTH = 2000;
const BLOCK_BYTES = 16_384;
const [TAB, LINE_FEED] = [0x09, 0x0a];

/** UTF-16 has the order of UTF-8, except for characters that take two units. */
function compareKeys(a: string, b: string): number {
  const isAstral = /[\ud800-\udfff]/.test(a + b);
  return isAstral ? Buffer.compare(Buffer.from(a), Buffer.from(b)) : Number(a > b) - Number(a < b);
}

/** An entry holds no line break. */
export function writeDefinitionFile(path: string, entries: ReadonlyMap<string, string>): void {
  const keys = [...entries.keys()].sort(compareKeys);
  const lines = keys.map((key) => `\n${key}\t${(entries.get(key) ?? '').slice(0, MAX_DEFINITION_LENGTH)}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomically(path, Buffer.from(`${lines.join('')}\n`));
}

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function findIn(file: FileHandle, key: string): Promise<string | undefined> {
  const wanted = Buffer.from(key);
  // The line feed before the wanted line is from `low` on, and before `high`.
  let [low, high] = [0, (await file.stat()).size];
  while (high - low > 2 * BLOCK_BYTES) {
    const middle = Math.floor((low + high) / 2);
    const block = await readAt(file, middle, BLOCK_BYTES);
    const start = block.indexOf(LINE_FEED) + 1;
    if (Buffer.compare(block.subarray(start, block.indexOf(TAB, start)), wanted) <= 0) low = middle;
    else high = middle;
  }
  const rest = await readAt(file, low, 3 * BLOCK_BYTES);
  const start = rest.indexOf(`\n${key}\t`);
  return start < 0 ? undefined : rest.toString('utf8', start + wanted.length + 2, rest.indexOf(LINE_FEED, start + 1));
}

/** Gives a word's entry by its key. */
type EntryFinder = (key: string) => Promise<string | undefined>;

/** Opens the file while `use` runs. The file is a cache that the operator may delete, and then it has no entries. */
export async function withDefinitionFile<Result>(
  path: string,
  use: (find: EntryFinder) => Promise<Result>,
): Promise<Result> {
  const file = await open(path).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  });
  try {
    return await use(async (key) => (file ? findIn(file, key) : undefined));
  } finally {
    await file?.close();
  }
}
