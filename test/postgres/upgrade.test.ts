/** A site that has run on PostgreSQL since its schema 2. Copies from SQLite are migrated before they get here. */
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { inLongTransaction, migrateIn } from '../../src/store/postgres/schema';
import { bodyOf, Client, useServer } from '../support/api';
import { readData, temporaryFolder } from '../support/files';
import { signUp } from '../support/people';
import { newDatabase } from '../support/stores';

const { token, games } = JSON.parse(readData('saved/version-7/expected.json'));
const HEADING = '{"nicknames":[],"pragmas":["#title","#Title  Club “night”","#title Other"]}';

async function databaseAtSchema2() {
  const [url, folder] = [await newDatabase(), temporaryFolder()];
  const [migrations, path] = [temporaryFolder(), join(folder, 'games.db')];
  for (const name of readdirSync('migrations/postgres').sort().slice(0, 2)) {
    copyFileSync(join('migrations/postgres', name), join(migrations, name));
  }
  copyFileSync('test/data/saved/version-7/games.sqlite', path);
  const source = new Sqlite(path);
  await inLongTransaction(url, async (client) => {
    await migrateIn(client, migrations);
    for (const table of ['players', 'games', 'members', 'event_log']) {
      for (const row of source.prepare<[], Record<string, string>>(`SELECT * FROM ${table}`).all()) {
        if (row.events) row.events = row.events.replace('"type":"created",', `$&"heading":${HEADING},`);
        const places = Object.keys(row).map((_, index) => `$${index + 1}`);
        await client.query(`INSERT INTO ${table} (${Object.keys(row)}) VALUES (${places})`, Object.values(row));
      }
    }
  });
  source.close();
  return url;
}

const owner = new Client(useServer({}, undefined, databaseAtSchema2).url, token);

test('its tokens and games are kept, its summaries gain their titles, and a guest can become an account', async () => {
  const { id } = games['resigned.json'];
  const listed = async () => bodyOf(await owner.get('/v1/games')).items.find((game) => game.id === id);
  expect((await listed()).title).toBe('Club “night”');
  const { handle } = await signUp(owner);
  expect((await listed()).seats[0].player.handle).toBe(handle);
  expect(bodyOf(await owner.get('/v1/tokens')).items).toMatchObject([{ current: true }]);
});
