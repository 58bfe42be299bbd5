import type * as api from './api';
import { readEvents, type TournamentEvent } from './events';
import { PlayerClient } from './player-client';

/** The part of `ScrabbleClient` that is about tournaments. Saying a pause twice does no harm, so those keep no old key. */
export class TournamentClient extends PlayerClient {
  createTournament(body: api.NewTournamentRequest): Promise<api.CreatedTournament> {
    return this.keepToken(() =>
      this.change(`tournament ${JSON.stringify(body)}`, (headers) =>
        this.routes.POST('/v1/tournaments', this.timed({ body, headers })),
      ),
    );
  }

  listTournaments(query: api.QueryOf<'listTournaments'> = {}): Promise<api.TournamentPage> {
    return this.expect(this.routes.GET('/v1/tournaments', this.timed({ params: { query } })));
  }

  tournament(id: string): Promise<api.Tournament> {
    return this.expect(this.routes.GET('/v1/tournaments/{id}', this.about(id, {})));
  }

  changeTournament(id: string, body: api.TournamentChanges): Promise<api.Tournament> {
    return this.expect(this.routes.PATCH('/v1/tournaments/{id}', this.about(id, { body })));
  }

  async deleteTournament(id: string): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/tournaments/{id}', this.about(id, {})));
  }

  /** Enters this player or, from the director, someone else. */
  enterTournament(id: string, body: api.EntryRequest = {}): Promise<api.CreatedEntry> {
    return this.keepToken(() =>
      this.change(`entry ${id} ${JSON.stringify(body)}`, (headers) =>
        this.routes.POST('/v1/tournaments/{id}/entrants', this.about(id, { body, headers })),
      ),
    );
  }

  async withdrawEntrant(id: string, entrantId: string): Promise<void> {
    const options = this.timed({ params: { path: { id, entrantId } } });
    await this.expect(this.routes.DELETE('/v1/tournaments/{id}/entrants/{entrantId}', options));
  }

  createEntryCode(id: string, entrantId: string): Promise<api.EntryCode> {
    const params = { path: { id, entrantId } };
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/tournaments/{id}/entrants/{entrantId}/code', this.timed({ params, headers })),
    );
  }

  /** An old answer would be an old round, so each call asks anew. */
  pairRound(id: string): Promise<api.Round> {
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/tournaments/{id}/rounds', this.about(id, { headers })),
    );
  }

  redoRound(id: string, number: number, body: api.RedoRequest = {}): Promise<api.Round> {
    const params = { path: { id, number } };
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/tournaments/{id}/rounds/{number}/redo', this.timed({ params, body, headers })),
    );
  }

  setResult(id: string, number: number, index: number, body: api.ResultRequest): Promise<api.Pairing> {
    const options = this.timed({ params: { path: { id, number, index } }, body });
    return this.expect(this.routes.PUT('/v1/tournaments/{id}/rounds/{number}/pairings/{index}/result', options));
  }

  pauseRound(id: string, number: number): Promise<api.Round> {
    const params = { path: { id, number } };
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/tournaments/{id}/rounds/{number}/pause', this.timed({ params, headers })),
    );
  }

  resumeRound(id: string, number: number): Promise<api.Round> {
    const params = { path: { id, number } };
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/tournaments/{id}/rounds/{number}/resume', this.timed({ params, headers })),
    );
  }

  pauseGame(id: string, body: api.ActionRequest = {}): Promise<api.Update> {
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/games/{id}/pause', this.about(id, { body, headers })),
    );
  }

  resumeGame(id: string, body: api.ActionRequest = {}): Promise<api.Update> {
    return this.change(undefined, (headers) =>
      this.routes.POST('/v1/games/{id}/resume', this.about(id, { body, headers })),
    );
  }

  async standings(id: string): Promise<api.Standing[]> {
    return (await this.expect(this.routes.GET('/v1/tournaments/{id}/standings', this.about(id, {})))).items;
  }

  /** The bytes of the file, since reading it as text would drop the mark by which Excel knows UTF-8. */
  standingsCsv(id: string): Promise<Blob> {
    const options = this.about(id, { parseAs: 'blob' as const });
    return this.expect(this.routes.GET('/v1/tournaments/{id}/standings.csv', options));
  }

  /** The finished games. It may be megabytes long, and so has no time limit. */
  gamesZip(id: string): Promise<Blob> {
    return this.expect(
      this.routes.GET('/v1/tournaments/{id}/games.zip', { params: { path: { id } }, parseAs: 'blob' }),
    );
  }

  /** One connection's worth of a tournament's events. `followTournament` reconnects, and puts them together. */
  tournamentEvents(
    id: string,
    signal: AbortSignal,
    query: api.QueryOf<'getTournamentEvents'> = {},
  ): AsyncGenerator<TournamentEvent> {
    const params = { path: { id }, query };
    return readEvents(signal, (hangUp) =>
      this.expect(this.routes.GET('/v1/tournaments/{id}/events', { params, parseAs: 'stream', signal: hangUp })),
    );
  }
}
