import type * as api from './api';
import { Transport } from './transport';

/** The part of `ScrabbleClient` that looks things up: analysis, words, and what the server offers. */
export class LookupClient extends Transport {
  hints(id: string, query: api.QueryOf<'getHints'> = {}): Promise<api.MoveAnalysis> {
    return this.expect(this.routes.GET('/v1/games/{id}/hints', this.timed({ params: { path: { id }, query } })));
  }

  review(id: string): Promise<api.Review> {
    return this.expect(this.routes.GET('/v1/games/{id}/review', this.about(id, {})));
  }

  startDeepReview(id: string, body: api.DeepReviewRequest = {}): Promise<api.ReviewProgress> {
    return this.change(`review ${id} ${JSON.stringify(body)}`, (headers) =>
      this.routes.POST('/v1/games/{id}/reviews', this.about(id, { body, headers })),
    );
  }

  /** Its turns so far. Ask again until its `status` is `done` or `failed`. */
  deepReview(id: string, reviewId: string): Promise<api.DeepReview> {
    const options = this.timed({ params: { path: { id, reviewId } } });
    return this.expect(this.routes.GET('/v1/games/{id}/reviews/{reviewId}', options));
  }

  async deleteDeepReview(id: string, reviewId: string): Promise<void> {
    const options = this.timed({ params: { path: { id, reviewId } } });
    await this.expect(this.routes.DELETE('/v1/games/{id}/reviews/{reviewId}', options));
  }

  position(body: api.PositionDetailsRequest = {}): Promise<api.PositionDetails> {
    return this.expect(this.routes.POST('/v1/analysis/position', this.timed({ body })));
  }

  moves(body: api.MovesRequest): Promise<api.MoveAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/moves', this.timed({ body })));
  }

  /** If `signal` aborts, the server stops the search, and the call fails. So too for the next three. */
  endgame(body: api.EndgameRequest, signal?: AbortSignal): Promise<api.EndgameAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/endgame', this.timed({ body, signal }, body.timeMs)));
  }

  preEndgame(body: api.PreEndgameRequest, signal?: AbortSignal): Promise<api.PreEndgameAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/pre-endgame', this.timed({ body, signal }, body.timeMs)));
  }

  simulation(body: api.SimulationRequest, signal?: AbortSignal): Promise<api.SimulationAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/simulation', this.timed({ body, signal }, body.timeMs)));
  }

  inference(body: api.InferenceRequest, signal?: AbortSignal): Promise<api.InferenceAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/inference', this.timed({ body, signal }, body.timeMs)));
  }

  anagrams(lexicon: string, query: api.QueryOf<'findAnagrams'>): Promise<api.Anagrams> {
    const options = this.timed({ params: { path: { id: lexicon }, query } });
    return this.expect(this.routes.GET('/v1/lexicons/{id}/anagrams', options));
  }

  searchWords(lexicon: string, query: api.QueryOf<'searchWords'> = {}): Promise<api.WordPage> {
    const options = this.timed({ params: { path: { id: lexicon }, query } });
    return this.expect(this.routes.GET('/v1/lexicons/{id}/search', options));
  }

  checkWord(lexicon: string, word: string): Promise<api.WordCheck> {
    const options = this.timed({ params: { path: { id: lexicon, word } } });
    return this.expect(this.routes.GET('/v1/lexicons/{id}/words/{word}', options));
  }

  /** Whether a play that makes these words is acceptable. */
  judgeWords(lexicon: string, words: readonly string[]): Promise<api.Verdict> {
    return this.expect(
      this.routes.POST('/v1/lexicons/{id}/judge', this.about(lexicon, { body: { words: [...words] } })),
    );
  }

  /** One word to a line. It is megabytes long, and so has no time limit. */
  wordList(lexicon: string, revision?: string): Promise<string> {
    const params = { path: { id: lexicon }, query: { revision } };
    return this.expect(this.routes.GET('/v1/lexicons/{id}/words.txt', { params, parseAs: 'text' }));
  }

  async lexicons(): Promise<api.Lexicon[]> {
    return (await this.expect(this.routes.GET('/v1/lexicons', this.timed({})))).items;
  }

  async levels(): Promise<api.RatedLevel[]> {
    return (await this.expect(this.routes.GET('/v1/levels', this.timed({})))).items;
  }

  async layouts(): Promise<api.Layout[]> {
    return (await this.expect(this.routes.GET('/v1/layouts', this.timed({})))).items;
  }

  async tileSets(): Promise<api.TileSet[]> {
    return (await this.expect(this.routes.GET('/v1/tile-sets', this.timed({})))).items;
  }

  limits(): Promise<api.Limits> {
    return this.expect(this.routes.GET('/v1/limits', this.timed({})));
  }

  addresses(): Promise<api.Addresses> {
    return this.expect(this.routes.GET('/v1/addresses', this.timed({})));
  }
}
