import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { packagePath } from '../core/package-path';

/** Marks the file as ours: "Scrb" in ASCII. */
const APPLICATION_ID = 0x53637262;

/** Under steady writes the background checkpoints never quite catch up. At this size, 64 MB, a commit finishes one. */
const MAX_LOG_PAGES = 16_000;

/** The database's `user_version` is how many of these have been applied. */
function readMigrations(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^\d+-.*\.sql$/.test(name));
  return names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
}

function schemaVersion(db: Database.Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Looks through a read-only connection, so that a file we must not use stays exactly as it was. */
function requireUsable(path: string, newestVersion: number): void {
  const db = new Database(path, { readonly: true });
  try {
    const version = schemaVersion(db);
    const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (version > newestVersion) {
      throw new Error(
        `it comes from a newer scrabble-server (schema ${version}; this one reads up to ${newestVersion})`,
      );
    }
    if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new Error('it belongs to another program');
    }
  } finally {
    db.close();
  }
}

function migrate(db: Database.Database, migrations: readonly string[]): void {
  const applyPending = db.transaction(() => {
    for (let version = schemaVersion(db); version < migrations.length; version++) {
      db.exec(migrations[version]);
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${version + 1}`);
    }
  });
  applyPending.immediate();
}

/** Opens or creates the database, and applies all its pending migrations or none. */
export function openDatabase(path: string, migrationsFolder = packagePath('migrations')): Database.Database {
  const migrations = readMigrations(migrationsFolder);
  let db: Database.Database | undefined;
  try {
    if (existsSync(path)) requireUsable(path, migrations.length);
    else mkdirSync(dirname(path), { recursive: true });
    db = new Database(path);
    db.pragma('journal_mode = WAL');
    // A commit has reached the operating system when it returns, so it outlives the process.
    db.pragma('synchronous = NORMAL');
    db.pragma(`wal_autocheckpoint = ${MAX_LOG_PAGES}`);
    db.pragma('foreign_keys = ON');
    migrate(db, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw new Error(`Cannot use the database ${path}: ${(error as Error).message}.`, { cause: error });
  }
}
