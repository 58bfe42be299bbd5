import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { backUp } from './backup';
import { lockDatabase, lockPathOf } from './lock';
import { isUpToDate, openDatabase, openToRead } from './open';

/**
 * Lets `read` have a stopped database in today's schema, and leaves the file as it is. One from an earlier version is
 * migrated in a temporary copy.
 */
export async function withSnapshot<Result>(
  path: string,
  read: (db: Sqlite.Database) => Promise<Result>,
): Promise<Result> {
  const cleanUps: (() => unknown)[] = [];
  const kept = (db: Sqlite.Database): Sqlite.Database => {
    cleanUps.push(() => db.close());
    return db;
  };
  try {
    // A backup has no lock file, and its folder may be read-only.
    if (existsSync(lockPathOf(path))) cleanUps.push(lockDatabase(path));
    const original = kept(openToRead(path));
    if (isUpToDate(original)) return await read(original.exec('BEGIN'));
    const folder = mkdtempSync(join(tmpdir(), 'scrabble-copy-'));
    cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
    backUp(path, join(folder, 'copy.db'));
    return await read(kept(openDatabase(join(folder, 'copy.db'))));
  } finally {
    for (const cleanUp of cleanUps.reverse()) cleanUp();
  }
}
