import { endianness } from 'node:os';
import { readCheckedFile, writeCheckedFile } from './checked-file';
import { withWordMapMemory, type Lexicon } from './lexicon';

/** A graph file is a cache: one with any other signature is compiled again. */
const SIGNATURE = `scrabble-server word graph 1 ${endianness()}`;

export function writeGraphFile(path: string, lexicon: Lexicon): void {
  const { id, revision, tileSet, letters, folds, wordCount, names, graph } = lexicon;
  writeCheckedFile(
    path,
    SIGNATURE,
    { id, revision, tileSet, letters, folds, wordCount, names },
    new Uint8Array(graph.buffer),
  );
}

/** Gives undefined for a file that is missing, damaged or in another format. */
export function readGraphFile(path: string): Lexicon | undefined {
  const file = readCheckedFile(path, SIGNATURE);
  return file && withWordMapMemory({ ...(file.description as Lexicon), graph: new Int32Array(file.cells) });
}
