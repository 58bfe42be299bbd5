import type { Level } from '../../bots/levels';
import { parseTiles, readPlay, type PlayInput } from '../../formats/notation';
import { needsTheTurn, previewPlay, requireActive, shuffleBag, type Action } from '../../rules/moves/actions';
import { challengers } from '../../rules/moves/challenge';
import { isMove } from '../../rules/state/events';
import { isRefusal, Refusal } from '../../util/refusal';
import { actingSeat, isComputersOnly, requireMember } from '../access/policy';
import { requireVersion, updateSince, type Command, type Update } from '../games/command';
import type { Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import { randomFor } from '../games/randomness';
import { computerChallengers, isComputersTurn } from '../scheduling/due';
import type { Uptime } from '../scheduling/uptime';
import { moverTakesTime, type ComputerPlayer } from './computer-player';
import type { Moment, TurnCommitter } from './turn-committer';

/** After this long, a game of computers that think is handed back unfinished. */
const PLAY_ALL_MS = 5000;

/** The rules refuse this too, but cannot name the mover or say what to do. */
function requireTurn(game: Game, seat: number): void {
  const { state, seats, autoplay } = game;
  requireActive(state);
  if (seat === state.toMove) return;
  const advice = autoplay ? ' It moves by itself.' : " Send a POST to this game's /computer-move to let it move.";
  const whose = `It is the turn of seat ${state.toMove}, ${seats[state.toMove].name ?? ''}.`;
  throw new Refusal('not-your-turn', isComputersTurn(game) ? whose + advice : whose);
}

function hasShuffledThisTurn({ events, state }: Game): boolean {
  const last = events.findLast((event) => event.type === 'shuffle' || isMove(event));
  return last?.type === 'shuffle' && last.onTurn === state.toMove;
}

/** What a player may ask of a game in play. */
export class MoveService {
  constructor(
    private readonly repository: GameRepository,
    private readonly umpire: TurnCommitter,
    private readonly computer: ComputerPlayer,
    private readonly uptime: Uptime,
  ) {}

  play(command: Command, typed: PlayInput): Update {
    const moment = this.umpire.callTime(command.gameId);
    const seat = actingSeat(moment.game, command.player);
    return this.takeTurn(moment, command, seat, { type: 'play', request: readPlay(moment.game.state, seat, typed) });
  }

  /** Answers with the unchanged game, and the turn that the play would be. */
  dryRun(command: Command, typed: PlayInput): Update {
    const { game } = this.umpire.callTime(command.gameId);
    const seat = actingSeat(game, command.player);
    const request = readPlay(game.state, seat, typed);
    requireVersion(game, command);
    return { game, turns: previewPlay(game.state, seat, request, this.umpire.wordJudge(game)).turns.slice(-1) };
  }

  exchange(command: Command, typed: string | readonly string[]): Update {
    const moment = this.umpire.callTime(command.gameId);
    const tiles = parseTiles('tiles', moment.game.state.setup.tileSet, typed);
    return this.takeOwnTurn(moment, command, { type: 'exchange', tiles });
  }

  pass(command: Command): Update {
    return this.takeOwnTurn(this.umpire.callTime(command.gameId), command, { type: 'pass' });
  }

  resign(command: Command, namedSeat?: number): Update {
    const moment = this.umpire.callTime(command.gameId);
    return this.takeTurn(moment, command, actingSeat(moment.game, command.player, namedSeat), { type: 'resign' });
  }

  challenge(command: Command, namedSeat?: number): Update {
    const moment = this.umpire.callTime(command.gameId);
    const seat = actingSeat(moment.game, command.player, namedSeat, challengers(moment.game.state));
    return this.takeTurn(moment, command, seat, { type: 'challenge' });
  }

  shuffle(command: Command): Update {
    const game = this.gameForMember(command);
    if (game.table) {
      requireTurn(game, actingSeat(game, command.player));
      if (hasShuffledThisTurn(game)) throw new Refusal('forbidden', 'At a table, you may shuffle once in a turn.');
    }
    const { events } = shuffleBag(game.state, randomFor(game.seed, 'shuffle', game.version));
    return updateSince(game, this.repository.commit(game, events));
  }

  /** Computers challenge and move. If they have nothing to do, the computer does both for the caller. */
  async computerMove(command: Command, level?: Level, signal?: AbortSignal): Promise<Update> {
    const before = this.gameForMember(command, ({ table }) => {
      if (table && level) throw new Refusal('forbidden', 'At a table, a computer plays at its own level.');
    });
    requireActive(before.state);
    let game = this.computer.considerChallenge(before, computerChallengers(before), level);
    const isForCaller = game === before && !isComputersTurn(game);
    if (isForCaller) {
      requireTurn(game, actingSeat(game, command.player));
      if (game.table) throw new Refusal('forbidden', 'At a table, the computer does not move for you.');
      game = this.computer.considerChallenge(game, [game.state.toMove], level);
    }
    const hasMove = isForCaller ? game.state.status === 'active' : isComputersTurn(game);
    if (!hasMove) return updateSince(before, game);
    try {
      return updateSince(before, await this.computer.move(game, { level, signal }));
    } catch (error) {
      // A challenge has been committed, and a refusal would say that nothing had changed.
      if (game === before || !isRefusal(error, 'busy', 'stale-version')) throw error;
      return updateSince(before, this.repository.get(game.id));
    }
  }

  /** Each move is committed as it is made. If the server becomes busy on the way, the game comes back unfinished. */
  async computerPlayAll(command: Command, signal?: AbortSignal): Promise<Update> {
    const before = this.gameForMember(command, (game) => {
      if (isComputersOnly(game)) return;
      throw new Refusal('forbidden', 'Only a game of computers alone can be played to its end. Use /computer-move.');
    });
    requireActive(before.state);
    const until = this.uptime.now() + PLAY_ALL_MS;
    let game = before;
    while (game.state.status === 'active' && !signal?.aborted && !(moverTakesTime(game) && this.uptime.now() > until)) {
      try {
        const challenged = this.computer.considerChallenge(game, computerChallengers(game));
        game = challenged === game ? await this.computer.move(game, { signal }) : challenged;
      } catch (error) {
        if (!isRefusal(error, 'busy', 'stale-version') || (error.code === 'busy' && game === before)) throw error;
        game = this.repository.get(game.id);
        if (error.code === 'busy') break;
      }
    }
    return updateSince(before, game);
  }

  private gameForMember(command: Command, requireMore?: (game: Game) => void): Game {
    const { game } = this.umpire.callTime(command.gameId);
    requireMember(game, command.player);
    requireMore?.(game);
    requireVersion(game, command);
    return game;
  }

  private takeOwnTurn(moment: Moment, command: Command, action: Action): Update {
    return this.takeTurn(moment, command, actingSeat(moment.game, command.player), action);
  }

  private takeTurn(moment: Moment, command: Command, seat: number, action: Action): Update {
    requireVersion(moment.game, command);
    if (needsTheTurn(action)) requireTurn(moment.game, seat);
    return updateSince(moment.game, this.umpire.takeTurn(moment, seat, action));
  }
}
