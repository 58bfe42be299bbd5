import type * as api from './api';
import { LookupClient } from './lookup-client';

/** The part of `ScrabbleClient` that is about a player's cards. */
export class CardClient extends LookupClient {
  addCards(body: api.NewCardsRequest): Promise<api.AddedCards> {
    return this.change(`cards ${JSON.stringify(body)}`, (headers) =>
      this.routes.POST('/v1/cards', this.timed({ body, headers })),
    );
  }

  cards(query: api.QueryOf<'listCards'> = {}): Promise<api.CardPage> {
    return this.expect(this.routes.GET('/v1/cards', this.timed({ params: { query } })));
  }

  answerCard(id: string, body: api.CardAnswerRequest): Promise<api.CardAnswer> {
    return this.change(`card ${id}`, (headers) =>
      this.routes.POST('/v1/cards/{id}/answers', this.about(id, { body, headers })),
    );
  }

  async deleteCard(id: string): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/cards/{id}', this.about(id, {})));
  }

  async deleteCards(kind: api.CardKind): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/cards', this.timed({ params: { query: { kind } } })));
  }
}
