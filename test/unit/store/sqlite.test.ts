import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { backUp } from '../../../src/store/sqlite/backup';
import { openToCheckpoint } from '../../../src/store/sqlite/durability';
import { openDatabase } from '../../../src/store/sqlite/open';
import { SqliteDatabase } from '../../../src/store/sqlite/sqlite-database';
import { temporaryFolder } from '../../support/files';
import { change, RANGE } from '../../support/store-rows';

async function databaseWithGame() {
  const path = join(temporaryFolder(), 'new', 'games.db');
  const database = new SqliteDatabase(path);
  await database.transaction(async ({ players, games }) => {
    await players.add({ id: 'p', name: 'Me' }, 0);
    await games.add({ ...change(1, 'a', 'b'), memberIds: ['p'] });
  });
  const append = (next) => database.transaction(({ games }) => games.append(next));
  return { path, database, append, ...database.stores };
}

function migrationsWith(sql: string) {
  const folder = temporaryFolder();
  cpSync('migrations', folder, { recursive: true });
  writeFileSync(join(folder, '999-later.sql'), sql);
  return folder;
}

test('nobody sees a write before its commit, and closing waits for it', async () => {
  const { path, database, games } = await databaseWithGame();
  const appendSlowly = (next, ending: () => void) =>
    database.transaction(async (stores) => {
      await stores.games.append(next);
      await sleep(10);
      ending();
    });
  const undone = appendSlowly(change(2, 'undone'), () => {
    throw new Error('Second thoughts');
  });
  await sleep(1);
  const seen = games.versionOf('g');
  await expect(undone).rejects.toThrow('Second thoughts');
  expect(await seen).toBe(1);

  await Promise.all([appendSlowly(change(2, 'kept'), () => {}), database.close()]);
  await expect(games.versionOf('g')).rejects.toMatchObject({ code: 'busy' });
  const reopened = new SqliteDatabase(path);
  expect(await reopened.stores.games.versionOf('g')).toBe(2);
  await reopened.close();
});

test('a write outside a transaction is an error', async () => {
  const { database, games } = await databaseWithGame();
  await expect(games.delete('g')).rejects.toThrow('needs a transaction');
  expect(await games.versionOf('g')).toBe(1);
  await database.close();
});

test('the log is in WAL mode, cannot be rewritten, and goes only with its game', async () => {
  const { path, database } = await databaseWithGame();
  await database.transaction(({ chat }) =>
    chat.add('g', 'p', { id: 1, seat: 0, name: 'Me', text: 'Hello', sentAt: 1 }),
  );
  const db = new Database(path);
  expect(db.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(() => db.exec("UPDATE event_log SET events = '[]'")).toThrow(/append-only/);
  expect(() => db.exec('DELETE FROM event_log')).toThrow(/append-only/);
  await database.transaction(({ games }) => games.delete('g'));
  const rowsIn = (table: string) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  expect(['event_log', 'members', 'chat'].map(rowsIn)).toEqual([0, 0, 0]);
  db.close();
  await database.close();
});

test.each([
  ['normal', [1, 0, 0]],
  ['full', [2, 1, 1]],
] as const)('under %s durability, the connections that commit and checkpoint sync alike', (durability, expected) => {
  const path = join(temporaryFolder(), 'games.db');
  for (const db of [openDatabase(path, { durability }), openToCheckpoint(path, durability)]) {
    const names = ['synchronous', 'fullfsync', 'checkpoint_fullfsync'];
    expect(names.map((name) => db.pragma(name, { simple: true }))).toEqual(expected);
    db.close();
  }
});

test('a file has one server at a time, under any name, and readers are welcome', async () => {
  const { path, database } = await databaseWithGame();
  const link = join(temporaryFolder(), 'link.db');
  symlinkSync(path, link);
  for (const name of [path, link, path]) expect(() => new SqliteDatabase(name)).toThrow(/another scrabble-server is/);
  expect(backUp(path, join(temporaryFolder(), 'copy.db'))).toBe(1);
  await database.close();
  await new SqliteDatabase(link).close();
});

test('a later migration is applied once, and keeps the games', async () => {
  const { path, database } = await databaseWithGame();
  await database.close();
  const migrationsFolder = migrationsWith('CREATE TABLE later (id INTEGER)');
  openDatabase(path, { migrationsFolder }).close();
  const db = openDatabase(path, { migrationsFolder });
  expect(db.prepare('SELECT count(*) FROM games LEFT JOIN later').pluck().get()).toBe(1);
  db.close();
});

test('a migration that fails is undone whole', async () => {
  const { path, database } = await databaseWithGame();
  await database.close();
  expect(() => openDatabase(path, { migrationsFolder: migrationsWith('DROP TABLE members; NONSENSE') })).toThrow(
    /Cannot use the database/,
  );
  const reopened = new SqliteDatabase(path);
  expect(await reopened.stores.games.ofPlayer('p', {}, RANGE)).toHaveLength(1);
  await reopened.close();
});

test.each([
  [
    'from a newer version',
    /newer scrabble-server/,
    (path: string) => openDatabase(path, { migrationsFolder: migrationsWith('SELECT 1') }).close(),
  ],
  [
    "that is another program's",
    /another program/,
    (path: string) => new Database(path).exec('CREATE TABLE t (x)').close(),
  ],
  ['that is no database', /not a database/, (path: string) => writeFileSync(path, 'My shopping list. '.repeat(20))],
])('a file %s is refused, untouched', (_what, message, make) => {
  const path = join(temporaryFolder(), 'games.db');
  make(path);
  const before = readFileSync(path);
  expect(() => new SqliteDatabase(path)).toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.each([
  ['normal', 1],
  ['full', 2],
] as const)('the durability %s is what SQLite is told', (durability, level) => {
  const db = openDatabase(join(temporaryFolder(), 'games.db'), { durability });
  expect(db.pragma('synchronous', { simple: true })).toBe(level);
  db.close();
});

test('a full database refuses a change whole, and takes it once there is room', async () => {
  const { database, append, games } = await databaseWithGame();
  const large = change(2, 'c'.repeat(100_000));
  database['connection'].pragma('max_page_count = 1');
  await expect(append(large)).rejects.toThrow(/disk is full/);
  expect(await games.ofPlayer('p', {}, RANGE)).toMatchObject([{ version: 1 }]);
  database['connection'].pragma('max_page_count = 1000');
  expect([await append(large), database.refusalCount]).toEqual([true, 1]);
  await database.close();
});
