import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { openToRead, OWNER_ONLY } from './open';

/** A new name is on disk only once its folder is. Windows cannot open a folder, and has no need to. */
function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  fsyncSync(folder);
  closeSync(folder);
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
