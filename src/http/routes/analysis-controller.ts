import { Body, Extension, Get, Middlewares, Path, Post, Query, Route, Security, Tags } from '@tsoa/runtime';
import { jsonBody } from '../body/body';
import { presentPosition } from '../position-presenter';
import type {
  EndgameAnalysis,
  EndgameRequest,
  InferenceAnalysis,
  InferenceRequest,
  MoveAnalysis,
  MoveOrder,
  MovesRequest,
  PreEndgameAnalysis,
  PreEndgameRequest,
  SimulationAnalysis,
  SimulationRequest,
} from '../schemas/analysis';
import type { Integer } from '../schemas/common';
import type { PositionDetails, PositionDetailsRequest } from '../schemas/position';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Analysis')
export class AnalysisController extends ApiController {
  /**
   * Reads a position or sets one up, makes the moves of a variation, and says what comes of it: the board, the unseen tiles,
   * a CGP line and the search that suits it. It draws no tiles and stores nothing, and needs no game and no token.
   * @summary Describe a position
   */
  @Post('analysis/position')
  @Extension('x-ignores-key', true)
  @Middlewares(jsonBody)
  @Extension('x-errors', ['fair-play', 'invalid-position', 'illegal-move'])
  @Extension('x-example', {
    racks: ['ACENRVV'],
    line: [{ move: { at: '8D', word: 'CRANE' }, rack: 'AGIOTUW' }],
    move: { at: 'F6', word: 'GOAT' },
  })
  async describePosition(@Body() body: PositionDetailsRequest): Promise<PositionDetails> {
    return presentPosition(await this.services.positions.describe(body, this.requester));
  }

  /**
   * Every legal play in a position, best first. It needs no game and no token.
   * @summary List the moves of a position
   */
  @Post('analysis/moves')
  @Extension('x-ignores-key', true)
  @Middlewares(jsonBody)
  @Extension('x-errors', ['fair-play', 'invalid-position'])
  @Extension('x-example', { position: '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 DEIOPS?/ 0/20 0', limit: 5 })
  listMoves(@Body() body: MovesRequest): Promise<MoveAnalysis> {
    return this.sendJsonText(this.services.analysis.moves(body, this.requester));
  }

  /**
   * Best play for both seats when the bag is empty. The opponent's rack may be left out: it is the tiles that remain.
   * Any `moves` are valued too. The search stops if the caller hangs up.
   * @summary Solve an endgame
   */
  @Post('analysis/endgame')
  @Extension('x-ignores-key', true)
  @Middlewares(jsonBody)
  @Extension('x-errors', ['fair-play', 'invalid-position', 'illegal-move'])
  @Extension('x-example', {
    position:
      'SPEERING1BEGALL/7O1R1UNAI/6CENACLE2/7Y1D4P/8GOWF2A/8JO1ARAR/4W3Un4K/4HUHUS4TE/3QI8AE/2nITRIDED3T1/2ONY3FAIX1T1/ZINS5MOIT2/O4DELVE2O2/N11M2/E11B2 AEIORS/TV 393/405 0',
    moves: [{}],
  })
  solveEndgame(@Body() body: EndgameRequest): Promise<EndgameAnalysis> {
    return this.services.analysis.endgame(body, this.requester);
  }

  /**
   * Ranks moves by their chance of winning over every draw, for two seats with 1 to 4 tiles in the bag. Any tiles that the
   * position gives the opponent are taken as known. The search stops if the caller hangs up.
   * @summary Solve a pre-endgame
   */
  @Post('analysis/pre-endgame')
  @Extension('x-ignores-key', true)
  @Middlewares(jsonBody)
  @Extension('x-errors', ['fair-play', 'invalid-position', 'illegal-move'])
  @Extension('x-example', {
    position:
      '3WRUNG2CHIMO/7R3U1A1/1QANAT1IF2NON1/5W1PA2KANA/4JIVED3RiT/5L2D4TI/3MEL2L3BEG/SILEX2BEECHY1I/2OUPA1ID6/4O1OF7/4R1YO7/3ET1ER7/3US1ZA7/3O3t7/3I3E7 ADEENOS/ 357/387 0',
    moves: [{ at: 'A8', word: 'SEASONED' }],
  })
  solvePreEndgame(@Body() body: PreEndgameRequest): Promise<PreEndgameAnalysis> {
    return this.services.analysis.preEndgame(body, this.requester);
  }

  /**
   * Plays on from the moves of the highest equity and any `moves`, many times, to see which wins most often. Any tiles that
   * the position gives an opponent are taken as known, and the rest are drawn at random. The search stops if the caller
   * hangs up.
   * @summary Simulate the best moves
   */
  @Post('analysis/simulation')
  @Extension('x-ignores-key', true)
  @Middlewares(jsonBody)
  @Extension('x-errors', ['fair-play', 'invalid-position', 'illegal-move'])
  @Extension('x-example', {
    position: '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AGIOTUW/ 0/20 0',
    moves: [{ at: 'F6', word: 'GOAT' }, { tiles: 'UW' }],
    timeMs: 500,
  })
  simulate(@Body() body: SimulationRequest): Promise<SimulationAnalysis> {
    return this.services.analysis.simulation(body, this.requester);
  }

  /**
   * What the mover probably kept, judging by the move: a leave is likelier, the less the move loses with it. Give your own
   * rack as another seat's, since the mover cannot hold those tiles. The search stops if the caller hangs up.
   * @summary Infer a leave from a move
   */
  @Post('analysis/inference')
  @Extension('x-ignores-key', true)
  @Middlewares(jsonBody)
  @Extension('x-errors', ['fair-play', 'invalid-position', 'illegal-move'])
  @Extension('x-example', {
    position: '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 /AGIOTUW 0/0 0',
    move: { at: '8D', word: 'CRANE' },
    limit: 5,
  })
  inferLeave(@Body() body: InferenceRequest): Promise<InferenceAnalysis> {
    return this.services.analysis.inference(body, this.requester);
  }

  /**
   * The legal plays for the caller's rack, best first, in turn or not. A move's `tiles` can be sent to `/play`.
   * There are no hints at a table.
   * @summary Get hints
   * @param sort The order of the moves.
   */
  @Get('games/{id}/hints')
  @Security('bearer')
  @Extension('x-errors', ['forbidden', 'fair-play', 'game-finished', 'lexicon-unavailable', 'too-large'])
  async getHints(
    @Path() id: string,
    @Query() sort?: MoveOrder,
    @Query() limit?: Integer,
    @Query() offset?: Integer,
  ): Promise<MoveAnalysis> {
    const { analysis, games } = this.services;
    return this.sendJsonText(analysis.hints(await games.get(id), this.player, { sort, limit, offset }, this.requester));
  }
}
