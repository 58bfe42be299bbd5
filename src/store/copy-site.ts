/** Moves all that a SQLite file holds to an empty PostgreSQL database. */
import type Sqlite from 'better-sqlite3';
import type { Client } from 'pg';
import { sqlOn } from './postgres/connection';
import { inLongTransaction, migrateIn } from './postgres/schema';
import { LOST_SERVERS } from './postgres/session';
import type { Sql } from './sql/sql';
import { sharedStores, type SharedStores } from './sql/stores';
import { withSnapshot } from './sqlite/snapshot';
import { sqliteSql } from './sqlite/statements';

/** Each comes after those that it refers to. The outbox stays behind, since no start reads it. */
export const COPIED_TABLES = [
  'players',
  'tokens',
  'sign_in_codes',
  'blocks',
  'cards',
  'games',
  'members',
  'player_changes',
  'ratings',
  'past_ratings',
  'event_log',
  'chat',
  'reviews',
  'review_turns',
  'tournaments',
  'tournament_log',
  'tournament_members',
  'push_keys',
  'push_subscriptions',
  'notifications',
  'reminders',
  'idempotency_keys',
  'uptime',
];

const BATCH_ROWS = 2000;
const BATCH_BYTES = 4 * 1024 * 1024;

/** It throws if the copy is wrong. */
export type CheckCopy<Result> = (source: SharedStores, copy: SharedStores) => Promise<Result>;

async function requireUnused(target: Sql): Promise<void> {
  // A server that starts now waits here, or gives up.
  await target.run('LOCK TABLE servers IN EXCLUSIVE MODE');
  if (await target.value(`SELECT 1 FROM servers WHERE id NOT IN (${LOST_SERVERS})`)) {
    throw new Error('a server is using the PostgreSQL database, so stop it first');
  }
  if (await target.value('SELECT 1 FROM players LIMIT 1')) {
    throw new Error('the PostgreSQL database has players already, so name an empty one');
  }
}

/** PostgreSQL reads a `bytea` from its hexadecimal form. */
function jsonOf(row: Record<string, unknown>): string {
  const entries = Object.entries(row).map(([name, value]) => [
    name,
    Buffer.isBuffer(value) ? `\\x${value.toString('hex')}` : value,
  ]);
  return JSON.stringify(Object.fromEntries(entries));
}

async function copyTable(source: Sqlite.Database, target: Sql, table: string): Promise<void> {
  const select = source.prepare<[], Record<string, unknown>>(`SELECT * FROM ${table}`);
  const columns = select.columns().map(({ name }) => `"${name}"`);
  const insert = `INSERT INTO ${table} (${columns.join()})
                  SELECT ${columns.join()} FROM json_populate_recordset(NULL::${table}, ?)`;
  const batch: string[] = [];
  let [bytes, copiedCount] = [0, 0];
  const send = async (): Promise<void> => {
    copiedCount += await target.run(insert, `[${batch.splice(0).join()}]`);
    bytes = 0;
  };
  for (const row of select.iterate()) {
    const json = jsonOf(row);
    bytes += json.length;
    if (batch.push(json) >= BATCH_ROWS || bytes >= BATCH_BYTES) await send();
  }
  await send();
  const count = source.prepare<[], number>(`SELECT count(*) FROM ${table}`).pluck().get();
  if (copiedCount !== count) throw new Error(`only ${copiedCount} of the ${String(count)} rows of ${table} arrived`);
  await target.run(`ANALYZE ${table}`);
}

async function copyTables(source: Sqlite.Database, client: Client): Promise<Sql> {
  const target = sqlOn((query) => client.query(query));
  await migrateIn(client);
  await requireUnused(target);
  await client.query('DELETE FROM uptime; SET LOCAL enable_seqscan = off; SET LOCAL jit = off');
  for (const table of COPIED_TABLES) await copyTable(source, target, table);
  for (const table of ['games', 'tournaments']) {
    await target.run(`SELECT setval(pg_get_serial_sequence('${table}', 'key'), max(key)) FROM ${table}`);
  }
  return target;
}

/** One transaction copies and checks, so the target gets everything or stays as it was. */
export function copySite<Result>(path: string, url: string, check: CheckCopy<Result>): Promise<Result> {
  return withSnapshot(path, (source) => {
    const sourceSql = sqliteSql((text, use) => Promise.resolve(use(source.prepare(text))));
    return inLongTransaction(url, async (client) =>
      check(sharedStores(sourceSql), sharedStores(await copyTables(source, client))),
    );
  });
}
