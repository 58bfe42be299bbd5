import type * as api from './api';
import { readEvents, type GameEvent } from './events';
import { allPages } from './pages';
import { TournamentClient } from './tournament-client';

/**
 * The API, with one method for each thing that a player does. Its types are generated from the contract. The methods
 * for games are here, and the rest are in the classes that it extends.
 *
 * Actions on a game have its id as their subject, so only the very next one can repeat an unanswered one: a pass two
 * turns later is a new pass. Other changes are told apart by what they say.
 */
export class ScrabbleClient extends TournamentClient {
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

  /** Makes a new game from before a turn of that one. */
  fork(id: string, body: api.ForkRequest = {}): Promise<api.CreatedGame> {
    return this.keepToken(() =>
      this.change(`fork ${id} ${JSON.stringify(body)}`, (headers) =>
        this.routes.POST('/v1/games/{id}/fork', this.about(id, { body, headers })),
      ),
    );
  }

  /** The game as it stands, or as it stood before that turn. With `review` false, GCG has no notes of a deep review. */
  exportGame(id: string, format: api.FileFormat = 'scrabble', turn?: number, review?: boolean): Promise<string> {
    const options = this.timed({ params: { path: { id }, query: { format, turn, review } }, parseAs: 'text' });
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

  /** Hides the game from this player's lists. As with `ready`, an old answer might hide that it has been undone. */
  async archive(id: string): Promise<void> {
    await this.change(undefined, (headers) => this.routes.POST('/v1/games/{id}/archive', this.about(id, { headers })));
  }

  async unarchive(id: string): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/games/{id}/archive', this.about(id, {})));
  }

  play(id: string, body: api.PlayRequest): Promise<api.Update> {
    if (body.dryRun) return this.expect(this.routes.POST('/v1/games/{id}/play', this.about(id, { body })));
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/play', this.about(id, { body, headers })));
  }

  exchange(id: string, body: api.ExchangeRequest): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/exchange', this.about(id, { body, headers })));
  }

  pass(id: string, body: api.MoveRequest = {}): Promise<api.Update> {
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

  undo(id: string, body: api.ActionRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/undo', this.about(id, { body, headers })));
  }

  /** Ends a manual game. */
  finish(id: string, body: api.FinishRequest): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/finish', this.about(id, { body, headers })));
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

  /** Turns an invitation down. Its seat becomes an ordinary open one. */
  decline(id: string, body: api.ActionRequest = {}): Promise<api.Update> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/decline', this.about(id, { body, headers })));
  }

  /** The first player to ask makes the new table, and the others join it. Each must still get ready. */
  rematch(id: string): Promise<api.CreatedGame> {
    return this.change(id, (headers) => this.routes.POST('/v1/games/{id}/rematch', this.about(id, { headers })));
  }

  say(id: string, body: api.ChatRequest): Promise<api.ChatMessage> {
    const subject = `chat ${id} ${body.text}`;
    return this.change(subject, (headers) =>
      this.routes.POST('/v1/games/{id}/chat', this.about(id, { body, headers })),
    );
  }

  /** All of it, oldest first. */
  chat(id: string): Promise<api.ChatMessage[]> {
    return allPages((query) =>
      this.expect(this.routes.GET('/v1/games/{id}/chat', this.timed({ params: { path: { id }, query } }))),
    );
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
}
