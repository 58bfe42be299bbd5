import { Body, Extension, Middlewares, Path, Post, Route, Security, Tags } from '@tsoa/runtime';
import { ApiController } from '../api-controller';
import { jsonBody } from '../body';
import { presentUpdate } from '../present';
import type { Update } from '../types/game';
import type {
  ActionRequest,
  ComputerMoveRequest,
  ExchangeRequest,
  PlayRequest,
  ResignRequest,
} from '../types/requests';

@Route('v1/games')
@Tags('Moves')
@Security('bearer')
@Middlewares(jsonBody)
export class MovesController extends ApiController {
  /**
   * Puts tiles on the board for the caller's seat on turn. Of several faults, the first in the list under 422 is given.
   *
   * With `dryRun`, the answer is the unchanged game and the turn that the play would be. A dry run does not look words
   * up when `invalidWord` is `forfeit` or `challenge`.
   * @summary Play a word
   */
  @Post('{id}/play')
  @Extension('x-errors', [
    'forbidden',
    'stale-version',
    'game-finished',
    'not-your-turn',
    'lexicon-unavailable',
    'off-board',
    'square-occupied',
    'no-tiles',
    'not-in-line',
    'gap',
    'incomplete-word',
    'tiles-not-in-rack',
    'misses-start',
    'not-connected',
    'word-too-short',
    'invalid-words',
  ])
  @Extension('x-example', { at: '8H', word: 'TAX' })
  play(@Path() id: string, @Body() body: PlayRequest): Update {
    const { commands } = this.services;
    const command = this.command(id, body);
    return presentUpdate(body.dryRun ? commands.dryRun(command, body) : commands.play(command, body), this.caller);
  }

  /**
   * Draws new tiles, then returns these to the bag and shuffles it. It takes the turn.
   * @summary Exchange tiles
   */
  @Post('{id}/exchange')
  @Extension('x-errors', [
    'forbidden',
    'stale-version',
    'game-finished',
    'not-your-turn',
    'no-tiles',
    'tiles-not-in-rack',
    'bag-too-small',
  ])
  @Extension('x-example', { tiles: 'OE' })
  exchange(@Path() id: string, @Body() body: ExchangeRequest): Update {
    return presentUpdate(this.services.commands.exchange(this.command(id, body), body.tiles), this.caller);
  }

  /**
   * Gives up the turn. Enough passes in a row end the game.
   * @summary Pass
   */
  @Post('{id}/pass')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished', 'not-your-turn'])
  pass(@Path() id: string, @Body() body?: ActionRequest): Update {
    return presentUpdate(this.services.commands.pass(this.command(id, body)), this.caller);
  }

  /**
   * The computer on turn makes one move. On the caller's own turn, it moves for them.
   * @summary Let the computer move
   */
  @Post('{id}/computer-move')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished', 'lexicon-unavailable', 'busy'])
  async computerMove(@Path() id: string, @Body() body?: ComputerMoveRequest): Promise<Update> {
    return presentUpdate(await this.services.commands.computerMove(this.command(id, body), body?.level), this.caller);
  }

  /**
   * Plays a game of computers alone to its end. Each move is saved as it is made. If the server becomes busy on the
   * way, the game comes back unfinished: call this again.
   * @summary Let the computers play to the end
   */
  @Post('{id}/computer-play-all')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished', 'lexicon-unavailable', 'busy'])
  async computerPlayAll(@Path() id: string, @Body() body?: ActionRequest): Promise<Update> {
    return presentUpdate(await this.services.commands.computerPlayAll(this.command(id, body)), this.caller);
  }

  /**
   * Puts the bag in a new order. It takes no turn.
   * @summary Shuffle the bag
   */
  @Post('{id}/shuffle')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished'])
  shuffle(@Path() id: string, @Body() body?: ActionRequest): Update {
    return presentUpdate(this.services.commands.shuffle(this.command(id, body)), this.caller);
  }

  /**
   * Takes a seat out of the game, in turn or not. Its tiles go back to the bag, and play goes on while two seats remain.
   * @summary Resign
   */
  @Post('{id}/resign')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished', 'not-your-turn'])
  resign(@Path() id: string, @Body() body?: ResignRequest): Update {
    return presentUpdate(this.services.commands.resign(this.command(id, body), body?.seat), this.caller);
  }
}
