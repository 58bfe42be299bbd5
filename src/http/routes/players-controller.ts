import { Body, Delete, Extension, Get, Header, Middlewares, Patch, Path, Post, Produces, Put } from '@tsoa/runtime';
import { Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { pageOf, pageRequest } from '../../app/paging';
import { PLAYER_RECEIPT } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import { addressOf } from '../middleware/rate-limits';
import { presentPlayer, presentSignIn } from '../people-presenters';
import type { Integer } from '../schemas/common';
import type {
  BlockPage,
  DeletePlayerRequest,
  NewAccountRequest,
  NewPlayer,
  NewPlayerRequest,
  PasswordRequest,
  Player,
  PlayerChanges,
  PlayerStreamEvents,
  SignedIn,
} from '../schemas/people';
import { PlayerEventStream } from '../sse/player-event-stream';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Players')
export class PlayersController extends ApiController {
  /**
   * A guest is a name and a token, with no password. Starting or opening a game without a token makes one too.
   * @summary Become a guest
   */
  @Post('players')
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The new player.')
  @Extension('x-example', { name: 'Me' })
  async createPlayer(@Body() body?: NewPlayerRequest): Promise<NewPlayer> {
    const { players } = this.services;
    const player = await this.once(PLAYER_RECEIPT, (record) => players.create(body?.name, record));
    return { ...presentPlayer(player), token: player.token };
  }

  /**
   * An account can sign in anywhere, be invited and play rated games. With a guest's token, that guest becomes the
   * account, and keeps the token and their games. If the answer is lost, sign in.
   * @summary Make an account
   */
  @Post('accounts')
  @Security('bearer', ['optional'])
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The account.')
  @Extension('x-ignores-key', true)
  @Extension('x-errors', ['handle-taken', 'account-exists'])
  @Extension('x-example', { handle: 'example', password: 'an example password' })
  async createAccount(@Body() body: NewAccountRequest): Promise<SignedIn> {
    return presentSignIn(await this.services.accounts.create(this.caller, body, addressOf(this.request)));
  }

  /**
   * The player that the token belongs to.
   * @summary Read your player
   */
  @Get('players/me')
  @Security('bearer')
  getMe(): Player {
    return presentPlayer(this.player);
  }

  /**
   * Seats that you hold already keep the name that they have.
   * @summary Change your name
   */
  @Patch('players/me')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-example', { name: 'Me again' })
  async updateMe(@Body() body?: PlayerChanges): Promise<Player> {
    const name = body?.name;
    return presentPlayer(name === undefined ? this.player : await this.services.players.rename(this.player, name));
  }

  /**
   * Revokes every other token of yours, and every code.
   * @summary Change your password
   */
  @Put('players/me/password')
  @Security('bearer')
  @Middlewares(jsonBody)
  @SuccessResponse(204, 'The password is changed.')
  @Extension('x-errors', ['bad-credentials', 'account-required'])
  @Extension('x-example', { oldPassword: 'an example password', password: 'an example password' })
  async changePassword(@Body() body: PasswordRequest): Promise<void> {
    await this.services.accounts.changePassword(this.player, body.password, body.oldPassword, addressOf(this.request));
  }

  /**
   * Server-sent events: a `game` for each change to any game that you own, sit at or are invited to, and `removed` once
   * one is deleted or no longer yours. `caught-up` says that from now on they come as they happen. The stream ends if its
   * token is revoked, and does not count as presence at a table.
   * @summary Follow all your games
   * @param lastEventId The last id received. Each game that has changed since then comes first, once, as it now stands.
   * @param once End the stream once it has caught up, for a client that cannot wait on one.
   */
  @Get('players/me/events')
  @Security('bearer')
  @Produces('text/event-stream')
  @SuccessResponse(
    200,
    "The stream. The schema is that of one event's `data`, and `PlayerStreamEvents` gives it by name.",
  )
  async getMyEvents(
    @Header('Last-Event-ID') lastEventId?: string,
    @Query() once: boolean = false,
  ): Promise<PlayerStreamEvents> {
    const stream = new PlayerEventStream(this.response, this.player, this.services);
    const options = { address: addressOf(this.request), lastEventId };
    await stream.serve(await this.services.playerStreams.subscribe(this.player, stream, options));
    if (once || this.request.method === 'HEAD') stream.end();
    return {};
  }

  /**
   * Newest first.
   * @summary List the accounts that you have blocked
   */
  @Get('players/me/blocks')
  @Security('bearer')
  async listBlocks(@Query() limit?: Integer, @Query() cursor?: string): Promise<BlockPage> {
    const blocks = await this.services.blocks.list(this.player);
    const items = blocks.map(({ handle, blockedAt }) => ({ handle, blockedAt: new Date(blockedAt).toISOString() }));
    return pageOf(items, pageRequest({ limit, cursor }));
  }

  /**
   * That account can then neither invite you nor join a table that you own or sit at. Its unanswered invitations are
   * declined. Games in play go on.
   * @summary Block an account
   * @param handle The account's handle, in any case.
   * @example handle "example"
   */
  @Put('players/me/blocks/{handle}')
  @Security('bearer')
  @SuccessResponse(204, 'The account is blocked.')
  @Extension('x-errors', ['too-large'])
  async block(@Path() handle: string): Promise<void> {
    await this.services.blocks.block(this.player, handle);
  }

  /**
   * That account may invite you, and join your tables, again.
   * @summary Unblock an account
   * @param handle The account's handle, in any case.
   * @example handle "example"
   */
  @Delete('players/me/blocks/{handle}')
  @Security('bearer')
  @SuccessResponse(204, 'The account is not blocked.')
  async unblock(@Path() handle: string): Promise<void> {
    await this.services.blocks.unblock(this.player, handle);
  }

  /**
   * For good. Your waiting tables and the games that you played alone are deleted, and you resign those in play. Others
   * keep their games with you, where your seat becomes `Deleted player`.
   * @summary Delete yourself
   */
  @Delete('players/me')
  @Security('bearer')
  @Middlewares(jsonBody)
  @SuccessResponse(204, 'The player is gone.')
  @Extension('x-errors', ['bad-credentials'])
  @Extension('x-example', { password: 'an example password' })
  async deleteMe(@Body() body?: DeletePlayerRequest): Promise<void> {
    await this.services.accounts.delete(this.player, body?.password, addressOf(this.request));
  }
}
