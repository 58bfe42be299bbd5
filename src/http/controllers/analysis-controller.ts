import { Body, Extension, Get, Middlewares, Path, Post, Query, Route, Security, Tags } from '@tsoa/runtime';
import { ApiController } from '../api-controller';
import { jsonBody } from '../body';
import type { Integer } from '../types/common';
import type { MoveAnalysis, MoveOrder, MovesRequest } from '../types/words';

@Route('v1')
@Tags('Analysis')
export class AnalysisController extends ApiController {
  /**
   * Every legal play in a position, best first. It needs no game and no token.
   * @summary List the moves of a position
   */
  @Post('analysis/moves')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['invalid-position', 'busy'])
  @Extension('x-example', { position: '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 DEIOPS?/ 0/20 0', limit: 5 })
  listMoves(@Body() body: MovesRequest): Promise<MoveAnalysis> {
    return this.sendJsonText(
      this.services.analyst.moves(body.position, body.lexicon, { limit: body.limit, offset: body.offset }),
    );
  }

  /**
   * The legal plays for the caller's rack, best first, in turn or not. A move's `tiles` can be sent to `/play`.
   * There are no hints at a table.
   * @summary Get hints
   * @param _sort The order of the moves.
   * @param limit From 1 to 5000; 20 by default.
   * @param offset How many of the best moves to skip.
   */
  @Get('games/{id}/hints')
  @Security('bearer')
  @Extension('x-errors', ['forbidden', 'game-finished', 'lexicon-unavailable', 'busy'])
  getHints(
    @Path() id: string,
    @Query('sort') _sort?: MoveOrder,
    @Query() limit?: Integer,
    @Query() offset?: Integer,
  ): Promise<MoveAnalysis> {
    return this.sendJsonText(this.services.analyst.hints(this.services.games.get(id), this.player, { limit, offset }));
  }
}
