import { Extension, Get, Path, Route, Security, Tags } from '@tsoa/runtime';
import type { Review } from '../schemas/review';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Analysis')
export class ReviewsController extends ApiController {
  /**
   * For each move of the game: the best by equity, what the move lost against it, the bingos that it missed and its invalid
   * words. It shows every rack, so until the game has finished only its owner may have it, and at a table nobody may.
   * @summary Review a game
   */
  @Get('games/{id}/review')
  @Security('bearer', ['optional'])
  @Extension('x-errors', ['hidden-information', 'lexicon-unavailable'])
  async reviewGame(@Path() id: string): Promise<Review> {
    const { reviews, games } = this.services;
    return this.sendJsonText(reviews.quick(await games.get(id), this.caller, this.requester));
  }
}
