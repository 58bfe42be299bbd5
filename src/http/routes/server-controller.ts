import type { AddressInfo } from 'node:net';
import { Extension, Get, Path, Produces, Query, Response, Route, Tags } from '@tsoa/runtime';
import { RATED_LEVELS } from '../../app/games/levels';
import {
  KEPT_REVIEWS,
  MAX_ANSWER_WORDS,
  MAX_BLOCKS,
  MAX_CARD_SEARCH_WORDS,
  MAX_CARDS,
  MAX_CHAT_BYTES,
  MAX_CHAT_MESSAGES,
  MAX_DEVICES,
  MAX_DIRECTOR_ACTS,
  MAX_ENTRANTS,
  MAX_ENTRIES,
  MAX_HANDLE_LENGTH,
  MAX_INVITATIONS,
  MAX_JUDGED_WORDS,
  MAX_MOVE_OFFSET,
  MAX_NAMED_MOVES,
  MAX_PAGE_SIZE,
  MAX_PASSWORD_LENGTH,
  MAX_QUEUED_REVIEWS,
  MAX_RESULTS,
  MAX_REVIEW_TURNS,
  MAX_ROUNDS,
  MAX_SEAT_CHANGES,
  MAX_SEAT_SHUFFLES,
  MAX_SIGN_IN_CODES,
  MAX_TABLE_CHANGES,
  MAX_TITLE_LENGTH,
  MAX_TOURNAMENT_BYTES,
} from '../../app/limits';
import { CATALOG_PAGE_OPTIONS, pageOf, pageRequest } from '../../app/paging';
import { KEY_HOURS } from '../../app/retries/key-expiry-job';
import { MAX_KEY_LENGTH } from '../../app/retries/request-key';
import {
  MAX_COMMENT_LENGTH,
  MAX_COMMENT_LINES,
  MAX_ENDGAME_PLAYS,
  MAX_FILE_TURNS,
  MAX_GAME_BYTES,
  MAX_GAME_CHANGES,
  MAX_GAME_TURNS,
  MAX_LISTED_PLAYS,
  MAX_SEATS,
  MAX_STRIP_LENGTH,
} from '../../core/limits';
import { MAX_PATTERN_TILES } from '../../lexicon/search/pattern';
import { MAX_JSON_DEPTH } from '../../util/json';
import { addressesFor } from '../addresses';
import { describeProblem } from '../errors/descriptions';
import { METRICS_TYPE, type Metrics } from '../metrics';
import type { Integer, Problem } from '../schemas/common';
import type { Addresses, Health, LevelPage, Limits } from '../schemas/server';
import { ApiController } from './api-controller';

@Route()
@Tags('Server')
export class ServerController extends ApiController {
  /**
   * Answers once games can be played. It is outside the limit on requests.
   * @summary Check the server's health
   */
  @Get('healthz')
  @Response<Problem>(500, 'The server failed.', undefined, 'application/problem+json')
  getHealth(): Health {
    return { status: 'ok' };
  }

  /**
   * Requests, games, streams, workers and the process, in Prometheus's text format.
   * @summary Read the metrics
   */
  @Get('metrics')
  @Produces('text/plain')
  async getMetrics(): Promise<string> {
    return this.sendText(METRICS_TYPE, await (this.request.app.locals.metrics as Metrics).text());
  }

  /**
   * What an error means, and what to do about it. Each problem's `type` leads here.
   * @summary Describe an error
   * @param code A problem's `code`.
   * @example code "stale-version"
   */
  @Get('problems/{code}')
  @Produces('text/plain')
  @Extension('x-errors', ['not-found'])
  getProblemDescription(@Path() code: string): string {
    return this.sendText('text/plain', describeProblem(code));
  }

  /**
   * For a link that friends can open, when you reach the server as `localhost` yourself.
   * @summary List the server's addresses
   */
  @Get('v1/addresses')
  getAddresses(): Addresses {
    return addressesFor(this.request, this.request.app.locals.listening as AddressInfo);
  }

  /**
   * The computer's levels, with their ratings: the ladder from its lowest step, and then the others.
   * @summary List the levels
   */
  @Get('v1/levels')
  listLevels(@Query() limit?: Integer, @Query() cursor?: string): LevelPage {
    return pageOf(RATED_LEVELS, pageRequest({ limit, cursor }, CATALOG_PAGE_OPTIONS));
  }

  /**
   * This server's caps. A request past one is refused at once.
   * @summary Read the limits
   */
  @Get('v1/limits')
  getLimits(): Limits {
    return {
      ...this.services.limits,
      fileTurns: MAX_FILE_TURNS,
      gameTurns: MAX_GAME_TURNS,
      gameChanges: MAX_GAME_CHANGES,
      gameBytes: MAX_GAME_BYTES,
      seatChanges: MAX_SEAT_CHANGES,
      tableChanges: MAX_TABLE_CHANGES,
      seatShuffles: MAX_SEAT_SHUFFLES,
      chatMessages: MAX_CHAT_MESSAGES,
      chatBytes: MAX_CHAT_BYTES,
      commentLines: MAX_COMMENT_LINES,
      commentLength: MAX_COMMENT_LENGTH,
      jsonDepth: MAX_JSON_DEPTH,
      seats: MAX_SEATS,
      stripLength: MAX_STRIP_LENGTH,
      pageSize: MAX_PAGE_SIZE,
      results: MAX_RESULTS,
      patternTiles: MAX_PATTERN_TILES,
      moveOffset: MAX_MOVE_OFFSET,
      listedPlays: MAX_LISTED_PLAYS,
      endgamePlays: MAX_ENDGAME_PLAYS,
      namedMoves: MAX_NAMED_MOVES,
      queuedReviews: MAX_QUEUED_REVIEWS,
      reviewTurns: MAX_REVIEW_TURNS,
      keptReviews: KEPT_REVIEWS,
      entrants: MAX_ENTRANTS,
      entries: MAX_ENTRIES,
      rounds: MAX_ROUNDS,
      directorActs: MAX_DIRECTOR_ACTS,
      tournamentBytes: MAX_TOURNAMENT_BYTES,
      cards: MAX_CARDS,
      cardSearchWords: MAX_CARD_SEARCH_WORDS,
      answerWords: MAX_ANSWER_WORDS,
      judgedWords: MAX_JUDGED_WORDS,
      idempotencyKeyLength: MAX_KEY_LENGTH,
      idempotencyKeyHours: KEY_HOURS,
      titleLength: MAX_TITLE_LENGTH,
      handleLength: MAX_HANDLE_LENGTH,
      passwordLength: MAX_PASSWORD_LENGTH,
      devices: MAX_DEVICES,
      linkCodes: MAX_SIGN_IN_CODES,
      blocks: MAX_BLOCKS,
      invitations: MAX_INVITATIONS.all,
      invitationsFromAccount: MAX_INVITATIONS.fromInviter,
      invitationsFromGuests: MAX_INVITATIONS.fromGuests,
    };
  }
}
