import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { OWNER_ONLY } from './options';

/** A lock that its holder is just giving up is worth this short wait. */
const WAIT_MS = 200;

export function lockPathOf(databasePath: string): string {
  return `${realpathSync(databasePath)}-lock`;
}

function inodeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.ino;
}

function lockFile(path: string): Sqlite.Database {
  const lock = new Sqlite(path, { timeout: WAIT_MS });
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Error('another scrabble-server is using it', { cause: error });
  }
}

/**
 * Keeps other servers off a database, and gives a function that lets them in again. It holds SQLite's own lock on an empty
 * file beside it, so readers such as a backup are not held up, and the operating system frees it when the process dies.
 */
export function lockDatabase(databasePath: string): () => void {
  const path = lockPathOf(databasePath);
  // Closing a file drops all of a process's locks on it, so only SQLite may open one that exists.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
  const inode = inodeOf(path);
  const lock = lockFile(path);
  if (inode === undefined || inode !== inodeOf(path)) {
    // Its last holder has removed that file meanwhile.
    lock.close();
    return lockDatabase(databasePath);
  }
  return () => {
    // Windows cannot remove an open file.
    if (lock.open && process.platform !== 'win32') rmSync(path, { force: true });
    lock.close();
  };
}
