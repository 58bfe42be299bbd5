import { pipeline } from 'node:stream/promises';
import { Get, Path, Produces, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import { ApiController } from './api-controller';

const HANG_UPS = ['ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_UNABLE_TO_PIPE'];

@Route('v1/tournaments')
@Tags('Tournaments')
export class TournamentFilesController extends ApiController {
  /**
   * The columns are rank, name, wins, losses and spread. A name that a spreadsheet could take for a formula, a number or a
   * date has an apostrophe in front.
   * @summary Download the standings
   */
  @Get('{id}/standings.csv')
  @Produces('text/csv')
  @SuccessResponse(200, 'The file, in UTF-8.')
  async getStandingsCsv(@Path() id: string): Promise<string> {
    const { tournaments, tournamentExports } = this.services;
    const tournament = await tournaments.get(id);
    return this.sendText('text/csv', tournamentExports.standingsCsv(tournament), `${tournament.id}-standings.csv`);
  }

  /**
   * Each finished game as a GCG file, named by its round and table. A game that GCG cannot hold comes as JSON, and
   * `missing.txt` lists any that have been deleted.
   * @summary Download the games
   */
  @Get('{id}/games.zip')
  @Produces('application/zip')
  @SuccessResponse(200, 'The archive.')
  async getGamesZip(@Path() id: string): Promise<string> {
    const { request, response, services } = this;
    const tournament = await services.tournaments.get(id);
    response.attachment(`${tournament.id}-games.zip`);
    const pieces = request.method === 'HEAD' ? [] : services.tournamentExports.gamesZip(tournament);
    await pipeline(pieces, response).catch((error: unknown) => {
      // A reader who hangs up is no fault of the server's.
      if (!HANG_UPS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    });
    return '';
  }
}
