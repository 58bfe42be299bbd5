import { existsSync } from 'node:fs';
import { readDatabase, readSettings } from '../server/settings';
import { isPostgresUrl } from '../store/postgres/url';
import { backUp, requireReplaceable } from '../store/sqlite/backup';
import { causeOfDatabaseFailure } from '../store/sqlite/outages';
import { plural, printable } from '../util/text';

interface BackupOptions {
  readonly db?: string;
  readonly force?: boolean;
}

export function backup(file: string, { db, force }: BackupOptions): void {
  const databasePath = db === undefined ? readSettings(process.env).database : readDatabase('--db', db);
  if (isPostgresUrl(databasePath)) throw new Error('This copies only SQLite files. Back up PostgreSQL with pg_dump.');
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
