import { hash } from 'node:crypto';
import {
  Body,
  Delete,
  Extension,
  Get,
  Middlewares,
  Patch,
  Path,
  Post,
  Produces,
  Query,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import { pageRequest } from '../../app/paging';
import { CODE_RECEIPT } from '../../app/retries/receipts';
import { ENTRY_RECEIPT, NEW_TOURNAMENT_RECEIPT } from '../../app/tournaments/receipts';
import type { Tournament as StoredTournament } from '../../app/tournaments/tournament';
import { jsonBody } from '../body/body';
import { addressOf } from '../middleware/rate-limits';
import { isRead } from '../operations';
import { publicPath } from '../public-path';
import type { Integer } from '../schemas/common';
import type {
  CreatedEntry,
  CreatedTournament,
  EntryCode,
  EntryRequest,
  NewTournamentRequest,
  Standings,
  Tournament,
  TournamentChanges,
  TournamentPage,
  TournamentStreamEvents,
} from '../schemas/tournaments';
import { TournamentEventStream } from '../sse/tournament-event-stream';
import { tournamentJson } from '../tournament-json';
import { presentEntrant, presentOverview, presentStandings, presentTournamentSummary } from '../tournament-presenters';
import { ApiController } from './api-controller';

const NOT_MODIFIED = 304;

@Route('v1/tournaments')
@Tags('Tournaments')
export class TournamentsController extends ApiController {
  /**
   * The caller becomes its director. A caller with no token becomes a new player: keep the `token` of the answer.
   * @summary Make a tournament
   */
  @Post()
  @Security('bearer', ['optional'])
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The new tournament. `Location` is its path.')
  @Extension('x-errors', ['not-found'])
  @Extension('x-example', { name: 'Club night', format: 'swiss', rounds: 3, game: { rules: { preset: 'tournament' } } })
  async createTournament(@Body() body: NewTournamentRequest): Promise<CreatedTournament> {
    const { tournament, director } = await this.once(NEW_TOURNAMENT_RECEIPT, (record) =>
      this.services.tournaments.create(this.caller, body, record, addressOf(this.request)),
    );
    this.setHeader('Location', publicPath(this.request, `/v1/tournaments/${tournament.id}`));
    return {
      tournament: { ...presentOverview(tournament, director), entrants: [], rounds: [], acts: [] },
      token: director.token,
    };
  }

  /**
   * Those that the caller directs or has entered, newest first.
   * @summary List your tournaments
   */
  @Get()
  @Security('bearer')
  async listTournaments(@Query() limit?: Integer, @Query() cursor?: string): Promise<TournamentPage> {
    const { items, nextCursor } = await this.services.tournaments.list(this.player, pageRequest({ limit, cursor }));
    return { items: items.map((listed) => presentTournamentSummary(listed, this.caller)), nextCursor };
  }

  /**
   * Its entrants, its rounds with their results, and what its director has done. Anyone who has its id may read it.
   * @summary Read a tournament
   */
  @Get('{id}')
  @Security('bearer', ['optional'])
  async getTournament(@Path() id: string): Promise<Tournament> {
    return this.sendTournament(await this.services.tournaments.get(id));
  }

  /**
   * For the director. A new `noShowMs` or `name` holds for the tables that are made from then on.
   * @summary Change a tournament
   */
  @Patch('{id}')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['forbidden'])
  @Extension('x-example', { chat: false })
  async changeTournament(@Path() id: string, @Body() body: TournamentChanges): Promise<Tournament> {
    const { player, services } = this;
    return this.sendTournament(await services.tournaments.change({ tournamentId: id, player }, body));
  }

  /**
   * For the director, until another player has been paired in it. Its unfinished games go with it.
   * @summary Delete a tournament
   */
  @Delete('{id}')
  @Security('bearer')
  @SuccessResponse(204, 'The tournament is deleted.')
  @Extension('x-errors', ['forbidden'])
  async deleteTournament(@Path() id: string): Promise<void> {
    await this.services.tournaments.delete({ tournamentId: id, player: this.player });
  }

  /**
   * Enters the caller, who needs no account, and may be late. A player who has an entry gets the same one again, and is
   * back in if they had withdrawn. With `code`, the caller takes over an entry.
   *
   * From the director, it enters someone else: a computer with `level`, or a person with `name` alone, who needs a code
   * to play at a table. The name of an entrant who has withdrawn brings them back.
   * @summary Enter a tournament
   */
  @Post('{id}/entrants')
  @Security('bearer', ['optional'])
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The entry.')
  @Extension('x-errors', ['forbidden', 'bad-credentials', 'name-taken', 'tournament-full', 'tournament-over'])
  @Extension('x-example', { level: 'easy' })
  async enterTournament(@Path() id: string, @Body() body?: EntryRequest): Promise<CreatedEntry> {
    const { entries, entryCodes } = this.services;
    const { code, ...request } = body ?? {};
    const { entrant, player } = await this.once(ENTRY_RECEIPT, (record) => {
      const command = { tournamentId: id, player: this.caller, record };
      return code === undefined ? entries.enter(command, request) : entryCodes.claim(command, code, request);
    });
    return { entrant: presentEntrant(entrant), token: player.token };
  }

  /**
   * For the entrant, or the director. Past results stand, a game that has not begun is forfeited, and one in play goes on.
   * Once a round has been paired, an entrant whom the director withdraws cannot come back by themselves.
   * @summary Withdraw an entrant
   * @param entrantId The entrant's id. In Swagger UI, `example` is one that the page enters.
   */
  @Delete('{id}/entrants/{entrantId}')
  @Security('bearer')
  @SuccessResponse(204, 'The entrant is in no later round.')
  @Extension('x-errors', ['forbidden', 'too-large'])
  async withdrawEntrant(@Path() id: string, @Path() entrantId: string): Promise<void> {
    await this.services.entries.withdraw({ tournamentId: id, player: this.player }, entrantId);
  }

  /**
   * For the director: a way back in for an entrant who has lost their token, or a first way in for one whom the director
   * entered. Whoever enters with the code within a week gets the entry and its seat, and the old token loses both. It opens
   * no account and no other game.
   * @summary Make a code for an entrant
   * @param entrantId The entrant's id. In Swagger UI, `example` is one that the page enters.
   */
  @Post('{id}/entrants/{entrantId}/code')
  @Security('bearer')
  @SuccessResponse(201, "The code. It replaces the entrant's last one.")
  @Extension('x-errors', ['forbidden', 'too-large'])
  async createEntryCode(@Path() id: string, @Path() entrantId: string): Promise<EntryCode> {
    const { code, expiresAt } = await this.once(CODE_RECEIPT, (record) =>
      this.services.entryCodes.issue({ tournamentId: id, player: this.player, record }, entrantId),
    );
    return { code, expiresAt: new Date(expiresAt).toISOString() };
  }

  /**
   * Every result counts as soon as it is in, also while its round is open.
   * @summary Read the standings
   */
  @Get('{id}/standings')
  async getStandings(@Path() id: string): Promise<Standings> {
    return presentStandings(await this.services.tournaments.get(id));
  }

  /**
   * Server-sent events: `standings`, `update` and `deleted`. The stream opens with the standings and the whole tournament,
   * so a reader who comes back has missed nothing. After that each change sends an `update`, after new `standings` if those
   * have changed. A large tournament with many readers sends several changes as one.
   * @summary Follow a tournament live
   * @param once End the stream once it has caught up, for a client that cannot wait on one.
   */
  @Get('{id}/events')
  @Security('bearer', ['optional'])
  @Produces('text/event-stream')
  @SuccessResponse(
    200,
    "The stream. The schema is that of one event's `data`, and `TournamentStreamEvents` gives it by name.",
  )
  async getTournamentEvents(@Path() id: string, @Query() once: boolean = false): Promise<TournamentStreamEvents> {
    const { caller, request, services } = this;
    const stream = new TournamentEventStream(this.response, caller, services);
    await stream.serve(await services.tournamentStreams.subscribe(id, caller, stream, addressOf(request)));
    if (once || request.method === 'HEAD') stream.end();
    return {};
  }

  /** Express would copy and hash the whole answer. Nothing is returned but its type, for the contract. */
  private sendTournament(tournament: StoredTournament): Tournament {
    const { request, response } = this;
    const pieces = tournamentJson(tournament, this.caller);
    if (isRead(request)) response.set('ETag', `W/"${tournament.updatedAt}-${hash('sha1', pieces[0], 'base64url')}"`);
    if (request.fresh) {
      response.status(NOT_MODIFIED);
    } else {
      const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
      response.type('json').setHeader('Content-Length', length);
      for (const piece of pieces) response.write(piece);
    }
    response.end();
    return undefined as unknown as Tournament;
  }
}
