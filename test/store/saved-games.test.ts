/** Databases and files that earlier versions wrote must keep opening, whole. */
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, Client, useServer, type Handle } from '../support/api';
import { readData, temporaryFolder } from '../support/files';

async function outline(me: Handle) {
  const [{ result, seats }, { turns }] = [await me.read(), await me.read('/history')];
  return {
    result,
    racks: seats.map(({ rack }) => rack?.join('') ?? null),
    scores: seats.map(({ score }) => score),
    turns: turns.map(({ seat, type, at, word, score }) =>
      [seat, type, at, word, score].filter((part) => part !== undefined).join(' '),
    ),
  };
}

describe.each(readdirSync('test/data/saved'))('%s', (version) => {
  const { token, games } = JSON.parse(readData(`saved/${version}/expected.json`));
  const database = join(temporaryFolder(), 'games.db');
  copyFileSync(`test/data/saved/${version}/games.sqlite`, database);
  const owner = new Client(useServer({ SCRABBLE_DB: database }).url, token);

  test('the database lists its games', async () => {
    const ids = bodyOf(await owner.get('/v1/games')).items.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(Object.values<{ id: string }>(games).map(({ id }) => id)));
  });

  test.each(Object.keys(games))('%s opens from its file and from the database, and plays on', async (name) => {
    const { id, ...expected } = games[name];
    const imported = await owner.load(readData(`saved/${version}/${name}`));
    expect(imported.warnings).toEqual([]);
    for (const me of [imported, owner.at(id)]) {
      expect(await outline(me)).toEqual(expected);
      expect((await me.try('computer-move')).status).toBe(expected.result ? 409 : 200);
    }
  });
});
