import { requireActive } from '../../rules/moves/actions';
import { Refusal } from '../../util/refusal';
import { authorize } from '../access/policy';
import { authorizeDirector } from '../access/tournament-policy';
import { requireVersion, type Command, type Update } from '../games/command';
import type { TurnCommitter } from '../moves/turn-committer';
import { pauseEvents, resumeEvents } from '../tables/tournament-table';
import { requireRound } from './lookups';
import { isRoundOpen, openGameIds } from './progress';
import type { Round } from './tournament';
import type { TournamentCommand, TournamentRepository } from './tournament-repository';
import type { TournamentTransaction } from './tournament-transaction';

/** Pauses or resumes the last round, and each of its games that is not over. Those must be locked. */
export async function setRoundPaused(transaction: TournamentTransaction, isPaused: boolean): Promise<void> {
  const round = transaction.tournament.rounds.at(-1);
  if (!round) return;
  let hasChanged = round.isPaused !== isPaused;
  await transaction.lockPlayers();
  for (const gameId of openGameIds(transaction.tournament)) {
    if (await transaction.changeGame(gameId, isPaused ? pauseEvents : resumeEvents)) hasChanged = true;
  }
  if (!hasChanged) return;
  transaction.add({ type: 'round-paused', round: round.number, isPaused });
  transaction.recordAct({ type: isPaused ? 'round-paused' : 'round-resumed', round: round.number });
}

/** Stops and starts the clocks. Asking for what is so already changes nothing. */
export class PauseService {
  constructor(
    private readonly repository: TournamentRepository,
    private readonly turns: TurnCommitter,
  ) {}

  setRound(command: TournamentCommand<Round>, number: number, isPaused: boolean): Promise<Round> {
    return this.repository.update(command, {
      check(tournament) {
        authorizeDirector(command.player, tournament, 'pause or resume a round');
        if (!isRoundOpen(requireRound(tournament, number))) {
          throw new Refusal('game-finished', `Round ${number} is over: it has all its results.`);
        }
        return openGameIds(tournament);
      },
      async decide(transaction) {
        await setRoundPaused(transaction, isPaused);
        return transaction.tournament.rounds[number - 1];
      },
    });
  }

  async setGame(command: Command, isPaused: boolean): Promise<Update> {
    const { gameId, player, record } = command;
    const seen = await this.turns.currentGame(gameId);
    authorize(player, seen, 'pause');
    const { id: tournamentId = '', round = 0 } = seen.tournament ?? {};
    return this.repository.update(
      { tournamentId, player, record },
      {
        check: () => [gameId],
        async decide(transaction) {
          const locked = transaction.games.get(gameId);
          if (!locked) throw new Refusal('not-found', 'The game has just been deleted.');
          requireVersion(locked.game, command);
          if (locked.game.state.status !== 'waiting') requireActive(locked.game.state);
          const { pairings } = transaction.tournament.rounds[round - 1];
          const entrants = pairings.find((pairing) => pairing.gameId === gameId)?.entrants;
          if (await transaction.changeGame(gameId, isPaused ? pauseEvents : resumeEvents)) {
            transaction.recordAct({ type: isPaused ? 'game-paused' : 'game-resumed', round, entrants });
          }
          return { game: locked.game, turns: [] };
        },
      },
    );
  }
}
