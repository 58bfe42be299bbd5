/** The operator's commands. They work on the database itself, whether or not a server is running. */
import { existsSync } from 'node:fs';
import { issueRecoveryCode, setBanned } from '../app/accounts/operator';
import { readDatabase, readSettings } from '../server/settings';
import type { Database } from '../store/database';
import { PostgresDatabase } from '../store/postgres/postgres-database';
import { isPostgresUrl } from '../store/postgres/url';
import { SqliteDatabase } from '../store/sqlite/sqlite-database';
import { quoted } from '../util/text';

export interface AccountOptions {
  readonly db?: string;
  readonly undo?: boolean;
}

async function open({ db }: AccountOptions): Promise<Database> {
  const location = db === undefined ? readSettings(process.env).database : readDatabase('--db', db);
  if (isPostgresUrl(location)) return PostgresDatabase.open(location);
  if (!existsSync(location)) throw new Error(`There is no database ${location}: name it with --db or SCRABBLE_DB.`);
  return new SqliteDatabase(location, { durability: 'full', isBesideServer: true });
}

async function withDatabase<Result>(
  options: AccountOptions,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await open(options);
  return work(database).finally(() => database.close());
}

export async function recover(handle: string, options: AccountOptions): Promise<void> {
  const { code, expiresAt } = await withDatabase(options, (database) =>
    issueRecoveryCode(database, handle, Date.now()),
  );
  const until = new Date(expiresAt).toISOString();
  console.log(code);
  console.error(`${quoted(handle)} can sign in with this code once, until ${until}, and then set a new password.`);
}

export async function ban(handle: string, options: AccountOptions): Promise<void> {
  const isBanned = !options.undo;
  const hasChanged = await withDatabase(options, (database) => setBanned(database, handle, isBanned, Date.now()));
  const outcome = isBanned
    ? ['is banned already', 'is banned and signed out. The server resigns their games at tables']
    : ['is not banned', 'may sign in again'];
  console.log(`${quoted(handle)} ${outcome[Number(hasChanged)]}.`);
}
