import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { openToRead } from './open';
import { OWNER_ONLY } from './options';

/** A new name is on disk only once its folder is. Windows cannot open a folder, and has no need to. */
function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  fsyncSync(folder);
  closeSync(folder);
}

export function requireReplaceable(databasePath: string, copyPath: string, force = false): void {
  const existing = statSync(copyPath, { throwIfNoEntry: false });
  if (!existing) return;
  if (existing.isDirectory()) throw new Error('that is a folder, so name a file in it');
  const isOwnFile = ['', '-wal', '-shm', '-lock'].some((ending) => {
    const own = statSync(databasePath + ending, { throwIfNoEntry: false });
    return own?.ino === existing.ino && own.dev === existing.dev;
  });
  if (isOwnFile) throw new Error('that is the database itself');
  if (existsSync(`${copyPath}-wal`)) throw new Error('that has a -wal file, and may be a database in use');
  if (!force) throw new Error('that file exists, so add --force to replace it');
}

function countGamesIfSound(path: string): number {
  const copy = openToRead(path);
  try {
    const verdict = copy.pragma('quick_check', { simple: true }) as string;
    if (verdict !== 'ok') throw new Error(`the copy is damaged (${verdict})`);
    return copy.prepare('SELECT count(*) FROM games').pluck().get() as number;
  } finally {
    copy.close();
  }
}

/**
 * Copies the database as it stands at one moment, while a server goes on writing to it, and gives its number of games.
 * The copy appears checked, whole and on disk, or not at all.
 */
export function backUp(databasePath: string, copyPath: string): number {
  const draft = `${copyPath}.${randomUUID()}.tmp`;
  const file = openSync(draft, 'wx', OWNER_ONLY);
  try {
    const db = openToRead(databasePath);
    try {
      // SQLite's page-by-page backup starts again after each write, and might never finish on a busy server.
      db.prepare('VACUUM INTO ?').run(draft);
    } finally {
      db.close();
    }
    const gameCount = countGamesIfSound(draft);
    fsyncSync(file);
    renameSync(draft, copyPath);
    syncFolder(dirname(copyPath));
    return gameCount;
  } finally {
    closeSync(file);
    for (const path of [draft, `${draft}-journal`]) rmSync(path, { force: true });
  }
}
