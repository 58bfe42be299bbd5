import { History } from './history';
import { kingOfTheHillGames } from './king-of-the-hill';
import { roundRobinGames } from './round-robin/round-robin';
import { standingsOf } from './standings';
import { swissGames } from './swiss/swiss';
import type { Format, Pair, PairingRequest } from './types';

/** The round's new pairings, each in the order of play. The top table comes first, and byes last. */
export function pairRound(request: PairingRequest): string[][] {
  const { entrants, rounds, kept, format, seed, roundCount = Infinity } = request;
  const history = new History(request, kept);
  const wins = new Map(standingsOf(request).map(({ id, wins }) => [history.numberOf(id), wins]));
  const unpaired = new Set(history.unpaired);
  const ranked = [...wins.keys()].filter((entrant) => unpaired.has(entrant));
  const methods: Record<Format, () => Pair[]> = {
    'round-robin': () => roundRobinGames(history),
    swiss: () => swissGames(history, { ranked, wins, seed, laterRounds: roundCount - rounds.length - 1 }),
    'king-of-the-hill': () => kingOfTheHillGames(history, ranked),
  };
  const games = ranked.length < 2 ? [] : methods[format]();

  const gameOf = new Map(games.flatMap((game) => game.map((entrant) => [entrant, game] as const)));
  const tables = new Set(ranked.map((entrant) => gameOf.get(entrant)).filter((game) => game !== undefined));
  const byes = ranked.filter((entrant) => !gameOf.has(entrant)).map((entrant) => [entrant]);
  return [...tables, ...byes].map((table) => table.map((entrant) => entrants[entrant].id));
}
