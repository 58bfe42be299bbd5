import { Body, Extension, Middlewares, Path, Post, Put, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { wholeReceipt } from '../../app/retries/receipts';
import type { Round as PairedRound } from '../../app/tournaments/tournament';
import type { TournamentCommand } from '../../app/tournaments/tournament-repository';
import { jsonBody } from '../body/body';
import type { Integer } from '../schemas/common';
import type { Update } from '../schemas/game';
import type { ActionRequest } from '../schemas/requests';
import type { Pairing, RedoRequest, ResultRequest, Round } from '../schemas/tournaments';
import { presentPairing, presentRound } from '../tournament-presenters';
import { ApiController } from './api-controller';

/** What only a director does. */
@Route('v1')
@Tags('Tournaments')
export class RoundsController extends ApiController {
  /**
   * For the director. It makes a table for each pairing, unless the games are over the board. A table starts when its
   * people are ready, and enters its own result.
   * @summary Pair the next round
   */
  @Post('tournaments/{id}/rounds')
  @Security('bearer')
  @SuccessResponse(201, 'The new round.')
  @Extension('x-errors', [
    'forbidden',
    'round-open',
    'tournament-over',
    'too-few-entrants',
    'lexicon-unavailable',
    'too-large',
  ])
  pairRound(@Path() id: string): Promise<Round> {
    return this.onRound(id, (command) => this.services.rounds.pair(command, this.requester));
  }

  /**
   * For the director, in the last round. It undoes pairings that have not begun, with their tables, and pairs their
   * entrants again together with the byes, the late entrants and those whose opponent has withdrawn. The others stay,
   * though the last may move to another index.
   * @summary Redo pairings
   * @param number The round's number, from 1.
   */
  @Post('tournaments/{id}/rounds/{number}/redo')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden', 'game-started', 'too-few-entrants', 'lexicon-unavailable'])
  redoRound(@Path() id: string, @Path() number: Integer, @Body() body?: RedoRequest): Promise<Round> {
    return this.onRound(id, (command) => this.services.rounds.redo(command, number, body ?? {}, this.requester));
  }

  /**
   * For the director. It enters the result of a game over the board, corrects any result, or adjudicates a game that is
   * not over and ends it. Whoever forfeits loses by 50, or by as much as they were behind. Later rounds stay as they are.
   * @summary Enter a result
   * @param number The round's number, from 1.
   * @param index The pairing's index, from 0.
   */
  @Put('tournaments/{id}/rounds/{number}/pairings/{index}/result')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden'])
  @Extension('x-example', { scores: [412, 388] })
  async setResult(
    @Path() id: string,
    @Path() number: Integer,
    @Path() index: Integer,
    @Body() body: ResultRequest,
  ): Promise<Pairing> {
    const command = { tournamentId: id, player: this.player };
    return presentPairing(await this.services.rulings.setResult(command, number, index, body), index);
  }

  /**
   * For the director. It pauses every game of the round that is not over.
   * @summary Pause a round
   * @param number The round's number, from 1.
   */
  @Post('tournaments/{id}/rounds/{number}/pause')
  @Security('bearer')
  @Extension('x-errors', ['forbidden', 'game-finished', 'too-large'])
  pauseRound(@Path() id: string, @Path() number: Integer): Promise<Round> {
    return this.onRound(id, (command) => this.services.pauses.setRound(command, number, true));
  }

  /**
   * For the director. It resumes every game of the round, also those that were paused alone.
   * @summary Resume a round
   * @param number The round's number, from 1.
   */
  @Post('tournaments/{id}/rounds/{number}/resume')
  @Security('bearer')
  @Extension('x-errors', ['forbidden', 'game-finished'])
  resumeRound(@Path() id: string, @Path() number: Integer): Promise<Round> {
    return this.onRound(id, (command) => this.services.pauses.setRound(command, number, false));
  }

  /**
   * For the director of the game's tournament. The clocks and the deadline to get ready stop, and moves get `paused`.
   * @summary Pause a game
   */
  @Post('games/{id}/pause')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished'])
  pauseGame(@Path() id: string, @Body() body?: ActionRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.pauses.setGame(command, true));
  }

  /**
   * For the director of the game's tournament. The clocks go on from where they stopped.
   * @summary Resume a game
   */
  @Post('games/{id}/resume')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-finished'])
  resumeGame(@Path() id: string, @Body() body?: ActionRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.pauses.setGame(command, false));
  }

  private async onRound(
    id: string,
    work: (command: TournamentCommand<PairedRound>) => Promise<PairedRound>,
  ): Promise<Round> {
    const run = this.once(wholeReceipt<PairedRound>(), (record) =>
      work({ tournamentId: id, player: this.player, record }),
    );
    return presentRound(await run);
  }
}
