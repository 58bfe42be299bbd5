import { DEFAULT_LEVEL, type Level } from '../bots/levels';
import { Refusal } from '../core/refusal';
import { parsePlay, parseTiles, type TypedPlay } from '../formats/notation';
import { isWord } from '../lexicon/lexicon';
import { act, previewPlay, requireUnfinished, shuffleBag, type Action } from '../rules/actions';
import type { WordJudge } from '../rules/play';
import type { Turn } from '../rules/state';
import { sightOfSeat, viewGame } from '../rules/view';
import type { Workers } from '../workers/pool';
import { actingSeat, holds, isComputersOnly, requireMember } from './access';
import type { Catalog } from './catalog';
import { randomFor } from './chance';
import type { Game } from './game';
import type { Player } from './players';
import { staleVersion, type GameRepository } from './repository';

export interface Command {
  readonly gameId: string;
  readonly player: Player;
  readonly expectedVersion?: number;
}

/** The game after a command, and the turns that the command added. */
export interface Update {
  readonly game: Game;
  readonly turns: readonly Turn[];
}

export function requireVersion(game: Game, { expectedVersion }: Command): void {
  if (expectedVersion !== undefined && expectedVersion !== game.version) throw staleVersion(game);
}

function requireTurn({ state, seats }: Game, seat: number): void {
  requireUnfinished(state);
  if (seat === state.toMove) return;
  const mover = seats[state.toMove];
  const advice = mover.kind === 'computer' ? " Send a POST to this game's /computer-move to let it move." : '';
  throw new Refusal('not-your-turn', `It is the turn of seat ${state.toMove}, ${mover.name}.${advice}`);
}

function updateSince(before: Game, game: Game): Update {
  return { game, turns: game.state.turns.slice(before.state.turns.length) };
}

/** Everything that changes a game in play. Every turn, a person's or a computer's, goes through `takeTurn`. */
export class Commands {
  constructor(
    private readonly repository: GameRepository,
    private readonly catalog: Catalog,
    private readonly workers: Workers,
  ) {}

  play(command: Command, typed: TypedPlay): Update {
    const game = this.repository.get(command.gameId);
    return this.takeOwnTurn(game, command, { type: 'play', request: parsePlay(game.state.setup.tileSet, typed) });
  }

  /** Answers with the unchanged game, and the turn that the play would be. */
  dryRun(command: Command, typed: TypedPlay): Update {
    const game = this.repository.get(command.gameId);
    const request = parsePlay(game.state.setup.tileSet, typed);
    const seat = actingSeat(game, command.player);
    requireVersion(game, command);
    return { game, turns: previewPlay(game.state, seat, request, this.wordJudge(game)).turns.slice(-1) };
  }

  exchange(command: Command, typed: string | readonly string[]): Update {
    const game = this.repository.get(command.gameId);
    return this.takeOwnTurn(game, command, {
      type: 'exchange',
      tiles: parseTiles('tiles', game.state.setup.tileSet, typed),
    });
  }

  pass(command: Command): Update {
    return this.takeOwnTurn(this.repository.get(command.gameId), command, { type: 'pass' });
  }

  resign(command: Command, namedSeat?: number): Update {
    const game = this.repository.get(command.gameId);
    const seat = actingSeat(game, command.player, namedSeat);
    requireVersion(game, command);
    return updateSince(game, this.takeTurn(game, seat, { type: 'resign' }));
  }

  shuffle(command: Command): Update {
    const game = this.gameForMember(command);
    const shuffled = shuffleBag(game.state, randomFor(game.seed, 'shuffle', game.version));
    return updateSince(game, this.repository.commit(game, shuffled));
  }

  /** The computer on turn moves. On the caller's own turn it moves for them. */
  async computerMove(command: Command, level?: Level): Promise<Update> {
    const game = this.gameForMember(command);
    const mover = game.seats[game.state.toMove];
    const mayMove = mover.kind === 'computer' || holds(command.player, mover);
    requireTurn(game, mayMove ? game.state.toMove : actingSeat(game, command.player));
    return updateSince(game, await this.takeComputerTurn(game, level));
  }

  /** Each move is committed as it is made. If the server becomes busy on the way, the game comes back unfinished. */
  async computerPlayAll(command: Command): Promise<Update> {
    const before = this.gameForMember(command, (game) => {
      if (isComputersOnly(game)) return;
      throw new Refusal('forbidden', 'Only a game of computers alone can be played to its end. Use /computer-move.');
    });
    requireUnfinished(before.state);
    let game = await this.takeComputerTurn(before);
    while (game.state.status === 'active') {
      try {
        game = await this.takeComputerTurn(game);
      } catch (error) {
        if (!(error instanceof Refusal) || !['busy', 'stale-version'].includes(error.code)) throw error;
        game = this.repository.get(game.id);
        if (error.code === 'busy') break;
      }
    }
    return updateSince(before, game);
  }

  private gameForMember(command: Command, requireMore?: (game: Game) => void): Game {
    const game = this.repository.get(command.gameId);
    requireMember(game, command.player);
    requireMore?.(game);
    requireVersion(game, command);
    return game;
  }

  private takeOwnTurn(game: Game, command: Command, action: Action): Update {
    const seat = actingSeat(game, command.player);
    requireVersion(game, command);
    requireTurn(game, seat);
    return updateSince(game, this.takeTurn(game, seat, action));
  }

  /** The move is made on the game as the search saw it, so it is refused if anything has happened since. */
  private async takeComputerTurn(game: Game, chosenLevel?: Level): Promise<Game> {
    const seat = game.state.toMove;
    const mover = game.seats[seat];
    const action = await this.workers.run('move', 'chooseAction', {
      level: chosenLevel ?? (mover.kind === 'computer' ? mover.level : DEFAULT_LEVEL),
      lexicon: this.catalog.pinnedLexicon(game.lexicon),
      view: viewGame(game.state, sightOfSeat(seat)),
      seat,
    });
    return this.takeTurn(game, seat, action);
  }

  private takeTurn(game: Game, seat: number, action: Action): Game {
    const referee = { isWord: this.wordJudge(game), random: randomFor(game.seed, 'turn', game.state.turns.length) };
    return this.repository.commit(game, act(game.state, seat, action, referee));
  }

  /** Fetches the lexicon only when asked about a word, so a game whose list has gone can still pass and resign. */
  private wordJudge(game: Game): WordJudge {
    return (tiles) => isWord(this.catalog.pinnedLexicon(game.lexicon), tiles);
  }
}
