import { Body, Extension, Get, Middlewares, Path, Post, Produces, Query, Route, Tags } from '@tsoa/runtime';
import { CATALOG_PAGE_OPTIONS, pageOf, pageRequest } from '../../app/paging';
import { jsonBody } from '../body/body';
import { presentTiles } from '../presenters';
import type { Integer } from '../schemas/common';
import type {
  Anagrams,
  JudgeRequest,
  LayoutPage,
  LexiconPage,
  TileSetPage,
  Verdict,
  WordCheck,
  WordPage,
  WordSort,
} from '../schemas/words';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Words')
export class WordsController extends ApiController {
  /**
   * The word lists that games and analyses can use.
   * @summary List the lexicons
   */
  @Get('lexicons')
  listLexicons(@Query() limit?: Integer, @Query() cursor?: string): LexiconPage {
    const all = this.services.catalog.lexicons;
    const items = all.map(({ id, revision, wordCount, tileSet }) => ({ id, revision, wordCount, tileSet }));
    return pageOf(items, pageRequest({ limit, cursor }, CATALOG_PAGE_OPTIONS));
  }

  /**
   * Whether a word is in the lexicon, what it means, and which letters make a word in front of it or behind it.
   * @summary Check a word
   * @param word In either case.
   * @example word "lane"
   */
  @Get('lexicons/{id}/words/{word}')
  checkWord(@Path() id: string, @Path() word: string): Promise<WordCheck> {
    return this.services.words.checkWord(id, word);
  }

  /**
   * Settles a challenge over the board. It says whether the play is acceptable, and never which word is not.
   * @summary Judge a play
   */
  @Post('lexicons/{id}/judge')
  @Extension('x-ignores-key', true)
  @Middlewares(jsonBody)
  @Extension('x-example', { words: ['crane', 'qi'] })
  judgeWords(@Path() id: string, @Body() body: JudgeRequest): Verdict {
    return { acceptable: this.services.words.isAcceptable(id, body.words) };
  }

  /**
   * The words that some tiles spell.
   * @summary Find anagrams
   * @param letters In either case. `?` is a blank.
   * @param partial Allow words that leave some tiles over.
   * @example letters "retina?"
   */
  @Get('lexicons/{id}/anagrams')
  findAnagrams(
    @Path() id: string,
    @Query() letters: string,
    @Query() partial: boolean = false,
    @Query() limit?: Integer,
  ): Promise<Anagrams> {
    return this.services.words.anagrams(id, { letters, partial, limit }, this.requester);
  }

  /**
   * The words that meet all the conditions given. It takes no regular expression.
   * @summary Search for words
   * @param pattern The whole word, in either case, with `?` for one tile and `*` for any run of tiles, or none.
   * @param letters A rack to spell from. `?` is a blank, and a word need not use every tile.
   * @param contains Tiles that a word must have, in any order.
   * @example pattern "*zz?y"
   */
  @Get('lexicons/{id}/search')
  searchWords(
    @Path() id: string,
    @Query() pattern?: string,
    @Query() letters?: string,
    @Query() contains?: string,
    @Query() minLength?: Integer,
    @Query() maxLength?: Integer,
    @Query() sort?: WordSort,
    @Query() limit?: Integer,
    @Query() cursor?: string,
  ): Promise<WordPage> {
    const query = { pattern, letters, contains, minLength, maxLength, sort, limit, cursor };
    return this.services.words.search(id, query, this.requester);
  }

  /**
   * The whole list as a file, with one word to a line, in upper case and alphabetical order.
   * @summary Download a lexicon
   * @param revision A game's `lexiconRevision`, for the words that judge it. One that has gone gives the current list.
   */
  @Get('lexicons/{id}/words.txt')
  @Produces('text/plain')
  async getWordList(@Path() id: string, @Query() revision?: string): Promise<string> {
    const list = await this.services.words.wordList(id, revision, this.requester);
    this.response.set('ETag', `"${list.revision}"`);
    return this.sendText('text/plain; charset=utf-8', Buffer.from(list.bytes.buffer), 'words.txt');
  }

  /**
   * Each tile set, with how many it has of each tile and what that scores.
   * @summary List the tile sets
   */
  @Get('tile-sets')
  listTileSets(@Query() limit?: Integer, @Query() cursor?: string): TileSetPage {
    const items = this.services.catalog.tileSets.map((tileSet) => ({ id: tileSet.id, tiles: presentTiles(tileSet) }));
    return pageOf(items, pageRequest({ limit, cursor }, CATALOG_PAGE_OPTIONS));
  }

  /**
   * The boards that a new game's `layout` can name.
   * @summary List the layouts
   */
  @Get('layouts')
  listLayouts(@Query() limit?: Integer, @Query() cursor?: string): LayoutPage {
    return pageOf(
      this.services.catalog.layouts.map(({ id, grid, start }) => ({ id, layout: grid, start })),
      pageRequest({ limit, cursor }, CATALOG_PAGE_OPTIONS),
    );
  }
}
