import { deflateRawSync } from 'node:zlib';

type ZipModule = typeof import('fflate');

export interface ArchivedFile {
  readonly name: string;
  readonly text: string;
  readonly changedAt: number;
}

const DEFLATE = 8;

/** A zip archive, piece by piece. It asks for each file only once the last has been taken. */
export async function* zipped(files: AsyncIterable<ArchivedFile>): AsyncGenerator<Buffer> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Few servers need it, and none at the start.
  const { Zip, ZipPassThrough } = require('fflate') as ZipModule;

  /** The archive holds on to every entry until its end, and the library's `ZipDeflate` has 200 kB of buffers in each. */
  class Entry extends ZipPassThrough {
    override compression = DEFLATE;

    protected override process(whole: Uint8Array, isFinal: boolean): void {
      this.ondata(null, deflateRawSync(whole), isFinal);
    }
  }

  const pieces: Uint8Array[] = [];
  const archive = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for await (const { name, text, changedAt } of files) {
    const entry = new Entry(name);
    entry.mtime = changedAt;
    archive.add(entry);
    entry.push(Buffer.from(text), true);
    yield Buffer.concat(pieces.splice(0));
  }
  archive.end();
  yield Buffer.concat(pieces);
}
