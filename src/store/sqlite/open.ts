import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { packagePath } from '../../util/package-path';
import { readMigrations, requireKnownSchema } from '../migrations';
import { setDurability } from './durability';
import { lockDatabase } from './lock';
import { IN_MEMORY, OWNER_ONLY, type Durability } from './options';
import { causeOfDatabaseFailure } from './outages';

/** Marks the file as ours: "Scrb" in ASCII. */
const APPLICATION_ID = 0x53637262;

/** Under steady writes the background checkpoints never quite catch up. At this size, 64 MB, a commit finishes one. */
const MAX_LOG_PAGES = 16_000;
/** A long reader, such as a backup, lets the log grow past that. It is cut back to this afterwards. */
const KEPT_LOG_BYTES = 80 * 1024 * 1024;

const MIGRATIONS = packagePath('migrations');

function schemaVersion(db: Sqlite.Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

export function isUpToDate(db: Sqlite.Database): boolean {
  return schemaVersion(db) === readMigrations(MIGRATIONS).length;
}

/** Opens it for reading alone, so that a file we must not use stays exactly as it was. */
export function openToRead(path: string, newestVersion = readMigrations(MIGRATIONS).length): Sqlite.Database {
  if (statSync(path).isDirectory()) throw new Error('it is a folder');
  const db = new Sqlite(path, { readonly: true });
  try {
    const version = schemaVersion(db);
    const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new Error('it belongs to another program');
    }
    requireKnownSchema(version, newestVersion);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Node's own recursive form never returns where no folder can be made, as under /proc. */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path);
}

/** SQLite would open such a file all the same, and fail only at the first move. */
function requireWriteAccess(path: string): void {
  for (const each of [dirname(path), path, `${path}-wal`, `${path}-shm`]) {
    if (existsSync(each)) accessSync(each, constants.R_OK | constants.W_OK);
  }
}

function migrate(db: Sqlite.Database, migrations: readonly string[]): void {
  const applyPending = db.transaction(() => {
    for (let version = schemaVersion(db); version < migrations.length; version++) {
      db.exec(migrations[version]);
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${version + 1}`);
    }
  });
  applyPending.immediate();
}

/** A connection that keeps other servers off its file until it is closed. */
class LockedConnection extends Sqlite {
  unlock: (() => void) | undefined;

  override close(): this {
    super.close();
    this.unlock?.();
    return this;
  }
}

export interface OpenOptions {
  readonly durability?: Durability;
  readonly migrationsFolder?: string;
  /** For a command's few writes. It leaves the file to any server that has it, and so migrates nothing. */
  readonly isBesideServer?: boolean;
}

/** Opens or creates the database for one server alone, and applies all its pending migrations or none. */
export function openDatabase(
  path: string,
  { durability = 'normal', migrationsFolder = MIGRATIONS, isBesideServer = false }: OpenOptions = {},
): Sqlite.Database {
  const migrations = readMigrations(migrationsFolder);
  let db: LockedConnection | undefined;
  try {
    if (path !== IN_MEMORY) {
      makeFolder(dirname(path));
      requireWriteAccess(path);
      if (existsSync(path)) openToRead(path, migrations.length).close();
      else writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
    }
    db = new LockedConnection(path);
    if (isBesideServer && !isUpToDate(db))
      throw new Error('it is from an earlier version, so start the server on it first');
    if (path !== IN_MEMORY && !isBesideServer) db.unlock = lockDatabase(path);
    db.pragma('journal_mode = WAL');
    setDurability(db, durability);
    db.pragma(`wal_autocheckpoint = ${MAX_LOG_PAGES}`);
    db.pragma(`journal_size_limit = ${KEPT_LOG_BYTES}`);
    db.pragma('foreign_keys = ON');
    migrate(db, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw new Error(`Cannot use the database ${path}: ${causeOfDatabaseFailure(error)}.`, { cause: error });
  }
}
