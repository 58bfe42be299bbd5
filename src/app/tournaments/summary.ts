import type { Format } from '../../pairing';
import { activeEntrants, statusOf, type TournamentStatus } from './progress';
import type { Tournament } from './tournament';

/** What a listing shows. It is stored beside the log. */
export interface TournamentSummary {
  readonly directorId: string;
  readonly name: string;
  readonly format: Format;
  readonly overTheBoard: boolean;
  readonly status: TournamentStatus;
  readonly entrantCount: number;
  readonly round: number;
}

export interface ListedTournament extends Pick<Tournament, 'id' | 'version' | 'createdAt'> {
  readonly summary: TournamentSummary;
}

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { directorId, settings, format, overTheBoard, rounds } = tournament;
  const [status, entrantCount] = [statusOf(tournament), activeEntrants(tournament).length];
  return { directorId, name: settings.name, format, overTheBoard, status, entrantCount, round: rounds.length };
}

/** The players whose list has the tournament. */
export function memberIdsOf({ directorId, entrants }: Tournament): Set<string> {
  return new Set([directorId, ...entrants.flatMap(({ playerId }) => playerId ?? [])]);
}
