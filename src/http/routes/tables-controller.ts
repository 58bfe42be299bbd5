import { Body, Extension, Get, Header, Middlewares, Path, Post, Produces, Query } from '@tsoa/runtime';
import { Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { pageRequest } from '../../app/paging';
import { chatReceipt, JOIN_RECEIPT } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import { addressOf } from '../middleware/rate-limits';
import { presentChat } from '../presenters';
import type { Integer } from '../schemas/common';
import type { CreatedGame, Update } from '../schemas/game';
import type { ActionRequest } from '../schemas/requests';
import type {
  ChatMessage,
  ChatPage,
  ChatRequest,
  JoinRequest,
  LeaveRequest,
  ReadyRequest,
  StreamEvents,
} from '../schemas/table';
import { GameEventStream } from '../sse/game-event-stream';
import { ApiController } from './api-controller';

@Route('v1/games')
@Tags('Tables')
export class TablesController extends ApiController {
  /**
   * Takes the seat that is kept for the caller, or else the first open one. A caller with no token becomes a new player: keep the `token` of the answer. A player who
   * has a seat already gets the same one again, at any time.
   * @summary Join a table
   */
  @Post('{id}/join')
  @Security('bearer', ['optional'])
  @Middlewares(jsonBody)
  @Extension('x-errors', [
    'forbidden',
    'account-required',
    'seat-reserved',
    'stale-version',
    'table-full',
    'name-taken',
  ])
  @Extension('x-example', { name: 'Guest' })
  async join(@Path() id: string, @Body() body?: JoinRequest): Promise<CreatedGame> {
    const request = { ...body, ...this.versionGuard(id, body) };
    const { game, player } = await this.once(JOIN_RECEIPT, (record) =>
      this.services.tables.join(id, this.caller, request, record),
    );
    return { game: this.showGame(game, player), token: player.token };
  }

  /**
   * The seat that was kept for you becomes an ordinary open one, and the game leaves your list.
   * @summary Decline an invitation
   */
  @Post('{id}/decline')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden', 'stale-version'])
  decline(@Path() id: string, @Body() body?: ActionRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.tables.decline(command));
  }

  /**
   * For a finished table: a new one with the same options and a fresh draw, where the next seat goes first and the other
   * players are invited. Whoever asks later joins that table. Each player must still say that they are ready.
   * @summary Ask for a rematch
   */
  @Post('{id}/rematch')
  @Security('bearer')
  @Extension('x-errors', [
    'forbidden',
    'seat-reserved',
    'game-not-finished',
    'table-full',
    'name-taken',
    'lexicon-unavailable',
    'too-large',
  ])
  async rematch(@Path() id: string): Promise<CreatedGame> {
    const { game, player } = await this.once(JOIN_RECEIPT, (record) =>
      this.services.rematches.rematch(id, this.player, record, addressOf(this.request)),
    );
    return { game: this.showGame(game, player), token: player.token };
  }

  /**
   * The game starts as soon as `minSeats` are filled, no invitation is unanswered and every human is ready.
   * Seats that are still open are dropped
   * then, so find yours again by `mine`.
   * @summary Say that you are ready
   */
  @Post('{id}/ready')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-started', 'game-finished'])
  ready(@Path() id: string, @Body() body?: ReadyRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.tables.ready(command, body?.ready ?? true));
  }

  /**
   * Opens a seat again while the table waits. The owner may free any seat, and `ban` its player from the table.
   * Freeing a seat that is kept for someone withdraws the invitation.
   * @summary Leave a table
   */
  @Post('{id}/leave')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden', 'stale-version', 'game-started', 'game-finished'])
  leave(@Path() id: string, @Body() body?: LeaveRequest): Promise<Update> {
    return this.act(id, body, (command) => this.services.tables.leave(command, body?.seat, body?.ban));
  }

  /**
   * Says something to the seated players, before, during or after the game. `/v1/limits` gives the length and the rate.
   * @summary Chat
   */
  @Post('{id}/chat')
  @Security('bearer')
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The message, as the others get it.')
  @Extension('x-errors', ['forbidden', 'chat-off', 'stale-version'])
  @Extension('x-example', { text: 'Good luck!' })
  async sendChat(@Path() id: string, @Body() body: ChatRequest): Promise<ChatMessage> {
    const message = await this.once(chatReceipt(id), (record) =>
      this.services.chat.say(this.command(id, body, record), body.text, body.seat),
    );
    return presentChat(message);
  }

  /**
   * The game's chat, oldest first. Only seated players may read it.
   * @summary Read the chat
   */
  @Get('{id}/chat')
  @Security('bearer')
  @Extension('x-errors', ['forbidden'])
  async getChat(@Path() id: string, @Query() limit?: Integer, @Query() cursor?: string): Promise<ChatPage> {
    const { items, nextCursor } = await this.services.chat.page(id, this.player, pageRequest({ limit, cursor }));
    return { items: items.map(presentChat), nextCursor };
  }

  /**
   * Server-sent events, each as the caller may see it: `update`, `chat` (for seated players), `presence` and `deleted`.
   * The stream opens with an `update` that holds the game and no turns, and then each seat's presence. A comment keeps
   * it alive every 15 seconds. A reader that falls behind is disconnected.
   *
   * A token travels only in the `Authorization` header, so a player in a browser reads the stream with `fetch`.
   * @summary Follow a game live
   * @param lastEventId The last id received. The chat missed since then comes first, and then one `update` with the
   * missed turns. Each arrives exactly once, across restarts too.
   * @param once End the stream once it has caught up, for a client that cannot wait on one. It then does not count as
   * presence.
   */
  @Get('{id}/events')
  @Security('bearer', ['optional'])
  @Produces('text/event-stream')
  @SuccessResponse(200, "The stream. The schema is that of one event's `data`, and `StreamEvents` gives it by name.")
  async getEvents(
    @Path() id: string,
    @Header('Last-Event-ID') lastEventId?: string,
    @Query() once: boolean = false,
  ): Promise<StreamEvents> {
    const stream = new GameEventStream(this.response, this.caller, this.services);
    const isBrief = once || this.request.method === 'HEAD';
    const options = { address: addressOf(this.request), lastEventId, isBrief };
    await stream.serve(await this.services.streams.subscribe(id, this.caller, stream, options));
    if (isBrief) stream.end();
    return {};
  }
}
