/** What a game means for its pairing. */
import { isDeepStrictEqual } from 'node:util';
import { forfeitScore, playedScore } from '../../pairing';
import type { Result } from '../../rules/state/events';
import type { Game } from '../games/game';
import type { Outcome, PairingResult, TableState, Tournament, TournamentEvent } from './tournament';

/** The endings after which the loser loses by 50 or more. */
const FORFEITS: Partial<Record<Result['reason'], Outcome>> = {
  resignation: 'resignation',
  time: 'time',
  challenge: 'forfeit',
  forfeit: 'forfeit',
};

export function scoresIn({ state }: Game): number[] {
  return state.seats.map(({ score }) => score);
}

export function tableStateOf({ state, seats, isPaused }: Game): TableState {
  const hasStarted = state.status !== 'waiting';
  return { hasStarted, isPaused, ready: seats.map((seat) => hasStarted || seat.kind !== 'human' || !!seat.ready) };
}

function resultOf(game: Game, { reason, winners }: Result): PairingResult {
  const [scores, outcome] = [scoresIn(game), FORFEITS[reason]];
  if (!outcome) return { score: playedScore(scores, winners), outcome: 'played' };
  const losers = [...scores.keys()].filter((seat) => !winners.includes(seat));
  return { score: forfeitScore(scores, losers), outcome };
}

/** Brings the game's pairing up to date. A pairing that has a result keeps it. */
export function eventsFromGame({ rounds }: Tournament, game: Game): TournamentEvent[] {
  const round = game.tournament?.round ?? 0;
  const { pairings = [] } = rounds.at(round - 1) ?? {};
  const index = pairings.findIndex(({ gameId }) => gameId === game.id);
  if (index < 0 || pairings[index].score) return [];
  const { result } = game.state;
  if (result) return [{ type: 'result-entered', round, index, result: resultOf(game, result) }];
  const table = tableStateOf(game);
  return isDeepStrictEqual(table, pairings[index].table) ? [] : [{ type: 'table-changed', round, index, table }];
}
