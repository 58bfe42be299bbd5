import { readGameFile, writeGameFile, type FileFormat } from '../../src/formats/game-file';
import type { GameRecord, ReadOptions } from '../../src/formats/game-record';
import { catalog } from './table';

export const read = (file: string | Buffer, options: Partial<ReadOptions> = {}) =>
  readGameFile(Buffer.from(file), { catalog, ...options });

export const write = (record: GameRecord, format: FileFormat) => writeGameFile(record, format, catalog);
