import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { SqliteStore } from '../../src/store/sqlite/game-store';
import { openDatabase } from '../../src/store/sqlite/open';
import { temporaryFolder } from '../support/files';

const change = (version: number, ...events: string[]) => ({
  gameId: 'g',
  version,
  events: JSON.stringify(events),
  status: 'active',
  summary: { version },
  listed: false,
  dueAt: null,
  at: version,
});

function storeWithGame() {
  const path = join(temporaryFolder(), 'new', 'games.db');
  const store = new SqliteStore(path);
  store.addPlayer({ id: 'p', name: 'Me' }, Buffer.from('hash'), 0);
  store.addGame({ ...change(1, 'a', 'b'), memberIds: ['p'] });
  return { path, store };
}

function migrationsWith(sql: string) {
  const folder = temporaryFolder();
  cpSync('migrations', folder, { recursive: true });
  writeFileSync(join(folder, '999-later.sql'), sql);
  return folder;
}

test('a change is taken only directly after the stored version', () => {
  const { store } = storeWithGame();
  expect([change(2, 'c'), change(2, 'x'), change(4, 'y')].map((each) => store.append(each))).toEqual([
    true,
    false,
    false,
  ]);
  expect(store.readGame('g')).toEqual({ version: 2, createdAt: 1, changes: ['["a","b"]', '["c"]'] });
  expect(store.gamesOf('p', { limit: 5, beforeKey: 9 })).toMatchObject([
    { version: 2, summary: { version: 2 }, updatedAt: 2 },
  ]);
  store.close();
});

test('a transaction that fails leaves nothing', () => {
  const { store } = storeWithGame();
  const addBoth = () => {
    store.addPlayer({ id: 'q', name: 'You' }, Buffer.from('other'), 0);
    store.addGame({ ...change(1), memberIds: ['q'] });
  };
  expect(() => store.transaction(addBoth)).toThrow(/UNIQUE/);
  expect(store.findPlayer(Buffer.from('other'))).toBeUndefined();
  store.close();
});

test('the log is in WAL mode, cannot be rewritten, and goes only with its game', () => {
  const { path, store } = storeWithGame();
  store.addChat('g', 'p', { id: 1, seat: 0, name: 'Me', text: 'Hello', sentAt: 1 });
  const db = new Database(path);
  expect(db.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(() => db.exec("UPDATE event_log SET events = '[]'")).toThrow(/append-only/);
  expect(() => db.exec('DELETE FROM event_log')).toThrow(/append-only/);
  store.deleteGame('g');
  const rowsIn = (table: string) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  expect(['event_log', 'members', 'chat'].map(rowsIn)).toEqual([0, 0, 0]);
  db.close();
  store.close();
});

test('a later migration is applied once, and keeps the games', () => {
  const { path, store } = storeWithGame();
  store.close();
  const migrationsFolder = migrationsWith('CREATE TABLE later (id INTEGER)');
  openDatabase(path, { migrationsFolder }).close();
  const db = openDatabase(path, { migrationsFolder });
  expect(db.prepare('SELECT count(*) FROM games LEFT JOIN later').pluck().get()).toBe(1);
  db.close();
});

test('a migration that fails is undone whole', () => {
  const { path, store } = storeWithGame();
  store.close();
  expect(() => openDatabase(path, { migrationsFolder: migrationsWith('DROP TABLE members; NONSENSE') })).toThrow(
    /Cannot use the database/,
  );
  const reopened = new SqliteStore(path);
  expect(reopened.gamesOf('p', { limit: 5, beforeKey: 9 })).toHaveLength(1);
  reopened.close();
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
  expect(() => new SqliteStore(path)).toThrow(message);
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

test('a full database refuses a change whole, and takes it once there is room', () => {
  const { store } = storeWithGame();
  const large = change(2, 'c'.repeat(100_000));
  store['db'].pragma('max_page_count = 1');
  expect(() => store.append(large)).toThrow(/disk is full/);
  expect(store.gamesOf('p', { limit: 5, beforeKey: 9 })).toMatchObject([{ version: 1 }]);
  store['db'].pragma('max_page_count = 1000');
  expect([store.append(large), store.refusalCount]).toEqual([true, 1]);
  store.close();
});
