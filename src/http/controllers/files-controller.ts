import { Extension, Get, Middlewares, Path, Post, Produces, Query } from '@tsoa/runtime';
import { Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import { exportFor } from '../../games/queries';
import { ApiController } from '../api-controller';
import { fileBody } from '../body';
import type { FileFormat, Integer, Level, Preset } from '../types/common';
import type { ImportedGame } from '../types/game';

const MEDIA_TYPES: Readonly<Record<FileFormat, string>> = { scrabble: 'text/plain', json: 'application/json' };

@Route('v1/games')
@Tags('Files')
@Security('bearer', ['optional'])
export class FilesController extends ApiController {
  /**
   * The game as a file that opens again with its seats, rules and history. A file shows every rack and the bag's
   * order, so until the game has finished only its owner may have one, and at a table nobody may.
   * @summary Save a game
   * @param format `scrabble`, the default, holds up to two seats on a square board. `json` holds any game.
   * @param turn Save the game as it stood before the turn with this number.
   */
  @Get('{id}/export')
  @Produces('text/plain')
  @SuccessResponse(200, 'The file, named in `Content-Disposition`.')
  @Extension('x-errors', ['hidden-information', 'not-representable'])
  exportGame(@Path() id: string, @Query() format: FileFormat = 'scrabble', @Query() turn?: Integer): string {
    const game = this.services.games.get(id);
    return this.sendText(MEDIA_TYPES[format], exportFor(game, this.caller, format, turn), `${game.id}.${format}`);
  }

  /**
   * Opens a `.scrabble` or JSON file as a new game, whose human seats are the caller's. Send the file's bytes under any
   * `Content-Type` (with curl, `--data-binary @FILE`), or as a form upload. A caller with no token becomes a new player.
   * @summary Open a saved game
   * @param format Detected if left out.
   * @param lexicon Beats the lexicon that the file names.
   * @param preset The rules, for a file that holds none.
   * @param level The level of the computer seats.
   */
  @Post('import')
  @Middlewares(fileBody)
  @SuccessResponse(201, 'The new game. `Location` is its path.')
  @Extension('x-errors', ['invalid-file'])
  importGame(
    @Query() format?: FileFormat,
    @Query() lexicon?: string,
    @Query() preset?: Preset,
    @Query() level?: Level,
  ): ImportedGame {
    const file = this.request.body as Uint8Array;
    const { game, owner, warnings } = this.services.lobby.import(this.caller, file, { format, lexicon, preset, level });
    this.announce(game.id);
    return { game: this.showGame(game, owner), token: owner.token, warnings };
  }
}
