import {
  Body,
  Delete,
  Extension,
  Get,
  Middlewares,
  Path,
  Post,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import { REVIEW_RECEIPT } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import { addressOf } from '../middleware/rate-limits';
import { publicPath } from '../public-path';
import type { DeepReview, DeepReviewRequest, Review, ReviewProgress } from '../schemas/review';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Analysis')
export class ReviewsController extends ApiController {
  /**
   * For each move of the game: the best by equity, or by the solver once the bag is empty, what the move lost against it, the
   * bingos that it missed and its invalid words. It shows every rack, so until the game has finished only its owner may have
   * it, and at a table nobody may.
   * @summary Review a game
   */
  @Get('games/{id}/review')
  @Security('bearer', ['optional'])
  @Extension('x-errors', ['hidden-information', 'fair-play', 'lexicon-unavailable'])
  async reviewGame(@Path() id: string): Promise<Review> {
    const { reviews, games } = this.services;
    return this.sendJsonText(reviews.quick(await games.get(id), this.caller, this.requester));
  }

  /**
   * Starts a review that judges each move by its chance of winning, as far as the game has got. It goes on in the background,
   * and outlasts a restart. Whoever may have the quick review may ask for it.
   * @summary Start a deep review
   */
  @Post('games/{id}/reviews')
  @Security('bearer', ['optional'])
  @Middlewares(jsonBody)
  @SuccessResponse(202, 'The review is stored, and has yet to be done.')
  @Extension('x-errors', ['hidden-information', 'fair-play', 'lexicon-unavailable'])
  async startDeepReview(@Path() id: string, @Body() body?: DeepReviewRequest): Promise<ReviewProgress> {
    const progress = await this.once(REVIEW_RECEIPT, (record) =>
      this.services.reviews.start({ gameId: id, player: this.caller, record }, body?.timeMs, addressOf(this.request)),
    );
    this.setHeader('Location', publicPath(this.request, `/v1/games/${id}/reviews/${progress.id}`));
    return progress;
  }

  /**
   * How far a deep review has got, and its turns so far.
   * @summary Read a deep review
   * @param reviewId The `id` that starting the review gave. In Swagger UI, `example` is the page's own review.
   */
  @Get('games/{id}/reviews/{reviewId}')
  @Security('bearer', ['optional'])
  @Extension('x-errors', ['hidden-information'])
  async getDeepReview(@Path() id: string, @Path() reviewId: string): Promise<DeepReview> {
    const { reviews, games } = this.services;
    return reviews.read(await games.get(id), this.caller, reviewId);
  }

  /**
   * Stops a deep review if it is unfinished, and deletes it. It is for the player who asked for it, or for anyone if they had
   * no token.
   * @summary Delete a deep review
   * @param reviewId The `id` that starting the review gave. In Swagger UI, `example` is the page's own review.
   */
  @Delete('games/{id}/reviews/{reviewId}')
  @Security('bearer', ['optional'])
  @SuccessResponse(204, 'The review is deleted.')
  @Extension('x-errors', ['forbidden'])
  async deleteDeepReview(@Path() id: string, @Path() reviewId: string): Promise<void> {
    const { reviews, games } = this.services;
    await reviews.delete(await games.get(id), this.caller, reviewId);
  }
}
