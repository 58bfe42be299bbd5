// What a move, a listing and the start cost with 100,000 stored games, by turns with the same at 1,000.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../dist/core/random.js';
import { readSettings } from '../../dist/server/settings.js';
import { loadCatalog } from '../../dist/catalog/load-catalog.js';
import { createServices } from '../../dist/app/services.js';
import { systemTime } from '../../dist/util/time.js';
import { SqliteDatabase } from '../../dist/store/sqlite/sqlite-database.js';
import { quantile, scratchFolder, scriptFor, startServer, timed } from './harness.mjs';

const SIZES = [1000, Number(process.argv[2] ?? 100_000)];
const SEEDS = 20;
const MOVES_IN_PLAY = 12;
const ROUNDS = 5;
const SAMPLES = 100;
const MONTH_MS = 30 * 24 * 60 * 60 * 1000;
const HUMAN = { kind: 'human' };

const scripter = await startServer(scratchFolder());
const scripts = [];
while (scripts.length < SEEDS) scripts.push(await scriptFor(scripter, scripts.length, 2));
await scripter.stop();

/**
 * Plays the games through the server's own code, less HTTP. One in ten is a listed table that waits, three are finished,
 * and the rest are in play, half of them on a month's clock. One player owns half of all.
 */
async function fill(size) {
  const folder = scratchFolder();
  const database = new SqliteDatabase(join(folder, 'scrabble.db'));
  const parts = { database, catalog: loadCatalog(), time: systemTime, reportError: console.error };
  const {
    games: gameService,
    moves,
    players,
  } = await createServices({ ...parts, limits: readSettings({}).limits, notifications: {} });
  const regular = await players.create();
  const games = [];
  const addGame = async (index) => {
    const [kind, seed] = [index % 10, Math.floor(index / 10) % SEEDS];
    const rules = kind >= 7 ? { clock: { initialMs: MONTH_MS } } : {};
    const options =
      kind === 0 ? { seats: [HUMAN, { kind: 'open' }], listed: true } : { seats: [HUMAN, HUMAN], seed, rules };
    const { game, owner: player } = await gameService.create(index % 2 ? regular : undefined, options);
    const script = scripts[seed].slice(0, kind === 0 ? 0 : kind <= 3 ? Infinity : MOVES_IN_PLAY);
    for (const { type, body } of script)
      await moves[type]({ gameId: game.id, player }, type === 'exchange' ? body.tiles : body);
    games.push({ path: `/v1/games/${game.id}`, token: player.token, next: kind > 3 && scripts[seed][MOVES_IN_PLAY] });
  };
  while (games.length < size) await addGame(games.length);
  // A running server would have pruned these by now.
  await database.transaction(async ({ outbox }) => outbox.deleteBefore(Number(await outbox.end())));
  await database.close();
  console.log(`${size} games take ${Math.round(statSync(join(folder, 'scrabble.db')).size / 2 ** 20)} MB`);
  return { size, folder, regular, games, inPlay: games.filter(({ next }) => next), times: {} };
}

const random = seededRandom(1);
const sites = [];
for (const size of SIZES) sites.push(await fill(size));
for (let round = 0; round < ROUNDS; round++) {
  for (const { folder, regular, inPlay, times } of sites) {
    const time = async (name, work) => {
      const { ms, result } = await timed(work);
      (times[name] ??= []).push(ms);
      return result;
    };
    const server = await time('Start, to the first answer', () => startServer(folder));
    // This returns once the workers have warmed up.
    await scriptFor(server, 0, 2);
    for (let count = 0; count < SAMPLES; count++) {
      const [{ path, token, next }] = inPlay.splice(random(inPlay.length), 1);
      await time('A move in a game that is not in memory', () =>
        server.call(`${path}/${next.type}`, { body: next.body, token }),
      );
      await time('The next move in it', () => server.call(`${path}/pass`, { body: {}, token }));
      await time("A page of one player's games", () => server.call('/v1/games', regular));
      await time('A page of the lobby', () => server.call('/v1/games?open=true'));
    }
    await server.stop();
  }
}
for (const name of Object.keys(sites[0].times)) {
  const figures = sites.map(({ size, times }) => `${quantile(times[name], 0.5).toFixed(2)} ms with ${size}`);
  console.log(`${name}: median ${figures.join(', ')}`);
}

// Both servers answer as many reads, so that their heaps have had the same time to grow.
const reads = SIZES[1];
for (const { size, folder, games } of sites) {
  const server = await startServer(folder);
  const megabytes = [];
  for (let count = 1; count <= reads; count++) {
    await server.call(games[count % size].path);
    if (count % (reads / 5) === 0) megabytes.push(server.megabytes());
  }
  const cached = /^scrabble_games_cached (\d+)/m.exec(await server.call('/metrics'))[1];
  console.log(`Memory over ${reads} reads of ${size} games: ${megabytes.join(', ')} MB, with ${cached} games cached`);
  await server.stop();
}
