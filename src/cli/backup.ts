import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readSettings } from '../server/settings';
import { backUp, requireReplaceable } from '../store/sqlite/backup';
import { causeOfDatabaseFailure } from '../store/sqlite/outages';
import { plural, printable } from '../util/text';

interface BackupOptions {
  readonly db?: string;
  readonly force?: boolean;
}

export function backup(file: string, { db, force }: BackupOptions): void {
  const databasePath = resolve(db ?? readSettings(process.env).databasePath);
  if (!existsSync(databasePath))
    throw new Error(`There is no database ${databasePath}: name it with --db or SCRABBLE_DB.`);
  try {
    requireReplaceable(databasePath, file, force);
    console.log(printable(`Copied ${plural(backUp(databasePath, file), 'game')} from ${databasePath} to ${file}.`));
  } catch (error) {
    throw new Error(`Cannot copy ${databasePath} to ${file}: ${causeOfDatabaseFailure(error)}.`, {
      cause: error,
    });
  }
}
