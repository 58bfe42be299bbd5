import { MAX_GAME_BYTES } from '../core/limits';
import { Refusal } from '../core/refusal';
import { readGameFile, type FileFormat } from '../formats/game-file';
import { Library, type Stock } from '../formats/library';
import type { ReadOptions, ReadResult } from '../formats/record';

export interface FileJob extends Omit<ReadOptions, 'library'> {
  readonly stock: Stock;
  readonly file: Uint8Array;
  readonly format?: FileFormat;
}

/** It is kept for the word lists that it has had to read. */
let library: Library | undefined;

/** A game that is too large is refused here, since copying it would already hold up the main thread. */
export function readFile({ stock, file, format, ...asked }: FileJob): ReadResult {
  if (library?.stock.id !== stock.id) library = new Library(stock);
  const { record, warnings } = readGameFile(file, { library, ...asked }, format);
  if (JSON.stringify(record.events).length > MAX_GAME_BYTES) {
    throw new Refusal(
      'too-large',
      `The game is too large for this server: it would take over ${MAX_GAME_BYTES} bytes.`,
    );
  }
  return { record: { ...record, lexicon: { id: record.lexicon.id, revision: record.lexicon.revision } }, warnings };
}
