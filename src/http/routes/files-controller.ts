import { Extension, Get, Middlewares, Path, Post, Produces, Query } from '@tsoa/runtime';
import { Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { exportFor } from '../../app/games/queries';
import { IMPORT_RECEIPT } from '../../app/retries/receipts';
import { declaredCharset, fileBody } from '../body/body';
import type { FileFormat, Integer, Level, Preset } from '../schemas/common';
import type { ImportedGame } from '../schemas/game';
import { ApiController } from './api-controller';

@Route('v1/games')
@Tags('Files')
@Security('bearer', ['optional'])
export class FilesController extends ApiController {
  /**
   * The game as a file. All but CGP show every rack, so until the game has finished only its owner may have one, and at
   * a table nobody may. A CGP line leaves hidden racks empty, and is for anyone, except under fair play.
   * @summary Save a game
   * @param format `scrabble`, the default, holds up to two seats on a square board, and `json` any game; both keep the
   * seats, rules and history. `gcg` is a record of the turns, and `cgp` the position, for other programs.
   * @param turn Save the game as it stood before the turn with this number.
   * @param review A GCG file has a `#note` on each move from the caller's newest deep review, if that is done and covers
   * the whole game. False leaves it out.
   */
  @Get('{id}/export')
  @Produces('text/plain')
  @SuccessResponse(200, 'The file, named in `Content-Disposition`.')
  @Extension('x-errors', ['hidden-information', 'not-representable'])
  async exportGame(
    @Path() id: string,
    @Query() format: FileFormat = 'scrabble',
    @Query() turn?: Integer,
    @Query() review = true,
  ): Promise<string> {
    const { games, reviews, catalog } = this.services;
    const game = await games.get(id);
    const reviewed = review && format === 'gcg' ? await reviews.newestTurns(game, this.caller) : undefined;
    const text = exportFor(game, this.caller, catalog, format, turn, reviewed);
    return this.sendText(format === 'json' ? 'application/json' : 'text/plain', text, `${game.id}.${format}`);
  }

  /**
   * Opens a `.scrabble`, JSON, GCG or CGP file as a new game, whose human seats are the caller's. Send the file's bytes under any
   * `Content-Type` (with curl, `--data-binary "@FILE"`), or as a form upload. A caller with no token becomes a new player.
   * @summary Open a saved game
   * @param format Detected if left out.
   * @param lexicon Beats the lexicon that the file names.
   * @param tileSet Beats the tile set that a GCG or CGP file names.
   * @param preset The rules, for a file that holds none.
   * @param level The level of the computer seats.
   */
  @Post('import')
  @Middlewares(fileBody)
  @SuccessResponse(201, 'The new game. `Location` is its path.')
  @Extension('x-errors', ['invalid-file'])
  async importGame(
    @Query() format?: FileFormat,
    @Query() lexicon?: string,
    @Query() tileSet?: string,
    @Query() preset?: Preset,
    @Query() level?: Level,
  ): Promise<ImportedGame> {
    const file = this.request.body as Uint8Array;
    const options = { format, lexicon, tileSet, preset, level, charset: declaredCharset(this.request) };
    const { game, owner, warnings } = await this.once(IMPORT_RECEIPT, (record) =>
      this.services.importer.import(this.caller, file, options, this.requester, record),
    );
    this.setLocation(game.id);
    return { game: this.showGame(game, owner), token: owner.token, warnings };
  }
}
