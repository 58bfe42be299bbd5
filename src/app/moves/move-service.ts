import type { Level } from '../../bots/levels';
import { secureRandom } from '../../core/random';
import { parseTiles, type TypedTiles } from '../../formats/notation';
import { finishManualGame } from '../../records/manual-ending';
import { applyManualAction, type ManualAction } from '../../records/manual-turn';
import { needsTheTurn, previewPlay, requireActive, shuffleBag } from '../../rules/moves/actions';
import { challengers } from '../../rules/moves/challenge';
import { parseOption } from '../../util/options';
import { isRefusal, Refusal, requestAborted } from '../../util/refusal';
import { sleep, type Time } from '../../util/time';
import { authorize, authorizeSeat, may, type Act } from '../access/policy';
import { requireVersion, updateSince, type Command, type Update } from '../games/command';
import type { Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import { MINUTES_OVER_OPTION } from '../games/options';
import { randomFor } from '../games/randomness';
import type { Requester } from '../requester';
import { recordAs } from '../retries/recorder';
import { computerChallengers, isComputersTurn } from '../scheduling/due';
import type { Uptime } from '../scheduling/uptime';
import { requireBagChangesLeft } from './bag-change-limits';
import { openWindowEnd } from './challenge-window';
import { moverUsesTimedSearch, type ComputerPlayer } from './computer-player';
import { requireNotPaused } from './pause';
import type { TurnCommitter } from './turn-committer';
import { challengeAction, exchangeAction, passAction, playAction } from './typed-moves';
import type { TypedChallenge, TypedDetails, TypedExchange, TypedPlay } from './typed-moves';
import { undoEvents } from './undo';

/** After this long, a game of computers that think is handed back unfinished. */
const PLAY_ALL_MS = 5000;
/** How soon a request that waits out a challenge window notices that it has closed early. */
const WINDOW_POLL_MS = 250;

/** The rules refuse this too, but cannot name the mover or say what to do. */
function requireTurn(game: Game, seat: number): void {
  const { state, seats, autoplay } = game;
  requireActive(state);
  if (seat === state.toMove) return;
  const advice = autoplay ? ' It moves by itself.' : " Send a POST to this game's /computer-move to let it move.";
  const whose = `It is the turn of seat ${state.toMove}, ${seats[state.toMove].name ?? ''}.`;
  throw new Refusal('not-your-turn', isComputersTurn(game) ? whose + advice : whose);
}

/** What a player may ask of a game in play. */
export class MoveService {
  constructor(
    private readonly repository: GameRepository,
    private readonly turns: TurnCommitter,
    private readonly computer: ComputerPlayer,
    private readonly uptime: Uptime,
    private readonly time: Time,
  ) {}

  play(command: Command, typed: TypedPlay): Promise<Update> {
    return this.takeTurn(command, (game) => {
      const seat = authorizeSeat(command.player, game, 'take-turn');
      return [seat, playAction(game, seat, typed)];
    });
  }

  /** Answers with the unchanged game, and the turn that the play would be. */
  async dryRun(command: Command, typed: TypedPlay): Promise<Update> {
    const game = await this.turns.currentGame(command.gameId);
    const seat = authorizeSeat(command.player, game, 'take-turn');
    const action = playAction(game, seat, typed);
    requireVersion(game, command);
    const { state } = game;
    const isWord = this.turns.wordJudge(game);
    const { turns } = game.manual
      ? applyManualAction(state, seat, action, { isWord, random: secureRandom }).state
      : previewPlay(state, seat, action.request, isWord);
    return { game, turns: [turns[state.turns.length]] };
  }

  exchange(command: Command, typed: TypedExchange): Promise<Update> {
    return this.takeTurn(command, (game) => {
      const action = exchangeAction(game, typed);
      return [authorizeSeat(command.player, game, 'take-turn'), action];
    });
  }

  pass(command: Command, typed: TypedDetails = {}): Promise<Update> {
    return this.takeTurn(command, (game) => [
      authorizeSeat(command.player, game, 'take-turn'),
      passAction(game, typed),
    ]);
  }

  resign(command: Command, namedSeat?: number): Promise<Update> {
    return this.takeTurn(command, (game) => [
      authorizeSeat(command.player, game, 'take-turn', namedSeat),
      { type: 'resign' },
    ]);
  }

  challenge(command: Command, typed: TypedChallenge & { readonly seat?: number } = {}): Promise<Update> {
    return this.takeTurn(command, (game) => [
      authorizeSeat(command.player, game, 'take-turn', typed.seat, challengers(game.state)),
      challengeAction(game, typed),
    ]);
  }

  undo(command: Command): Promise<Update> {
    return this.turns.run(command, async (transaction) => {
      const { game, uptime } = transaction;
      authorize(command.player, game, 'undo');
      requireVersion(game, command);
      return { game: await transaction.append(undoEvents(game, uptime)), turns: [] };
    });
  }

  /** Ends a manual game. Both lists are in seat order. */
  finish(command: Command, typedRacks: readonly TypedTiles[], minutesOver?: readonly number[]): Promise<Update> {
    return this.turns.run(command, async (transaction) => {
      const { game } = transaction;
      const { state, seed } = game;
      authorize(command.player, game, 'finish');
      const racks = typedRacks.map((rack, seat) => parseTiles(`racks.${seat}`, state.setup.tileSet, rack));
      minutesOver?.forEach((minutes, seat) => parseOption(`minutesOver.${seat}`, MINUTES_OVER_OPTION, minutes));
      requireVersion(game, command);
      const { events } = finishManualGame(state, racks, minutesOver, randomFor(seed, 'turn', state.turns.length));
      return updateSince(game, await transaction.append(events));
    });
  }

  shuffle(command: Command): Promise<Update> {
    return this.turns.run(command, async (transaction) => {
      const { game } = transaction;
      const seat = authorizeSeat(command.player, game, 'shuffle');
      requireNotPaused(game);
      requireVersion(game, command);
      if (!may(command.player, game, 'shuffle-out-of-turn')) requireTurn(game, seat);
      authorize(command.player, game, 'shuffle-this-turn');
      requireBagChangesLeft(game, seat, 'shuffle');
      const { events } = shuffleBag(game.state, randomFor(game.seed, 'shuffle', game.version));
      return updateSince(game, await transaction.append(events));
    });
  }

  /** Computers challenge and move. If they have nothing to do, the computer does both for the caller. */
  async computerMove(command: Command, level?: Level, requester?: Requester): Promise<Update> {
    const before = await this.activeGameFor(command, level ? ['move-computer', 'choose-level'] : ['move-computer']);
    const record = recordAs(command.record, (after: Game) => updateSince(before, after));
    let game = await this.computer.considerChallenge(before, computerChallengers(before), level, record);
    const isForCaller = game === before && !isComputersTurn(game);
    if (isForCaller) {
      requireTurn(game, authorizeSeat(command.player, game, 'take-turn'));
      authorize(command.player, game, 'delegate-turn');
      game = await this.computer.considerChallenge(game, [game.state.toMove], level, record);
    }
    const { toMove } = game.state;
    const mustWait = this.windowMsAtTable(game) > 0;
    const hasChallenged = game !== before;
    if (mustWait) game = await this.waitOutWindow(game, requester?.signal);
    if (!hasChallenged) requireNotPaused(game);
    const hasMove = isForCaller
      ? game.state.status === 'active'
      : isComputersTurn(game) && game.state.toMove === toMove;
    if (!hasMove || game.isPaused) return updateSince(before, game);
    try {
      return updateSince(before, await this.computer.move(game, { level, requester, record }));
    } catch (error) {
      // A refusal would say that nothing had changed, after a challenge or when autoplay has made the move first.
      const isOvertaken = (hasChallenged || mustWait) && isRefusal(error, 'busy', 'stale-version');
      if (!isOvertaken && !(hasChallenged && isRefusal(error, 'paused'))) throw error;
      return updateSince(before, await this.repository.get(game.id));
    }
  }

  /** Each move is committed as it is made. If the server becomes busy on the way, the game comes back unfinished. */
  async computerPlayAll(command: Command, requester?: Requester): Promise<Update> {
    const before = await this.activeGameFor(command, ['play-all']);
    const record = recordAs(command.record, (after: Game) => updateSince(before, after));
    const until = this.uptime.now() + PLAY_ALL_MS;
    let game = before;
    while (
      game.state.status === 'active' &&
      !requester?.signal?.aborted &&
      !(moverUsesTimedSearch(game) && this.uptime.now() > until)
    ) {
      try {
        const challenged = await this.computer.considerChallenge(game, computerChallengers(game), undefined, record);
        game = challenged === game ? await this.computer.move(game, { requester, record }) : challenged;
      } catch (error) {
        if (!isRefusal(error, 'busy', 'stale-version') || (error.code === 'busy' && game === before)) throw error;
        game = await this.repository.get(game.id);
        if (error.code === 'busy') break;
      }
    }
    return updateSince(before, game);
  }

  /** What is left of a challenge window at a table. Elsewhere every person's seat is the caller's, who may give it up. */
  private windowMsAtTable(game: Game): number {
    const now = this.uptime.now();
    return game.table ? (openWindowEnd(game, now) ?? now) - now : 0;
  }

  private async waitOutWindow(seen: Game, signal?: AbortSignal): Promise<Game> {
    let game = seen;
    while (!game.isPaused && this.windowMsAtTable(game) > 0) {
      await sleep(this.time, Math.min(this.windowMsAtTable(game), WINDOW_POLL_MS));
      if (signal?.aborted) throw requestAborted();
      game = await this.turns.currentGame(game.id);
    }
    return game;
  }

  /** A search must not hold a transaction open, so it starts from a plain read. */
  private async activeGameFor(command: Command, acts: readonly Act[]): Promise<Game> {
    const game = await this.turns.currentGame(command.gameId);
    requireNotPaused(game);
    for (const act of acts) authorize(command.player, game, act);
    requireVersion(game, command);
    requireActive(game.state);
    return game;
  }

  private takeTurn(command: Command, turnIn: (game: Game) => [seat: number, action: ManualAction]): Promise<Update> {
    return this.turns.run(command, async (transaction) => {
      const { game } = transaction;
      const [seat, action] = turnIn(game);
      requireNotPaused(game);
      requireVersion(game, command);
      if (needsTheTurn(action)) requireTurn(game, seat);
      if (action.type === 'exchange') requireBagChangesLeft(game, seat, 'exchange');
      return updateSince(game, await this.turns.takeTurn(transaction, seat, action));
    });
  }
}
