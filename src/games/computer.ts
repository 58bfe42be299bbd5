import type { Situation } from '../bots/bot';
import { wouldChallenge } from '../bots/challenges';
import { DEFAULT_LEVEL, type Level } from '../bots/levels';
import { sightOfSeat, viewGame } from '../rules/view';
import type { Workers } from '../workers/pool';
import type { Catalog } from './catalog';
import type { Game } from './game';
import type { Umpire } from './umpire';

/** Takes turns as one more player: from a seat's view, and through the umpire. */
export class Computer {
  constructor(
    private readonly umpire: Umpire,
    private readonly catalog: Catalog,
    private readonly workers: Workers,
  ) {}

  /** Challenges for the first of these seats that wants to. If none does, the game comes back as it is. */
  considerChallenge(game: Game, seats: readonly number[]): Game {
    const seat = seats.find((each) => wouldChallenge(this.situation(game, each)));
    return seat === undefined ? game : this.umpire.takeConsideredTurn(game, seat, { type: 'challenge' });
  }

  /** Moves for the seat on turn. */
  async move(game: Game, chosenLevel?: Level): Promise<Game> {
    const seat = game.state.toMove;
    const mover = game.seats[seat];
    const level = chosenLevel ?? (mover.kind === 'computer' ? mover.level : DEFAULT_LEVEL);
    const action = await this.workers.run('move', 'chooseAction', { level, ...this.situation(game, seat) });
    return this.umpire.takeConsideredTurn(game, seat, action);
  }

  private situation(game: Game, seat: number): Situation {
    return { lexicon: this.catalog.pinnedLexicon(game.lexicon), view: viewGame(game.state, sightOfSeat(seat)), seat };
  }
}
