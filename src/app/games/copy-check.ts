/** Checks that a copy of a site holds every game, whole. */
import type { Stores } from '../../store/database';
import type { LogRow } from '../../store/game-store';
import { causeOf } from '../../util/system-error';
import { gameFromRows } from './game-rows';

type GameStores = Pick<Stores, 'games' | 'chat'>;

const GAMES_AT_A_TIME = 500;
const ALL = Number.MAX_SAFE_INTEGER;

async function readGame(
  { games, chat }: GameStores,
  id: string,
): Promise<{ version?: number; log: LogRow[]; chat: unknown }> {
  return {
    version: await games.versionOf(id),
    log: await games.readLog(id, 0, ALL),
    chat: await chat.after(id, 0, ALL),
  };
}

async function checkGame(source: GameStores, copy: GameStores, id: string): Promise<void> {
  const copied = await readGame(copy, id);
  const { log, version } = copied;
  if (JSON.stringify(copied) !== JSON.stringify(await readGame(source, id))) throw new Error('its copy differs');
  if (log.length !== version) throw new Error(`its log has ${log.length} of its ${String(version)} changes`);
  gameFromRows(id, log);
}

/** Compares each game's log and chat with the original's, and replays it. Gives the number of games. */
export async function checkCopiedGames(source: GameStores, copy: GameStores): Promise<number> {
  let [count, lastKey] = [0, 0];
  for (;;) {
    const games = await source.games.agesAfter(lastKey, GAMES_AT_A_TIME);
    if (games.length === 0) return count;
    for (const { id, key } of games) {
      await checkGame(source, copy, id).catch((error: unknown) => {
        throw new Error(`the game ${id} fails its check, as ${causeOf(error)}`, { cause: error });
      });
      [count, lastKey] = [count + 1, key];
    }
  }
}
