import { Body, Extension, Get, Middlewares, Post, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { PLAYER_RECEIPT } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import type { NewPlayer, NewPlayerRequest, Player } from '../schemas/server';
import { ApiController } from './api-controller';

@Route('v1/players')
@Tags('Players')
export class PlayersController extends ApiController {
  /**
   * A player is a name and a token, with no password. Starting or opening a game without a token makes one too.
   * @summary Become a player
   */
  @Post()
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The new player.')
  @Extension('x-example', { name: 'Me' })
  async createPlayer(@Body() body?: NewPlayerRequest): Promise<NewPlayer> {
    const { players } = this.services;
    const { id, name, token } = await this.once(PLAYER_RECEIPT, (record) => players.create(body?.name, record));
    return { id, name, token };
  }

  /**
   * The player that the token belongs to.
   * @summary Read your player
   */
  @Get('me')
  @Security('bearer')
  getMe(): Player {
    return { id: this.player.id, name: this.player.name };
  }
}
