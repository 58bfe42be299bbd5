/** The migration works out in SQL what the server otherwise stores with each change, so the two must agree. */
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { bodyOf, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { temporaryFolder } from '../../support/files';

const BACK_TO_SCHEMA_3 = `
  UPDATE games SET summary = json_remove(summary, '$.rules', '$.boardSize', '$.awaitedIds', '$.deadline');
  CREATE TABLE bare AS SELECT player_id, game_key FROM members;
  DROP TABLE members;
  ALTER TABLE bare RENAME TO members;
  DROP INDEX open_games_by_update;
  DROP TABLE idempotency_keys;
  DROP TABLE review_turns;
  DROP TABLE reviews;
  PRAGMA user_version = 3;`;
const [HUMAN, COMPUTER, OPEN] = [{ kind: 'human' }, { kind: 'computer' }, { kind: 'open' }];

const path = join(temporaryFolder(), 'games.db');
const nobody = useServer({ SCRABBLE_DB: path }, new FakeTime(false));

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
  await nobody.restart(() => new Database(path).exec(BACK_TO_SCHEMA_3).close());
  expect([await lists('sort=updated'), await lists('waitingFor=me')]).toEqual([all, awaited]);
});
