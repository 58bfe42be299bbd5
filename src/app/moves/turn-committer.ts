import type { Catalog } from '../../catalog/catalog';
import { wordJudgeFor } from '../../lexicon/lexicon';
import { applyManualAction, type ManualAction } from '../../records/manual-turn';
import { chargeTime, nextTimeout } from '../../rules/clock';
import { applyAction, type Action } from '../../rules/moves/actions';
import type { WordJudge } from '../../rules/moves/play';
import { isTurn } from '../../rules/state/events';
import { andThen } from '../../rules/state/replay';
import { recording, requireVersion, type CommandTarget, type Decide, type Sender } from '../games/command';
import type { Game, LoggedEvent } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import type { GameTransaction } from '../games/game-transaction';
import { randomFor } from '../games/randomness';
import type { Recorder } from '../retries/recorder';
import { deadlineOf, isComputersTurn, unchargedMs } from '../scheduling/due';
import type { Uptime } from '../scheduling/uptime';
import { noShowEvents } from '../tables/tournament-table';
import { requireNotPaused } from './pause';
import { withTimingEvents } from './timing-events';

function isOutOfTime(game: Game, uptime: number): boolean {
  return uptime >= (deadlineOf(game) ?? Infinity);
}

function timeoutEvents(game: Game, uptime: number): readonly LoggedEvent[] {
  const { state, seed } = game;
  if (state.status === 'waiting') return noShowEvents(game, uptime);
  return chargeTime(state, nextTimeout(state)?.inMs ?? 0, randomFor(seed, 'turn', state.turns.length)).events;
}

/** Puts turns to the rules and commits them. Every turn goes through here: a person's, a computer's or a timeout. */
export class TurnCommitter {
  constructor(
    private readonly repository: GameRepository,
    private readonly catalog: Catalog,
    private readonly uptime: Uptime,
  ) {}

  /** Runs a command on a game in which no seat is out of time. Each timeout is committed first, so a refusal cannot undo it. */
  async update<Result>(gameId: string, decide: Decide<Result>, sender?: Sender): Promise<Result> {
    for (;;) {
      const decided = await this.repository.update(
        gameId,
        async (transaction) => {
          if (!isOutOfTime(transaction.game, transaction.uptime)) return { result: await decide(transaction) };
          await transaction.append(timeoutEvents(transaction.game, transaction.uptime));
          return undefined;
        },
        sender,
      );
      if (decided) return decided.result;
    }
  }

  /** An `update` for a request. Its key goes with its own change, and not with a timeout that comes first. */
  run<Result>(target: CommandTarget<Result>, decide: Decide<Result>): Promise<Result> {
    return this.update(target.gameId, recording(decide, target.record), target);
  }

  /** Reads the game, once any timeout that is due has been committed. */
  async currentGame(gameId: string): Promise<Game> {
    const game = await this.repository.get(gameId);
    return isOutOfTime(game, this.uptime.now()) ? this.update(gameId, (transaction) => transaction.game) : game;
  }

  /** `searchMs` is how long a computer took to choose the action. */
  takeTurn(transaction: GameTransaction, seat: number, action: ManualAction, searchMs = 0): Promise<Game> {
    const { game, uptime } = transaction;
    const context = { isWord: this.wordJudge(game), random: randomFor(game.seed, 'turn', game.state.turns.length) };
    const usedMs = game.autoplay && isComputersTurn(game) ? searchMs : unchargedMs(game, uptime);
    const charged = chargeTime(game.state, usedMs, context.random);
    // Only a computer can be late here, since no deadline runs while it searches.
    const isLate = charged.events.some(isTurn);
    const apply = game.manual ? applyManualAction : applyAction;
    const outcome = isLate ? charged : andThen(charged, (state) => apply(state, seat, action, context));
    return transaction.append(withTimingEvents(game, outcome, uptime));
  }

  /** Takes a turn that was chosen outside any transaction, on `seen`. It is refused if the game has changed since. */
  takeChosenTurn(seen: Game, seat: number, action: Action, record?: Recorder<Game>, searchMs?: number): Promise<Game> {
    const decide = (transaction: GameTransaction): Promise<Game> => {
      requireNotPaused(transaction.game);
      requireVersion(transaction.game, { expectedVersion: seen.version });
      return this.takeTurn(transaction, seat, action, searchMs);
    };
    return this.update(seen.id, recording(decide, record));
  }

  /** Fetches the lexicon only when asked about a word, so a game whose list has gone can still pass and resign. */
  wordJudge(game: Game): WordJudge {
    return (tiles) => wordJudgeFor(this.catalog.pinnedLexicon(game.lexicon), game.state.setup.tileSet)(tiles);
  }
}
