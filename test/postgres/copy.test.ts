import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { bodyOf } from '../support/api';
import { useCommand } from '../support/command';
import { query } from '../support/postgres.cjs';
import { newDatabase } from '../support/stores';

const commandIn = useCommand();

const refusal = (cause: RegExp) => ({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });

test('a site moves over with its tokens, chat, clocks and keys, once no server uses either database', async () => {
  const [{ nobody, run, serve }, url, key] = [commandIn(), await newDatabase(), randomUUID()];
  const copy = () => run(['copy', '--from', 'scrabble.db', '--to', url]);
  const create = async () => bodyOf(await nobody.post('/v1/games').set('Idempotency-Key', key));
  const [early, old] = [await serve({ SCRABBLE_DB: url }), await serve()];
  const [a, b] = await nobody.table(2, { seed: 8, rules: { clock: { initialMs: 600_000 } } });
  await a.act('play', { at: '8H', word: 'TAX' });
  await b.act('chat', { text: 'Bien joué 🙂 \\ "' });
  const readAll = async () => [
    await create(),
    await b.read('/history'),
    await a.read('/chat'),
    (await a.read()).seats[0],
  ];
  const before = await readAll();

  expect(copy()).toMatchObject(refusal(/another scrabble-server is using it/));
  await old.stop('SIGKILL');
  expect(copy()).toMatchObject(refusal(/a server is using the PostgreSQL database/));
  await early.stop();
  expect(copy()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Copied and checked 2 games/) });
  expect(copy()).toMatchObject(refusal(/has players already/));

  await serve({ SCRABBLE_DB: url });
  expect(await readAll()).toEqual(before);
  await b.act('pass');
  const { id } = await a.client.create();
  expect(bodyOf(await a.client.get('/v1/games')).items).toMatchObject([{ id }, { id: a.id }]);
});

test('a damaged game is named, and then neither database has changed', async () => {
  const [{ cwd, run }, url] = [commandIn(), await newDatabase()];
  const path = join(cwd, 'old.db');
  copyFileSync('test/data/saved/version-1/games.sqlite', path);
  const db = new Sqlite(path);
  const id = db.prepare('UPDATE games SET version = version + 1 WHERE key = 2 RETURNING id').pluck().get();
  db.close();
  const bytes = readFileSync(path);
  expect(run(['copy', '--from', path, '--to', url])).toMatchObject(
    refusal(new RegExp(`the game ${id} fails its check`)),
  );
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test('each command says which kind of database it takes', async () => {
  const [{ run }, url] = [commandIn(), await newDatabase()];
  expect(run(['copy', '--from', url, '--to', 'a.db'])).toMatchObject(refusal(/^--from must be the path/));
  expect(run(['copy', '--from', 'a.db', '--to', 'b.db'])).toMatchObject(refusal(/^--to must be a URL/));
  expect(run(['copy', '--from', 'a.db', '--to', url])).toMatchObject(refusal(/^There is no database/));
  expect(run(['backup', 'a.db'], { SCRABBLE_DB: url })).toMatchObject(refusal(/pg_dump/));
});
