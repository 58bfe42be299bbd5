import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { Turn } from '../../src/client/api';
import { ScrabbleClient } from '../../src/client/client';
import { ConnectionError } from '../../src/client/errors';
import { seededRandom } from '../../src/core/random';
import { useCommand } from '../support/command';
import { cases } from '../support/effort';
import { until } from '../support/streams';

const KILLS = cases(50);
const CLIENTS = 8;

const commandIn = useCommand();

interface Played {
  id: string;
  token: string;
  script: Turn[];
  /** How many of its turns have been acknowledged. */
  made: number;
}

const isMove = ({ type }: Turn) => type !== 'end-rack';
const outline = ({ seat, type, at, word, exchanged, total }: Turn) => [seat, type, at, word, exchanged, total].join();

test(`after ${KILLS} kills under load, every acknowledged move is there, and none twice`, async () => {
  const { cwd, serve } = commandIn();
  const random = seededRandom(Number(process.env.TEST_SEED ?? 1));
  let server = await serve();
  const scripts: Turn[][] = [];
  for (const client = new ScrabbleClient(server); scripts.length < CLIENTS;) {
    const { game } = await client.createGame({ seed: scripts.length, seats: Array(2).fill({ kind: 'computer' }) });
    scripts.push((await client.computerPlayAll(game.id)).turns.filter(isMove));
  }

  const games: Played[] = [];
  let acknowledged = 0;
  /** They outlast each server, and with them the keys of the requests that it left unanswered. */
  const callers = scripts.map(() => ({ keyring: {}, pendingKeys: { list: [] }, retries: 0 }));
  /** Plays game after game until the server dies. Next time, it first sends again the request that had no answer. */
  async function keepPlaying(seed: number) {
    const script = scripts[seed];
    const client = new ScrabbleClient({ url: server.url, ...callers[seed] });
    for (;;) {
      const game = games.findLast((each) => each.script === script && each.made < script.length);
      if (!game) {
        const created = await client.createGame({ seed, seats: Array(2).fill({ kind: 'human' }) });
        games.push({ id: created.game.id, token: created.token, script, made: 0 });
        continue;
      }
      const { type, at, word, exchanged: tiles } = script[game.made];
      // A lost move, or one that was stored without its key, would make this stale.
      const update = await client[type](game.id, { at, word, tiles, expectedVersion: game.made + 1 });
      expect(update.game.version).toBe(game.made + 2);
      acknowledged += 1;
      game.made += 1;
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    // Some servers live long enough to be killed among checkpoints.
    const goal = acknowledged + 10 + random(kill % 5 === 0 ? 400 : 40);
    const failures: unknown[] = [];
    const playing = scripts.map((_, seed) => keepPlaying(seed).catch((error) => failures.push(error)));
    await until(() => acknowledged >= goal || failures.length > 0);
    await sleep(random(5));
    await Promise.all([server.stop('SIGKILL'), ...playing]);
    expect(failures.filter((error) => !(error instanceof ConnectionError))).toEqual([]);
    server = await serve();
  }

  for (const { id, token, script, made } of games) {
    const stored = (await new ScrabbleClient({ url: server.url, keyring: { token } }).history(id)).filter(isMove);
    expect([made, made + 1]).toContain(stored.length);
    expect(stored.map(outline)).toEqual(script.slice(0, stored.length).map(outline));
  }
  expect(acknowledged).toBeGreaterThanOrEqual(10 * KILLS);
  await server.stop();
  const db = new Database(join(cwd, 'scrabble.db'), { readonly: true });
  expect([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')]).toEqual(['ok', []]);
  // Each caller may have one new game that the last kill left unanswered.
  const unknown = (db.prepare('SELECT count(*) FROM games').pluck().get() as number) - scripts.length - games.length;
  expect(unknown).toBeLessThanOrEqual(
    callers.filter(({ pendingKeys }) => JSON.stringify(pendingKeys).includes('seats')).length,
  );
  db.close();
}, 300_000);
