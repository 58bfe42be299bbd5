import { Body, Extension, Middlewares, Path, Post, Route, Security, Tags } from '@tsoa/runtime';
import { STEPWISE_UPDATE_RECEIPT } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import type { Update } from '../schemas/game';
import type {
  ActionRequest,
  ChallengeRequest,
  ComputerMoveRequest,
  ExchangeRequest,
  FinishRequest,
  MoveRequest,
  PlayRequest,
  SeatActionRequest,
} from '../schemas/requests';
import { ApiController } from './api-controller';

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
   *
   * In a manual game, a move may take any tiles that are not yet on the board.
   * @summary Play a word
   */
  @Post('{id}/play')
  @Extension('x-errors', [
    'forbidden',
    'stale-version',
    'game-not-started',
    'game-finished',
    'paused',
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
  async play(@Path() id: string, @Body() body: PlayRequest): Promise<Update> {
    const { moves } = this.services;
    if (body.dryRun) return this.showUpdate(await moves.dryRun(this.command(id, body), body));
    return this.act(id, body, (command) => moves.play(command, body));
  }

  /**
   * Draws new tiles, then returns these to the bag and shuffles it. It takes the turn.
   * @summary Exchange tiles
   */
  @Post('{id}/exchange')
  @Extension('x-errors', [
    'forbidden',
    'stale-version',
    'game-not-started',
    'game-finished',
    'paused',
    'not-your-turn',
    'no-tiles',
    'tiles-not-in-rack',
    'bag-too-small',
  ])
  @Extension('x-example', { tiles: 'OE' })
  exchange(@Path() id: string, @Body() body: ExchangeRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.moves.exchange(command, body));
  }

  /**
   * Gives up the turn. Enough passes in a row end the game. A pass also accepts a play that went out.
   * @summary Pass
   */
  @Post('{id}/pass')
  @Extension('x-errors', [
    'forbidden',
    'stale-version',
    'game-not-started',
    'game-finished',
    'paused',
    'not-your-turn',
    'tiles-not-in-rack',
  ])
  pass(@Path() id: string, @Body() body?: MoveRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.moves.pass(command, body));
  }

  /**
   * Challenges the newest play, in turn or not, where `invalidWord` is `challenge`. One invalid word among those that are
   * challenged has the whole play `withdrawn`. If they are all valid, the game's `challengePenalty` applies.
   * @summary Challenge the last play
   */
  @Post('{id}/challenge')
  @Extension('x-errors', [
    'forbidden',
    'stale-version',
    'game-not-started',
    'game-finished',
    'paused',
    'not-your-turn',
    'nothing-to-challenge',
    'lexicon-unavailable',
  ])
  challenge(@Path() id: string, @Body() body?: ChallengeRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.moves.challenge(command, body));
  }

  /**
   * A computer challenges the last play if it is invalid, and the computer on turn makes one move. If neither applies
   * and it is the caller's own turn, it moves for them, but not at a table. The computer stops thinking, and
   * makes no move, if the caller hangs up. At a table, the answer waits until `challengeWindowMs` has run out.
   * @summary Let the computer move
   */
  @Post('{id}/computer-move')
  @Extension('x-errors', [
    'forbidden',
    'stale-version',
    'game-not-started',
    'game-finished',
    'paused',
    'not-your-turn',
    'lexicon-unavailable',
  ])
  computerMove(@Path() id: string, @Body() body?: ComputerMoveRequest): Promise<Update> {
    return this.act(
      id,
      body,
      (command) => this.services.moves.computerMove(command, body?.level, this.requester),
      STEPWISE_UPDATE_RECEIPT,
    );
  }

  /**
   * Plays a game of computers alone to its end. Each move is saved as it is made. After five seconds at `minimax` or
   * `expert`, or if the server becomes busy on the way, the game comes back unfinished: call this again.
   * @summary Let the computers play to the end
   */
  @Post('{id}/computer-play-all')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished', 'paused', 'lexicon-unavailable'])
  computerPlayAll(@Path() id: string, @Body() body?: ActionRequest): Promise<Update> {
    return this.act(
      id,
      body,
      (command) => this.services.moves.computerPlayAll(command, this.requester),
      STEPWISE_UPDATE_RECEIPT,
    );
  }

  /**
   * Puts the bag in a new order. It takes no turn. At a table it is allowed once in each of your own turns.
   * @summary Shuffle the bag
   */
  @Post('{id}/shuffle')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-not-started', 'game-finished', 'paused', 'not-your-turn'])
  shuffle(@Path() id: string, @Body() body?: ActionRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.moves.shuffle(command));
  }

  /**
   * Takes a seat out of the game, in turn or not. Its tiles go back to the bag, and play goes on while two seats remain.
   * @summary Resign
   */
  @Post('{id}/resign')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-not-started', 'game-finished', 'paused', 'not-your-turn'])
  resign(@Path() id: string, @Body() body?: SeatActionRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.moves.resign(command, body?.seat));
  }

  /**
   * Goes back to before the caller's last move, challenge or resignation, and so takes back any computer's reply too. In
   * a manual game it takes back what was entered last. It reopens a game that has finished. A table has no undo.
   * @summary Take back a turn
   */
  @Post('{id}/undo')
  @Extension('x-errors', ['forbidden', 'stale-version', 'nothing-to-undo'])
  undo(@Path() id: string, @Body() body?: ActionRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.moves.undo(command));
  }

  /**
   * Counts the racks that are left by the game's rules, and ends it. If no rack is empty, each seat loses its own.
   * @summary Finish a manual game
   */
  @Post('{id}/finish')
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished', 'tiles-not-in-rack'])
  @Extension('x-example', { racks: ['', 'QV'] })
  finish(@Path() id: string, @Body() body: FinishRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.moves.finish(command, body.racks, body.minutesOver));
  }
}
