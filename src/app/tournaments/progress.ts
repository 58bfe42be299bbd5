/** How far a tournament has got, and how its entrants stand. */
import { defaultRoundCount, roundsLeftInCycle, standingsOf, type Field, type Standing } from '../../pairing';
import { memoized } from '../../util/memo';
import { MAX_ROUNDS } from '../limits';
import type { Entrant, Pairing, Round, Tournament } from './tournament';

export type TournamentStatus = 'open' | 'running' | 'finished';

export const FEWEST_ENTRANTS = 2;

export function activeEntrants({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ isWithdrawn }) => !isWithdrawn);
}

export function fieldOf({ entrants, rounds }: Pick<Tournament, 'entrants' | 'rounds'>): Field {
  return {
    entrants: entrants.map(({ id, isWithdrawn }) => ({ id, isActive: !isWithdrawn })),
    rounds: rounds.map(({ pairings }) => pairings),
  };
}

export function isUndecided({ score }: Pairing): boolean {
  return score === undefined;
}

/** A game that was forfeited before it started has not begun. */
export function hasBegun({ table, outcome = 'bye' }: Pairing): boolean {
  return table?.hasStarted === true || !['bye', 'forfeit', 'withdrawal'].includes(outcome);
}

export function isRoundOpen({ pairings }: Round): boolean {
  return pairings.some(isUndecided);
}

/** The games that are not over. Only the last round can have any. */
export function openGameIds({ rounds }: Tournament, entrantId?: string): string[] {
  const pairings = rounds.at(-1)?.pairings.filter(isUndecided) ?? [];
  return pairings.flatMap(({ entrants, gameId }) => (!entrantId || entrants.includes(entrantId) ? (gameId ?? []) : []));
}

export function redoCountOf({ acts }: Tournament): number {
  return acts.filter(({ type }) => type === 'round-redone').length;
}

/** How many rounds there will be, as things stand. */
export const roundCountOf = memoized((tournament: Tournament): number => {
  const { settings, format, rounds } = tournament;
  if (settings.rounds !== null) return settings.rounds;
  if (format !== 'round-robin') return defaultRoundCount(Math.max(activeEntrants(tournament).length, FEWEST_ENTRANTS));
  return Math.min(rounds.length + roundsLeftInCycle(fieldOf(tournament)), MAX_ROUNDS);
});

export function statusOf(tournament: Tournament): TournamentStatus {
  const last = tournament.rounds.at(-1);
  if (!last) return 'open';
  return isRoundOpen(last) || last.number < roundCountOf(tournament) ? 'running' : 'finished';
}

/** The server owes it its next round. */
export function isPairingDue(tournament: Tournament): boolean {
  const last = tournament.rounds.at(-1);
  if (!tournament.settings.autoPair || !last || isRoundOpen(last)) return false;
  return statusOf(tournament) === 'running' && activeEntrants(tournament).length >= FEWEST_ENTRANTS;
}

export const entrantsById = memoized(
  (entrants: readonly Entrant[]): ReadonlyMap<string, Entrant> => new Map(entrants.map((each) => [each.id, each])),
);

export const standingsIn = memoized((tournament: Tournament): (Standing & { entrant: Entrant })[] => {
  const byId = entrantsById(tournament.entrants);
  const field = fieldOf(tournament);
  return standingsOf(field).map((standing) => ({ ...standing, entrant: byId.get(standing.id) as Entrant }));
});
