/** The director's word on a result. */
import { isDeepStrictEqual } from 'node:util';
import { forfeitScore, playedScore, type Score } from '../../pairing';
import { parseOption } from '../../util/options';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { authorizeDirector } from '../access/tournament-policy';
import { rulingEvents } from '../tables/tournament-table';
import { scoresIn } from './game-results';
import { requirePairing, requireRound } from './lookups';
import { SCORES_OPTION } from './options';
import type { ActType, Pairing, PairingResult } from './tournament';
import type { TournamentCommand, TournamentRepository } from './tournament-repository';
import type { TournamentTransaction } from './tournament-transaction';

export interface ResultRequest {
  readonly scores?: readonly number[];
  readonly forfeit?: string | readonly string[];
  /** Whom the caller takes the pairing to be of. */
  readonly entrants?: readonly string[];
}

/** It counts from the game's own scores, if there is a game. */
export function forfeitIn(
  { games }: TournamentTransaction,
  { entrants, gameId = '' }: Pairing,
  loserIds: readonly string[],
): Score {
  const game = games.get(gameId)?.game;
  const losers = [...entrants.keys()].filter((seat) => loserIds.includes(entrants[seat]));
  return forfeitScore(game ? scoresIn(game) : [0, 0], losers);
}

/** Enters the result, and ends the pairing's game if that is not over. The game must be locked. */
export async function enterResult(
  transaction: TournamentTransaction,
  round: number,
  index: number,
  result: PairingResult,
): Promise<void> {
  const { gameId } = transaction.tournament.rounds[round - 1].pairings[index];
  const { score, outcome } = result;
  transaction.add({ type: 'result-entered', round, index, result });
  const reason = outcome === 'adjudication' ? outcome : 'forfeit';
  const winners = [...score.wins.keys()].filter((seat) => score.wins[seat] > 0);
  await transaction.changeGame(gameId, (game, uptime) => rulingEvents(game, { reason, winners }, uptime));
}

function resultFrom(
  transaction: TournamentTransaction,
  pairing: Pairing,
  { scores, forfeit }: ResultRequest,
): PairingResult {
  const { entrants, gameId } = pairing;
  if (entrants.length === 1) throw invalidField('index', 'is that of a bye, which is always a win by 50');
  if (forfeit === undefined) {
    if (scores === undefined) throw invalidField('scores', 'is required, unless you give "forfeit"');
    const wasPlayedOut = !gameId || pairing.outcome === 'played';
    return {
      score: playedScore(parseOption('scores', SCORES_OPTION, scores)),
      outcome: wasPlayedOut ? 'played' : 'adjudication',
    };
  }
  if (scores !== undefined) throw invalidField('forfeit', 'cannot be given together with "scores"');
  const loserIds = [forfeit].flat();
  if (loserIds.length === 0) throw invalidField('forfeit', "must be the loser's id, or both entrants' ids");
  const stranger = loserIds.find((id) => !entrants.includes(id));
  if (stranger !== undefined) {
    throw invalidField('forfeit', `must be the id of an entrant of this pairing, and ${quoted(stranger)} is not`);
  }
  return { score: forfeitIn(transaction, pairing, loserIds), outcome: 'forfeit' };
}

/** Typing in the scores of a game on a real board is no ruling. */
function actTypeOf(before: Pairing, { outcome }: PairingResult): ActType | undefined {
  if (before.score) return 'result-corrected';
  if (outcome === 'forfeit') return 'forfeit-declared';
  return outcome === 'adjudication' ? 'result-adjudicated' : undefined;
}

export class RulingService {
  constructor(private readonly repository: TournamentRepository) {}

  /** Enters, corrects or adjudicates a result. Saying again what stands changes nothing. */
  setResult(
    command: TournamentCommand<Pairing>,
    round: number,
    index: number,
    request: ResultRequest,
  ): Promise<Pairing> {
    return this.repository.update(command, {
      check(tournament) {
        authorizeDirector(command.player, tournament, 'enter a result');
        const { gameId, entrants } = requirePairing(requireRound(tournament, round), index);
        if (request.entrants && request.entrants.join() !== entrants.join()) {
          throw new Refusal('not-found', `Round ${round} has no pairing ${index} of those entrants, in that order.`);
        }
        return gameId ? [gameId] : [];
      },
      async decide(transaction) {
        const before = transaction.tournament.rounds[round - 1].pairings[index];
        const result = resultFrom(transaction, before, request);
        if (isDeepStrictEqual(result.score, before.score)) return before;
        const type = actTypeOf(before, result);
        const { entrants, score: oldScore } = before;
        if (type) transaction.recordAct({ type, round, entrants, score: result.score, oldScore });
        await enterResult(transaction, round, index, { ...result, isCorrected: oldScore && true });
        return transaction.tournament.rounds[round - 1].pairings[index];
      },
    });
  }
}
