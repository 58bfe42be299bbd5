import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readSettings } from '../server/settings';
import { backUp } from '../store/sqlite/backup';
import { causeOfDatabaseFailure } from '../store/sqlite/outages';
import { plural, printable } from '../util/text';

interface BackupOptions {
  readonly db?: string;
  readonly force?: boolean;
}

function requireReplaceable(databasePath: string, copyPath: string, force = false): void {
  const existing = statSync(copyPath, { throwIfNoEntry: false });
  if (!existing) return;
  if (existing.isDirectory()) throw new Error('that is a folder, so name a file in it');
  const isOwnFile = ['', '-wal', '-shm'].some((ending) => {
    const own = statSync(databasePath + ending, { throwIfNoEntry: false });
    return own?.ino === existing.ino && own.dev === existing.dev;
  });
  if (isOwnFile) throw new Error('that is the database itself');
  if (existsSync(`${copyPath}-wal`)) throw new Error('that has a -wal file, and may be a database in use');
  if (!force) throw new Error('that file exists, so add --force to replace it');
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
