/** The same tests run on both stores. Jest's project says which. */
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkCopiedGames } from '../../src/app/games/copy-check';
import { copySite } from '../../src/store/copy-site';
import type { Database } from '../../src/store/database';
import { PostgresDatabase } from '../../src/store/postgres/postgres-database';
import { SqliteDatabase } from '../../src/store/sqlite/sqlite-database';
import { temporaryFolder } from './files';
import { createDatabase } from './postgres.cjs';

export const isOnPostgres = globalThis.TEST_STORE === 'postgres';

/** A value for SCRABBLE_DB: an empty database, or one with all that the SQLite file `original` holds. */
export async function newDatabase(original?: string): Promise<string> {
  const path = join(temporaryFolder(), 'games.db');
  if (original) copyFileSync(original, path);
  if (!isOnPostgres) return path;
  const url = await createDatabase(process.env.TEST_POSTGRES_URL);
  if (original) await copySite(path, url, checkCopiedGames);
  return url;
}

export async function openDatabase(location: string): Promise<Database> {
  return isOnPostgres ? PostgresDatabase.open(location) : new SqliteDatabase(location);
}
