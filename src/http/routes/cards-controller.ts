import {
  Body,
  Delete,
  Extension,
  Get,
  Middlewares,
  Path,
  Post,
  Query,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { AddedCards as Added, AnswerResult } from '../../app/cards/card-service';
import { wholeReceipt } from '../../app/retries/receipts';
import { jsonBody } from '../body/body';
import { presentCard } from '../card-presenters';
import type { AddedCards, CardAnswer, CardAnswerRequest, CardKind, CardPage, NewCardsRequest } from '../schemas/cards';
import type { Integer } from '../schemas/common';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Cards')
export class CardsController extends ApiController {
  /**
   * Makes a position of each clear mistake of a seat, or an alphagram of each word of a search. A mistake is clear if it lost
   * 8 points, or 4% of the chance of winning: by the caller's deep review if they have one of every move, and otherwise by the
   * quick review. A card that the caller has already is not added again, and a new one is due at once.
   * @summary Add cards
   */
  @Post('cards')
  @Security('bearer')
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The cards are stored.')
  @Extension('x-errors', ['not-found', 'hidden-information', 'fair-play', 'lexicon-unavailable'])
  @Extension('x-example', {
    lexicon: 'english',
    search: { minLength: 7, maxLength: 7, sort: 'probability', limit: 20 },
  })
  addCards(@Body() body: NewCardsRequest): Promise<AddedCards> {
    return this.once(wholeReceipt<Added>(), (record) =>
      this.services.cards.add(this.player, body, record, this.requester),
    );
  }

  /**
   * The caller's cards, without their answers. Those that have been answered come first, the soonest due at the top. New
   * ones follow, in the order in which they were added.
   * @summary List your cards
   * @param kind Only cards of this kind.
   * @param due Only those that are due, or only those that are not.
   */
  @Get('cards')
  @Security('bearer')
  async listCards(
    @Query() due?: boolean,
    @Query() kind?: CardKind,
    @Query() limit?: Integer,
    @Query() cursor?: string,
  ): Promise<CardPage> {
    const page = await this.services.cards.list(this.player, { due, kind, limit, cursor });
    return { ...page, items: page.items.map(presentCard) };
  }

  /**
   * Judges an answer, and sets when the card is next due. A move is right if it is about as good as the best: within 4 points
   * and 2% of the chance of winning, by the method that found the mistake. A phony is wrong. Any other illegal move is refused,
   * and does not count. Words are right if they are all the anagrams, and no others.
   * @summary Answer a card
   */
  @Post('cards/{id}/answers')
  @Security('bearer')
  @Middlewares(jsonBody)
  @Extension('x-errors', ['illegal-move', 'not-in-line', 'fair-play', 'lexicon-unavailable'])
  @Extension('x-example', { giveUp: true })
  async answerCard(@Path() id: string, @Body() body: CardAnswerRequest): Promise<CardAnswer> {
    const result = await this.once(wholeReceipt<AnswerResult>(), (record) =>
      this.services.cards.answer(this.player, id, body, record, this.requester),
    );
    return { ...result, dueAt: new Date(result.dueAt).toISOString() };
  }

  /**
   * Deletes a card with its schedule. Adding it again begins it anew.
   * @summary Delete a card
   */
  @Delete('cards/{id}')
  @Security('bearer')
  @SuccessResponse(204, 'The card is deleted.')
  async deleteCard(@Path() id: string): Promise<void> {
    await this.services.cards.delete(this.player, id);
  }

  /**
   * Deletes all the caller's positions, or all their alphagrams.
   * @summary Delete all cards of a kind
   * @param kind The kind to delete.
   * @example kind "position"
   */
  @Delete('cards')
  @Security('bearer')
  @SuccessResponse(204, 'The cards are deleted.')
  async deleteCards(@Query() kind: CardKind): Promise<void> {
    await this.services.cards.deleteAll(this.player, kind);
  }
}
