import { inOrderOfPlay } from './first-moves';
import type { History } from './history';
import type { Pair } from './types';

/** First plays second, third plays fourth, and so on. `ranked` holds those to pair, from the top of the standings down. */
export function kingOfTheHillGames(history: History, ranked: readonly number[]): Pair[] {
  const fewestByes = Math.min(...ranked.map((entrant) => history.byes[entrant]));
  const bye = ranked.length % 2 === 1 ? ranked.findLast((entrant) => history.byes[entrant] === fewestByes) : undefined;
  const playing = ranked.filter((entrant) => entrant !== bye);
  return Array.from({ length: playing.length / 2 }, (_, table) =>
    inOrderOfPlay([playing[2 * table], playing[2 * table + 1]], history),
  );
}
