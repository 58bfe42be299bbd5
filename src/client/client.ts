import type * as api from './api';
import { readEvents, type GameEvent } from './events';
import { Transport } from './transport';

/**
 * The API, with one method for each thing that a player does. Its types are generated from the contract.
 *
 * Actions on a game have its id as their subject, so only the very next one can repeat an unanswered one: a pass two
 * turns later is a new pass. Other changes are told apart by what they say.
 */
export class ScrabbleClient extends Transport {
  private enlisting = Promise.resolve();

  createPlayer(name?: string): Promise<api.NewPlayer> {
    return this.keepToken(() =>
      this.change(`player ${name ?? ''}`, (headers) =>
        this.routes.POST('/v1/players', this.timed({ body: { name }, headers })),
      ),
    );
  }

  me(): Promise<api.Player> {
    return this.expect(this.routes.GET('/v1/players/me', this.timed({})));
  }

  limits(): Promise<api.Limits> {
    return this.expect(this.routes.GET('/v1/limits', this.timed({})));
  }

  addresses(): Promise<api.Addresses> {
    return this.expect(this.routes.GET('/v1/addresses', this.timed({})));
  }

  createGame(body: api.NewGameRequest = {}): Promise<api.CreatedGame> {
    return this.keepToken(() =>
      this.change(`game ${JSON.stringify(body)}`, (headers) =>
        this.routes.POST('/v1/games', this.timed({ body, headers })),
      ),
    );
  }

  /** The file goes as it is: the server works out its format and its encoding. */
  importGame(file: Blob | string, query: api.QueryOf<'importGame'> = {}): Promise<api.ImportedGame> {
    const options = { params: { query }, body: '', bodySerializer: (): Blob | string => file };
    const subject = `file ${typeof file === 'string' ? file.length : file.size}`;
    return this.keepToken(() =>
      this.change(subject, (keyed) => {
        const headers = { ...keyed, 'Content-Type': 'text/plain' };
        return this.routes.POST('/v1/games/import', this.timed({ ...options, headers }));
      }),
    );
  }

  /** The game as it stands, or as it stood before that turn. */
  exportGame(id: string, format: api.FileFormat = 'scrabble', turn?: number): Promise<string> {
    const options = this.timed({ params: { path: { id }, query: { format, turn } }, parseAs: 'text' });
    return this.expect(this.routes.GET('/v1/games/{id}/export', options));
  }

  listGames(query: api.QueryOf<'listGames'> = {}): Promise<api.GamePage> {
    return this.expect(this.routes.GET('/v1/games', this.timed({ params: { query } })));
  }

  /** The game as it stands, or as it stood before that turn. */
  game(id: string, turn?: number): Promise<api.Game> {
    return this.expect(this.routes.GET('/v1/games/{id}', this.timed({ params: { path: { id }, query: { turn } } })));
  }

  async history(id: string): Promise<api.Turn[]> {
    return (await this.expect(this.routes.GET('/v1/games/{id}/history', this.about(id, {})))).turns;
  }

