import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COPIED_TABLES } from '../../src/store/copy-site';
import { PostgresDatabase } from '../../src/store/postgres/postgres-database';
import { inLongTransaction, migrateIn } from '../../src/store/postgres/schema';
import { withoutPassword } from '../../src/store/postgres/url';
import { openDatabase } from '../../src/store/sqlite/open';
import { temporaryFolder } from '../support/files';
import { createDatabase, query } from '../support/postgres.cjs';
import { change } from '../support/store-rows';
import { newDatabase } from '../support/stores';
import { until } from '../support/streams';

const opened: PostgresDatabase[] = [];
const open = async (url: string, options = {}) => opened[opened.push(await PostgresDatabase.open(url, options)) - 1];
afterEach(() => Promise.all(opened.splice(0).map((database) => database.close())));

function migrateWith(url: string, sql: string) {
  const folder = temporaryFolder();
  cpSync('migrations/postgres', folder, { recursive: true });
  writeFileSync(join(folder, '999-later.sql'), sql);
  return inLongTransaction(url, (client) => migrateIn(client, folder));
}

test('servers that start together migrate once', async () => {
  const url = await newDatabase();
  await Promise.all(Array.from({ length: 5 }, () => open(url)));
  expect(await query(url, 'SELECT ms FROM uptime')).toHaveLength(1);
});

test('a migration that fails is undone whole, and a later schema is refused', async () => {
  const url = await newDatabase();
  await expect(migrateWith(url, 'NONSENSE')).rejects.toThrow(/syntax/);
  expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  await migrateWith(url, 'CREATE TABLE later ()');
  await expect(open(url)).rejects.toThrow(/newer scrabble-server/);
});

test('a database that cannot be used is named, without its password', async () => {
  const [taken, latin] = [
    await newDatabase(),
    await createDatabase(process.env.TEST_POSTGRES_URL, "ENCODING 'LATIN1' TEMPLATE template0"),
  ];
  await query(taken, 'CREATE TABLE games ()');
  for (const [url, cause] of [
    [taken, /another program/],
    [latin, /encoding is LATIN1/],
    [`${taken}_missing`, /does not exist/],
  ] as const) {
    const { message } = await open(`${url.replace('@', ':s3cret@')}?password=s3cret`).catch((error) => error);
    expect([message, message.includes('s3cret')]).toEqual([expect.stringMatching(cause), false]);
  }
  await expect(open(taken.replace('@', ':s3/c#ret@'))).rejects.toThrow(/^(?!.*s3).*percent-encode/);
});

test.each([
  'postgres://me@srv:s3cret@host/db',
  'postgres://host/db?user=me&password=a@s3cret',
  'postgres://me:12/s3cret@host/db',
  'postgres://me:12#s3cret@host/db',
  'host=host password=s3cret',
  'me:s3cret',
])('no message shows the password of %s', (url) => {
  expect(withoutPassword(url)).not.toMatch(/s3cret|12/);
});

test('it has the tables and columns of the SQLite schema, and `copy` takes them all', async () => {
  const [url, sqlite] = [await newDatabase(), openDatabase(':memory:')];
  await open(url);
  const names = (text: string) => sqlite.prepare<[], string>(text).pluck().all().sort();
  const tables = names("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
  expect([...COPIED_TABLES, 'outbox'].sort()).toEqual([...tables]);
  for (const table of tables) {
    const columns = await query(url, 'SELECT column_name FROM information_schema.columns WHERE table_name = $1', [
      table,
    ]);
    expect(columns.map(({ column_name }) => column_name)).toEqual(
      expect.arrayContaining([...names(`SELECT name FROM pragma_table_info('${table}')`)]),
    );
  }
  sqlite.close();
});

test('the log cannot be rewritten', async () => {
  const url = await newDatabase();
  await (await open(url)).transaction(({ games }) => games.add(change(1)));
  for (const statement of ["UPDATE event_log SET events = '[]'", 'DELETE FROM event_log']) {
    await expect(query(url, statement)).rejects.toThrow(/append-only/);
  }
});

test('a row that is committed late, under an early id, is read all the same', async () => {
  const database = await open(await newDatabase());
  const { outbox } = database.stores;
  const start = await outbox.end();
  const early = await database.transaction(async (stores) => {
    await stores.outbox.add('slow', 0);
    await database.transaction((others) => others.outbox.add('quick', 0));
    return outbox.after(start, 9);
  });
  expect(early.rows).toEqual([{ id: 2, message: 'quick' }]);
  expect((await outbox.after(early.next, 9)).rows).toEqual([{ id: 1, message: 'slow' }]);
});

test('commands that wait for one game leave connections for the others', async () => {
  const database = await open(await newDatabase(), { connectionCount: 2 });
  await database.transaction(({ games }) => games.add(change(1)));
  const waiting: Promise<unknown>[] = [];
  await database.transaction(async ({ games }) => {
    await games.lock('g');
    for (let count = 0; count < 5; count++) waiting.push(database.transaction((stores) => stores.games.lock('g'), 'g'));
    await database.transaction((stores) => stores.games.add({ ...change(1), gameId: 'other' }));
  }, 'g');
  expect(await Promise.all(waiting)).toEqual([1, 1, 1, 1, 1]);
});

test('a claim keeps other servers off a game until it is released, or its server is gone', async () => {
  const url = await newDatabase();
  const [one, other] = [await PostgresDatabase.open(url), await open(url)];
  const release = await one.claim('g');
  await one.claim('h');
  expect([await other.claim('g'), await other.claim('h')]).toEqual([undefined, undefined]);
  release!();
  await until(() => other.claim('g'));
  await one.close();
  await until(() => other.claim('h'));
});

test('a database that has become read-only refuses changes as busy, and still reads', async () => {
  const url = await newDatabase();
  const database = await open(url);
  await query(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_read_only = on`);
  const refusal = { code: 'busy', message: expect.stringMatching(/read-only/) };
  await expect(database.transaction(({ games }) => games.add(change(1)))).rejects.toMatchObject(refusal);
  expect(await database.stores.games.versionOf('g')).toBeUndefined();
});
