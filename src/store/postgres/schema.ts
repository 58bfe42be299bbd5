import { Client } from 'pg';
import { packagePath } from '../../util/package-path';
import { readMigrations, requireKnownSchema } from '../migrations';
import { clientConfig } from './connection';

/** The first with `idle_session_timeout`. */
const OLDEST_VERSION = 14;
/** "Scrb" in ASCII. */
const MIGRATION_LOCK = 0x53637262;

async function requireSuitableServer(client: Client): Promise<void> {
  const { rows } = await client.query<{ version: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::integer / 10000 AS version,
            current_setting('server_encoding') AS encoding`,
  );
  const [{ version, encoding }] = rows;
  if (version < OLDEST_VERSION)
    throw new Error(`it runs PostgreSQL ${version}, and ${OLDEST_VERSION} or later is needed`);
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, so make one with the encoding UTF8`);
}

async function schemaVersion(client: Client): Promise<number> {
  await client.query('CREATE TABLE IF NOT EXISTS scrabble_schema (version integer PRIMARY KEY)');
  const { rows } = await client.query<{ version: number | null }>(
    'SELECT max(version) AS version FROM scrabble_schema',
  );
  return rows[0].version ?? 0;
}

/** Applies the pending migrations in the client's transaction, which holds off any other server's until it ends. */
export async function migrateIn(client: Client, folder = packagePath('migrations', 'postgres')): Promise<void> {
  const migrations = readMigrations(folder);
  await requireSuitableServer(client);
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  const applied = await schemaVersion(client);
  requireKnownSchema(applied, migrations.length);
  for (let version = applied; version < migrations.length; version++) {
    await client.query(migrations[version]).catch((error: unknown) => {
      const isTaken = version === 0 && (error as { code?: string }).code === '42P07';
      throw isTaken ? new Error(`it belongs to another program (${(error as Error).message})`) : error;
    });
    await client.query('INSERT INTO scrabble_schema (version) VALUES ($1)', [version + 1]);
  }
}

/** One transaction on a connection of its own, which may take as long as it likes. */
export async function inLongTransaction<Result>(
  url: string,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  // The query in hand, or the next, fails with the same error.
  const client = new Client(clientConfig(url)).on('error', () => undefined);
  try {
    await client.connect();
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    await client.end();
  }
}