  async deleteGame(id: string): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/games/{id}', this.about(id, {})));
  }

  play(id: string, body: api.PlayRequest): Promise<api.Update> {
    if (body.dryRun) return this.expect(this.routes.POST('/v1/games/{id}/play', this.about(id, { body })));
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/play', this.about(id, { body, headers })));
  }

  exchange(id: string, body: api.ExchangeRequest): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/exchange', this.about(id, { body, headers })));
  }

  pass(id: string, body: api.ActionRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/pass', this.about(id, { body, headers })));
  }

  shuffle(id: string, body: api.ActionRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/shuffle', this.about(id, { body, headers })));
  }

  challenge(id: string, body: api.ChallengeRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) =>
      this.routes.POST('/v1/games/{id}/challenge', this.about(id, { body, headers })),
    );
  }

  resign(id: string, body: api.SeatActionRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/resign', this.about(id, { body, headers })));
  }

  computerMove(id: string, body: api.ComputerMoveRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) =>
      this.routes.POST('/v1/games/{id}/computer-move', this.about(id, { body, headers })),
    );
  }

  computerPlayAll(id: string, body: api.ActionRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) =>
      this.routes.POST('/v1/games/{id}/computer-play-all', this.about(id, { body, headers })),
    );
  }

  join(id: string, body: api.JoinRequest = {}): Promise<api.CreatedGame> {
    return this.keepToken(() =>
      this.change(id, (headers) => this.routes.POST('/v1/games/{id}/join', this.about(id, { body, headers }))),
    );
  }

  ready(id: string, body: api.ReadyRequest = {}): Promise<api.Update> {
    // Saying it twice does no harm, whereas an old answer might hide that it has been taken back since.
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/games/{id}/ready', this.about(id, { body, headers })),
    );
  }

  leave(id: string, body: api.LeaveRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/leave', this.about(id, { body, headers })));
  }

  say(id: string, body: api.ChatRequest): Promise<api.ChatMessage> {
    const subject = `chat ${id} ${body.text}`;
    return this.change(subject, (headers) =>
      this.routes.POST('/v1/games/{id}/chat', this.about(id, { body, headers })),
    );
  }

  /** All of it, oldest first. */
  async chat(id: string): Promise<api.ChatMessage[]> {
    const messages: api.ChatMessage[] = [];
    let cursor: string | undefined;
    do {
      const options = this.timed({ params: { path: { id }, query: { limit: 100, cursor } } });
      const page = await this.expect(this.routes.GET('/v1/games/{id}/chat', options));
      messages.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return messages;
  }

  /** One connection's worth of a game's events, which with `once` ends when it has caught up. `LiveGame` reconnects. */
  events(
    id: string,
    signal: AbortSignal,
    lastEventId?: string,
    query: api.QueryOf<'getEvents'> = {},
  ): AsyncGenerator<GameEvent> {
    const params = { path: { id }, query, header: { 'Last-Event-ID': lastEventId } };
    return readEvents(signal, (hangUp) =>
      this.expect(this.routes.GET('/v1/games/{id}/events', { params, parseAs: 'stream', signal: hangUp })),
    );
  }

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

  moves(body: api.MovesRequest): Promise<api.MoveAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/moves', this.timed({ body })));
  }

  endgame(body: api.EndgameRequest): Promise<api.EndgameAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/endgame', this.timed({ body }, body.timeMs)));
  }

  preEndgame(body: api.PreEndgameRequest): Promise<api.PreEndgameAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/pre-endgame', this.timed({ body }, body.timeMs)));
  }

  simulation(body: api.SimulationRequest): Promise<api.SimulationAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/simulation', this.timed({ body }, body.timeMs)));
  }

  inference(body: api.InferenceRequest): Promise<api.InferenceAnalysis> {
    return this.expect(this.routes.POST('/v1/analysis/inference', this.timed({ body }, body.timeMs)));
  }

  anagrams(lexicon: string, query: api.QueryOf<'findAnagrams'>): Promise<api.Anagrams> {
    const options = this.timed({ params: { path: { id: lexicon }, query } });
    return this.expect(this.routes.GET('/v1/lexicons/{id}/anagrams', options));
  }

  checkWord(lexicon: string, word: string): Promise<api.WordCheck> {
    const options = this.timed({ params: { path: { id: lexicon, word } } });
    return this.expect(this.routes.GET('/v1/lexicons/{id}/words/{word}', options));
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

  private about<Options extends object>(id: string, options: Options): Options & { params: { path: { id: string } } } {
    return this.timed({ ...options, params: { path: { id } } });
  }

  /** Until there is a token these go one at a time, or each would make a player of its own. */
  private keepToken<Answer extends { token: string }>(request: () => Promise<Answer>): Promise<Answer> {
    const send = async (): Promise<Answer> => {
      const answer = await request();
      this.keyring.token = answer.token;
      return answer;
    };
    const answer = this.keyring.token ? send() : this.enlisting.then(send);
    this.enlisting = answer.then(
      () => undefined,
      () => undefined,
    );
    return answer;
  }
}
