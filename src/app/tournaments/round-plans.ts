/** Says which pairings of a round stay, and which entrants are to be paired. */
import { invalidField, Refusal } from '../../util/refusal';
import { plural, quoted } from '../../util/text';
import { requirePairing, requireRound, tournamentOver } from './lookups';
import {
  activeEntrants,
  entrantsById,
  FEWEST_ENTRANTS,
  hasBegun,
  isRoundOpen,
  isUndecided,
  statusOf,
} from './progress';
import type { Pairing, Round, Tournament } from './tournament';

export interface RoundPlan {
  readonly number: number;
  /** The indexes of the pairings that are undone. */
  readonly undone: readonly number[];
  readonly kept: readonly (readonly string[])[];
  /** The pairs that the director named. */
  readonly chosen: readonly (readonly string[])[];
}

export interface RedoRequest {
  readonly indexes?: readonly number[];
  readonly pairs?: readonly (readonly string[])[];
}

function requireField(tournament: Tournament): void {
  const count = activeEntrants(tournament).length;
  if (count >= FEWEST_ENTRANTS) return;
  const paired = tournament.rounds.length;
  const advice = statusOf(tournament) === 'running' ? ` To end it, set "rounds" to ${paired}.` : '';
  const detail = `A round needs ${FEWEST_ENTRANTS} entrants, and the tournament has ${count}.${advice}`;
  throw new Refusal('too-few-entrants', detail);
}

export function planNextRound(tournament: Tournament): RoundPlan {
  const last = tournament.rounds.at(-1);
  if (last && isRoundOpen(last)) {
    const missing = plural(last.pairings.filter(isUndecided).length, 'result');
    throw new Refusal('round-open', `Round ${last.number} still lacks ${missing}.`);
  }
  if (statusOf(tournament) === 'finished') throw tournamentOver();
  requireField(tournament);
  return { number: tournament.rounds.length + 1, undone: [], kept: [], chosen: [] };
}

function requireNotBegun(round: Round, index: number): void {
  if (!hasBegun(requirePairing(round, index))) return;
  throw new Refusal('game-started', `Pairing ${index} of round ${round.number} has begun, so it cannot be redone.`);
}

function checkedIdsIn({ entrants }: Tournament, pairs: RedoRequest['pairs'] = []): Set<string> {
  const named = new Set<string>();
  for (const [index, pair] of pairs.entries()) {
    for (const id of pair) {
      const entrant = entrantsById(entrants).get(id);
      if (!entrant) throw invalidField(`pairs.${index}`, `names ${quoted(id)}, which is no entrant's id`);
      if (entrant.isWithdrawn) throw invalidField(`pairs.${index}`, `names ${quoted(entrant.name)}, who has withdrawn`);
      if (named.has(id)) throw invalidField(`pairs.${index}`, `names ${quoted(entrant.name)} a second time`);
      named.add(id);
    }
  }
  return named;
}

/** Byes and the pairings that a withdrawal has ended are always undone, so that their entrants can meet. */
export function planRedo(tournament: Tournament, number: number, { indexes, pairs }: RedoRequest): RoundPlan {
  const round = requireRound(tournament, number);
  const { pairings } = round;
  if (round !== tournament.rounds.at(-1)) {
    throw new Refusal('game-started', `A later round has been paired, so round ${number} cannot be redone.`);
  }
  requireField(tournament);
  const named = checkedIdsIn(tournament, pairs);
  const ofNamed = [...pairings.keys()].filter((index) => pairings[index].entrants.some((id) => named.has(id)));
  const asked = [...(indexes ?? []), ...ofNamed];
  for (const index of asked) requireNotBegun(round, index);
  const isUndone = (pairing: Pairing, index: number): boolean => {
    if (asked.includes(index)) return true;
    if (hasBegun(pairing)) return false;
    return isUndecided(pairing) ? !indexes && !pairs : pairing.outcome !== 'forfeit';
  };
  const undone = [...pairings.keys()].filter((index) => isUndone(pairings[index], index));
  const kept = pairings.filter((_, index) => !undone.includes(index)).map(({ entrants }) => entrants);
  const keptIds = new Set(kept.flat());
  if (undone.length === 0 && activeEntrants(tournament).every(({ id }) => keptIds.has(id))) {
    throw new Refusal('game-started', `Round ${number} has nothing to redo: each pairing has begun, or was not named.`);
  }
  return { number, undone, kept, chosen: pairs ?? [] };
}

/** New pairings take the places of those that were undone, so the others keep their indexes where they can. */
export function arranged(
  old: readonly Pairing[],
  undone: readonly number[],
  fresh: readonly (readonly string[])[],
  hasExpired: (pairing: Pairing) => boolean,
): Pairing[] {
  const isSame = (index: number, entrants: readonly string[]): boolean =>
    old[index].entrants.join() === entrants.join() && (isUndecided(old[index]) || old[index].outcome === 'bye');
  // A pairing that comes out the same keeps its table, if that is still there.
  const repeated = undone.filter((index) => !hasExpired(old[index]) && fresh.some((each) => isSame(index, each)));
  const waiting: Pairing[] = fresh
    .filter((entrants) => !repeated.some((index) => isSame(index, entrants)))
    .toSorted((a, b) => b.length - a.length)
    .map((entrants) => ({ entrants }));
  const places = old.map((pairing, index) =>
    undone.includes(index) && !repeated.includes(index) ? waiting.shift() : pairing,
  );
  // A place that is left over goes to the last pairing, so that only that one moves.
  while (places.includes(undefined)) {
    const last = places.pop();
    if (last) places[places.indexOf(undefined)] = last;
  }
  return [...places.filter((pairing) => pairing !== undefined), ...waiting];
}
