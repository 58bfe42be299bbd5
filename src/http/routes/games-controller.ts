import { Body, Delete, Extension, Get, Middlewares, Path, Post, Query } from '@tsoa/runtime';
import { Produces, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { boardSvgFor, boardTextFor, historyFor, rackTextFor } from '../../app/games/queries';
import { pageRequest } from '../../app/paging';
import { EMPTY_RECEIPT, NEW_GAME_RECEIPT } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import { gameTag } from '../game-tags';
import { addressOf } from '../middleware/rate-limits';
import { presentGamePage, presentTurn } from '../presenters';
import type { Integer } from '../schemas/common';
import type { CreatedGame, Game, GamePage } from '../schemas/game';
import type { ActionRequest, ForkRequest, NewGameRequest } from '../schemas/requests';
import type { History } from '../schemas/turn';
import { ApiController } from './api-controller';

@Route('v1/games')
@Tags('Games')
export class GamesController extends ApiController {
  /**
   * Deals a new game. With no body it is you against the computer, and you start. A caller with no token becomes a new
   * player. Keep the `token` of the answer: every action needs it. Drop the example's `seed` for a fresh draw.
   *
   * A game with an `open` seat is a table, which waits for others to join.
   * @summary Start a game
   */
  @Post()
  @Security('bearer', ['optional'])
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The new game. `Location` is its path.')
  @Extension('x-errors', ['forbidden', 'account-required'])
  @Extension('x-example', { mode: 'human-vs-computer', name: 'Me', seed: 8 })
  async createGame(@Body() body?: NewGameRequest): Promise<CreatedGame> {
    const { games } = this.services;
    const { game, owner } = await this.once(NEW_GAME_RECEIPT, (record) =>
      games.create(this.caller, body ?? {}, record, addressOf(this.request)),
    );
    this.setLocation(game.id);
    return { game: this.showGame(game, owner), token: owner.token };
  }

  /**
   * Makes a new game from before a turn of this one, with its history, racks, bag and clocks. It is for whoever may export
   * the game: its owner, away from a table, and anyone once it has finished. Racks that a record or a manual game left
   * unknown are filled at random.
   * @summary Play on from a turn
   */
  @Post('{id}/fork')
  @Security('bearer', ['optional'])
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The new game. `Location` is its path.')
  @Extension('x-errors', ['forbidden', 'hidden-information', 'game-finished'])
  @Extension('x-example', { turn: 1 })
  async fork(@Path() id: string, @Body() body?: ForkRequest): Promise<CreatedGame> {
    const { game, owner } = await this.once(NEW_GAME_RECEIPT, (record) =>
      this.services.games.fork(this.caller, id, body ?? {}, record, addressOf(this.request)),
    );
    this.setLocation(game.id);
    return { game: this.showGame(game, owner), token: owner.token };
  }

  /**
   * The caller's games and invitations, without their boards or racks. The filters combine.
   * @summary List games
   * @param open List the public tables that have a free seat instead. That needs no token.
   * @param status Give only the games with this status.
   * @param waitingFor Give only the games that have `waitingForMe`.
   * @param sort `created` puts the newest game first, and `updated` the one that changed last.
   * @param archived Give the games that you have archived, in place of the others.
   */
  @Get()
  @Security('bearer', ['optional'])
  async listGames(
    @Query() open: boolean = false,
    @Query() limit?: Integer,
    @Query() cursor?: string,
    @Query() status?: 'waiting' | 'active' | 'finished',
    @Query() waitingFor?: 'me',
    @Query() sort: 'created' | 'updated' = 'created',
    @Query() archived: boolean = false,
  ): Promise<GamePage> {
    const { games, uptime } = this.services;
    const query = { open, status, waitingFor, sort, archived, ...pageRequest({ limit, cursor }) };
    return presentGamePage(await games.list(this.caller, query), this.caller, uptime);
  }

  /**
   * The game as the caller may see it. A player sees the racks of their own seats, and the owner of a game of computers
   * alone sees them all. Anyone else gets a spectator's view. Once the game has finished, everyone sees every rack.
   * @summary Read a game
   * @param turn Give the position before the turn with this number.
   */
  @Get('{id}')
  @Security('bearer', ['optional'])
  async getGame(@Path() id: string, @Query() turn?: Integer): Promise<Game> {
    const game = this.showGame(await this.services.games.get(id), this.caller, turn);
    const text = JSON.stringify(game);
    this.response.set('ETag', gameTag(this.request, game, text));
    this.sendText('json', text);
    return game;
  }

  /**
   * Every turn so far, with each word that it formed and that word's score.
   * @summary Read the history
   * @param after Give only the turns after the one with this number.
   */
  @Get('{id}/history')
  @Security('bearer', ['optional'])
  async getHistory(@Path() id: string, @Query() after?: Integer): Promise<History> {
    const game = await this.services.games.get(id);
    return { turns: historyFor(game, this.caller, after).map((turn) => presentTurn(game, turn)) };
  }

  /**
   * The board for a terminal, with the last play in brackets. Below it are the scores, and the racks that the caller
   * may see. A strip has two lines for each square instead: its tile, and its multiplier.
   * @summary Draw the board as text
   * @param turn Draw the position before the turn with this number.
   */
  @Get('{id}/board.txt')
  @Security('bearer', ['optional'])
  @Produces('text/plain')
  async getBoardText(@Path() id: string, @Query() turn?: Integer): Promise<string> {
    return this.sendText('text/plain', boardTextFor(await this.services.games.get(id), this.caller, turn));
  }

  /**
   * The board for an `<img>`, with the last play outlined. It shows no rack.
   * @summary Draw the board as a picture
   * @param turn Draw the position before the turn with this number.
   */
  @Get('{id}/board.svg')
  @Produces('image/svg+xml')
  async getBoardSvg(@Path() id: string, @Query() turn?: Integer): Promise<string> {
    return this.sendText('image/svg+xml', boardSvgFor(await this.services.games.get(id), this.caller, turn));
  }

  /**
   * The caller's rack on one line, with `?` for a blank. On a strip, it has a line for each slot.
   * @summary Read your rack
   * @param seat By default the caller's seat on turn, or else their first.
   */
  @Get('{id}/rack.txt')
  @Security('bearer')
  @Produces('text/plain')
  @Extension('x-errors', ['forbidden', 'hidden-information'])
  async getRackText(@Path() id: string, @Query() seat?: Integer): Promise<string> {
    return this.sendText('text/plain', rackTextFor(await this.services.games.get(id), this.player, seat));
  }

  /**
   * Hides the game from your own list, and from nobody else's. `?archived=true` lists it.
   * @summary Archive a game
   */
  @Post('{id}/archive')
  @Security('bearer')
  @SuccessResponse(204, 'The game is archived.')
  @Extension('x-errors', ['forbidden'])
  async archive(@Path() id: string): Promise<void> {
    await this.once(EMPTY_RECEIPT, (record) =>
      this.services.games.setArchived({ gameId: id, player: this.player, record }, true),
    );
  }

  /**
   * Puts the game back in your list.
   * @summary Bring back an archived game
   */
  @Delete('{id}/archive')
  @Security('bearer')
  @SuccessResponse(204, 'The game is in your list.')
  @Extension('x-errors', ['forbidden'])
  async unarchive(@Path() id: string): Promise<void> {
    await this.services.games.setArchived({ gameId: id, player: this.player }, false);
  }

  /**
   * Removes the game and its history for good. Only its owner may, while the table waits or if no other player holds
   * a seat.
   * @summary Delete a game
   */
  @Delete('{id}')
  @Security('bearer')
  @SuccessResponse(204, 'The game is gone.')
  @Extension('x-errors', ['forbidden', 'stale-version'])
  @Middlewares(jsonBody)
  async deleteGame(@Path() id: string, @Body() body?: ActionRequest): Promise<void> {
    await this.services.games.delete(this.command(id, body));
  }
}
