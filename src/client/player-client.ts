import type * as api from './api';
import { CardClient } from './card-client';
import { isRefusal } from './errors';
import { readEvents, type PlayerEvent } from './events';
import { allPages } from './pages';

/** The part of `ScrabbleClient` that is about people: accounts, devices, blocks, ratings and a player's own news. */
export class PlayerClient extends CardClient {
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

  rename(name: string): Promise<api.Player> {
    return this.expect(this.routes.PATCH('/v1/players/me', this.timed({ body: { name } })));
  }

  /** A client that is a guest already becomes the account, with its games. */
  createAccount(body: api.NewAccountRequest): Promise<api.SignedIn> {
    return this.keepToken(() => this.expect(this.routes.POST('/v1/accounts', this.timed({ body }))));
  }

  /** The keyring's token is not sent, since the server would refuse the request for a dead one. */
  signIn(body: api.SignInRequest): Promise<api.SignedIn> {
    return this.keepToken(() => this.expect(this.routes.POST('/v1/tokens', this.timed({ body, fetch: this.send }))));
  }

  /** Revokes this client's token, and forgets it. If the server cannot be reached, the token stays. */
  async signOut(): Promise<void> {
    await this.revokeDevice('current').catch((error: unknown) => {
      if (!isRefusal(error, 'unauthorized')) throw error;
    });
    this.keyring.token = undefined;
  }

  devices(): Promise<api.Device[]> {
    return allPages((query) => this.expect(this.routes.GET('/v1/tokens', this.timed({ params: { query } }))));
  }

  async revokeDevice(tokenId: string): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/tokens/{tokenId}', this.timed({ params: { path: { tokenId } } })));
  }

  createLinkCode(): Promise<api.LinkCode> {
    // An earlier call's code may have expired, so each call asks for a new one.
    return this.change(undefined, (headers) => this.routes.POST('/v1/players/me/link-codes', this.timed({ headers })));
  }

  /** Every other device is signed out. */
  async changePassword(body: api.PasswordRequest): Promise<void> {
    await this.expect(this.routes.PUT('/v1/players/me/password', this.timed({ body })));
  }

  /** An account must give its password. */
  async deleteMe(password?: string): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/players/me', this.timed({ body: { password } })));
    this.keyring.token = undefined;
  }

  blocks(): Promise<api.BlockedPlayer[]> {
    return allPages((query) =>
      this.expect(this.routes.GET('/v1/players/me/blocks', this.timed({ params: { query } }))),
    );
  }

  async block(handle: string): Promise<void> {
    await this.expect(this.routes.PUT('/v1/players/me/blocks/{handle}', this.timed({ params: { path: { handle } } })));
  }

  async unblock(handle: string): Promise<void> {
    const options = this.timed({ params: { path: { handle } } });
    await this.expect(this.routes.DELETE('/v1/players/me/blocks/{handle}', options));
  }

  profile(handle: string): Promise<api.Profile> {
    return this.expect(this.routes.GET('/v1/players/{handle}', this.timed({ params: { path: { handle } } })));
  }

  ratedGames(handle: string, query: api.QueryOf<'listRatedGames'> = {}): Promise<api.GamePage> {
    const options = this.timed({ params: { path: { handle }, query } });
    return this.expect(this.routes.GET('/v1/players/{handle}/games', options));
  }

  ratings(handle: string, query: api.QueryOf<'listRatings'> = {}): Promise<api.RatingPage> {
    const options = this.timed({ params: { path: { handle }, query } });
    return this.expect(this.routes.GET('/v1/players/{handle}/ratings', options));
  }

  leaderboard(query: api.QueryOf<'getLeaderboard'> = {}): Promise<api.Leaderboard> {
    return this.expect(this.routes.GET('/v1/leaderboard', this.timed({ params: { query } })));
  }

  /** One connection's worth of news of this player's games and invitations. `followMyGames` reconnects. */
  myEvents(
    signal: AbortSignal,
    lastEventId?: string,
    query: api.QueryOf<'getMyEvents'> = {},
  ): AsyncGenerator<PlayerEvent> {
    const params = { query, header: { 'Last-Event-ID': lastEventId } };
    return readEvents(signal, (hangUp) =>
      this.expect(this.routes.GET('/v1/players/me/events', { params, parseAs: 'stream', signal: hangUp })),
    );
  }

  pushKey(): Promise<api.PushKey> {
    return this.expect(this.routes.GET('/v1/push-key', this.timed({})));
  }

  /** It replaces this device's earlier subscription. */
  async subscribeToPush(body: api.PushSubscriptionRequest): Promise<void> {
    await this.expect(this.routes.PUT('/v1/players/me/push-subscription', this.timed({ body })));
  }

  async unsubscribeFromPush(): Promise<void> {
    await this.expect(this.routes.DELETE('/v1/players/me/push-subscription', this.timed({})));
  }

  /** Until there is a token these go one at a time, or each would make a player of its own. */
  protected keepToken<Answer extends { token: string }>(request: () => Promise<Answer>): Promise<Answer> {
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
