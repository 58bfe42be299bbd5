/** Chooses the next round of a cycle. Nothing is stored between rounds, so every choice follows from the unmet pairs alone. */
import { seededRandom } from '../../core/random';
import { isGame, type Table } from '../history';
import { cheapestMatching, pairsWithout } from '../matching';
import type { Pair } from '../types';
import type { Circle } from './circle';
import { fewestRoundsFor, gamesLeftOf } from './cycle';

/** Makes a round from the unmet pairs, without the `seated` entrants. */
type Method = (unmet: readonly Pair[], seated: readonly number[]) => Pair[];

/** Methods are tried out to the cycle's end while entrants × rounds × games is under this: a whole cycle of 32. */
const MAX_TRIAL_SIZE = 500_000;
const TRIAL_COUNT = 12;
const TIE_BREAKS = 8;

/** Those with the most games left play. Each `variant` but 0 breaks ties by a draw of its own. */
function busiestFirst(variant: number): Method {
  return (unmet, seated) => {
    const random = seededRandom(variant, unmet.length);
    const left = gamesLeftOf(unmet);
    const most = Math.max(...left.values());
    const slack = (entrant: number): number => most - (left.get(entrant) ?? 0);
    return cheapestMatching(
      pairsWithout(unmet, seated),
      ([a, b]) => (slack(a) + slack(b)) * left.size * TIE_BREAKS + (variant === 0 ? 0 : random(TIE_BREAKS)),
    );
  };
}

function roundsOf(circle: Circle, unmet: readonly Pair[]): Pair[][] {
  const rounds: (Pair[] | undefined)[] = [];
  for (const pair of unmet) (rounds[circle.roundOf(pair)] ??= []).push(pair);
  return rounds.filter((round) => round !== undefined);
}

/** The fullest round that the circle has left. Those whom it leaves idle play each other, if they have yet to. */
function byCircle(circle: Circle): Method {
  return (unmet, seated) => {
    const fullest = roundsOf(circle, unmet).reduce((best, round) => (round.length > best.length ? round : best), []);
    const games = pairsWithout(fullest, seated);
    return [...games, ...busiestFirst(0)(unmet, [...seated, ...games.flat()])];
  };
}

export function unmetAfter(unmet: readonly Pair[], round: readonly Table[]): Pair[] {
  const opponents = new Map(round.filter(isGame).flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));
  return unmet.filter(([a, b]) => opponents.get(a) !== b);
}

function roundsTakenBy(method: Method, unmet: readonly Pair[]): number {
  let count = 0;
  for (let left = unmet; left.length > 0; left = unmetAfter(left, method(left, []))) count++;
  return count;
}

export function nextGames(circle: Circle, unmet: readonly Pair[], kept: readonly Table[]): Pair[] {
  const seated = kept.flat();
  const fewest = fewestRoundsFor(unmet);
  const leftBy = (games: readonly Pair[]): Pair[] => unmetAfter(unmet, [...kept, ...games]);
  const games = byCircle(circle)(unmet, seated);
  let best = { games, rounds: 1 + roundsOf(circle, leftBy(games)).length };
  if (gamesLeftOf(unmet).size * fewest * unmet.length > MAX_TRIAL_SIZE) {
    return best.rounds <= fewest + 1 ? games : busiestFirst(0)(unmet, seated);
  }
  // The best method will be tried again next round, and do the same, so the cycle never takes longer than it does here.
  for (const method of [byCircle(circle), ...Array.from({ length: TRIAL_COUNT }, (_, each) => busiestFirst(each))]) {
    if (best.rounds <= fewest) break;
    const trial = method(unmet, seated);
    const rounds = 1 + roundsTakenBy(method, leftBy(trial));
    if (rounds < best.rounds) best = { games: trial, rounds };
  }
  return best.games;
}
