/** The migrations work out in SQL what the server otherwise stores with each change, so the two must agree. */
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { bodyOf, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { temporaryFolder } from '../../support/files';

const [HUMAN, COMPUTER, OPEN] = [{ kind: 'human' }, { kind: 'computer' }, { kind: 'open' }];

const path = join(temporaryFolder(), 'games.db');
const nobody = useServer({ SCRABBLE_DB: path }, new FakeTime(false));

const AS_IN_SCHEMA_3 = `
  INSERT INTO players SELECT p.id, p.name, hash, p.created_at FROM later.players AS p JOIN later.tokens ON player_id = p.id;
  INSERT INTO games SELECT key, id, version, status, listed, summary, created_at, updated_at, due_at FROM later.games;
  UPDATE games SET summary = json_remove(summary, '$.rules', '$.boardSize', '$.awaitedIds', '$.deadline', '$.title', '$.rated');
  INSERT INTO members SELECT player_id, game_key FROM later.members;
  INSERT INTO event_log SELECT * FROM later.event_log;
  UPDATE uptime SET ms = (SELECT ms FROM later.uptime);
  PRAGMA user_version = 3;`;

function goBackToSchema3() {
  renameSync(path, `${path}.later`);
  const db = new Database(path);
  for (const name of readdirSync('migrations').sort().slice(0, 3))
    db.exec(readFileSync(join('migrations', name), 'utf8'));
  db.prepare('ATTACH ? AS later').run(`${path}.later`);
  db.pragma(`application_id = ${db.pragma('later.application_id', { simple: true })}`);
  db.exec(AS_IN_SCHEMA_3).close();
}

test('games in every state are listed as before', async () => {
  const [host, guest] = await nobody.table(2, { rules: { idleLimitMs: 60_000 } });
  await host.act('pass');
  const me = host.client;
  const joined = async (options: object) => {
    const table = await me.create(options);
    await guest.client.at(table.id).act('join', { name: 'Guest' });
    return table;
  };
  await me.create({ seats: [HUMAN, OPEN], layout: 'super' });
  await (await me.load('#player1 a Ann\n#player2 b Bob\n#title\n#Title  Club “night”\n#title Other\n')).act('resign');
  await me.create({ mode: 'computer', variant: 'strip' });
  await (await me.create({ rules: { clock: { initialMs: 60_000 } } })).act('pass');
  await (await me.create({ autoplay: true })).act('pass');
  await (await me.create()).act('resign');
  await joined({ seats: [HUMAN, OPEN, OPEN], minSeats: 3 });
  await (await joined({ seats: [HUMAN, OPEN] })).act('ready');
  // It starts with fewer seats than it was made with, and so with other rules.
  const shrunk = await joined({ seats: [HUMAN, COMPUTER, OPEN, OPEN], autoplay: false });
  for (const client of [me, guest.client]) await client.at(shrunk.id).act('ready');
  await shrunk.act('resign');

  const lists = (query: string) =>
    Promise.all([me, guest.client].map(async (client) => bodyOf(await client.get(`/v1/games?${query}`)).items));
  const [all, awaited] = [await lists('sort=updated'), await lists('waitingFor=me')];
  expect(awaited.map(({ length }) => length)).toEqual([2, 3]);
  expect(all[0].flatMap(({ title }) => title ?? [])).toEqual(['Club “night”']);
  await nobody.restart(goBackToSchema3);
  expect([await lists('sort=updated'), await lists('waitingFor=me')]).toEqual([all, awaited]);
});
