import type { Database } from '../store/database';
import { isPostgresUrl } from '../store/postgres/url';
import { checkpointInBackground } from '../store/sqlite/checkpoints';
import { SqliteDatabase } from '../store/sqlite/sqlite-database';
import type { Settings } from './settings';

type PostgresModule = typeof import('../store/postgres/postgres-database');

export interface OpenDatabase {
  readonly database: Database;
  readonly close: () => Promise<void>;
}

export async function openDatabase(settings: Settings, warn: (message: string) => void): Promise<OpenDatabase> {
  const { database: location, durability, connectionCount } = settings;
  if (isPostgresUrl(location)) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- The driver would add 75 ms to a start on SQLite.
    const { PostgresDatabase } = require('../store/postgres/postgres-database') as PostgresModule;
    const database = await PostgresDatabase.open(location, { connectionCount, warn });
    return { database, close: () => database.close() };
  }
  const database = new SqliteDatabase(location, { durability, warn });
  const stopCheckpoints = checkpointInBackground(location, durability, warn);
  return { database, close: () => stopCheckpoints().then(() => database.close()) };
}
