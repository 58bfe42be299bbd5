import { Get, Path, Query, Route, Security, Tags } from '@tsoa/runtime';
import { OWN_HANDLE } from '../../app/accounts/handles';
import { pageRequest } from '../../app/paging';
import { presentPastRating, presentProfile } from '../people-presenters';
import { presentGamePage } from '../presenters';
import type { Integer } from '../schemas/common';
import type { GamePage } from '../schemas/game';
import type { Leaderboard, Profile, RatingPage } from '../schemas/people';
import { ApiController } from './api-controller';

@Route('v1')
@Tags('Ratings')
export class RatingsController extends ApiController {
  /**
   * The accounts that have finished a rated game, highest rating first.
   * @summary Read the leaderboard
   */
  @Get('leaderboard')
  async getLeaderboard(@Query() limit?: Integer, @Query() cursor?: string): Promise<Leaderboard> {
    const { items, nextCursor } = await this.services.profiles.leaderboard(pageRequest({ limit, cursor }));
    return { items: items.map((ranked) => ({ rank: ranked.rank, ...presentProfile(ranked) })), nextCursor };
  }

  /**
   * An account's rating, and its record in rated games.
   * @summary Read a profile
   * @param handle The account's handle, in any case.
   * @example handle "example"
   */
  @Get('players/{handle}')
  async getProfile(@Path() handle: string): Promise<Profile> {
    return presentProfile(await this.services.profiles.profile(handle));
  }

  /**
   * An account's finished rated games, newest first.
   * @summary List rated games
   * @param handle The account's handle in any case, or `me`.
   * @example handle "example"
   */
  @Get('players/{handle}/games')
  @Security('bearer', ['optional'])
  async listRatedGames(@Path() handle: string, @Query() limit?: Integer, @Query() cursor?: string): Promise<GamePage> {
    const { profiles, uptime } = this.services;
    const page = await profiles.games(this.handleFor(handle), pageRequest({ limit, cursor }));
    return presentGamePage(page, this.caller, uptime);
  }

  /**
   * An account's rating after each of its rated games, newest first.
   * @summary List past ratings
   * @param handle The account's handle in any case, or `me`.
   * @example handle "example"
   */
  @Get('players/{handle}/ratings')
  @Security('bearer', ['optional'])
  async listRatings(@Path() handle: string, @Query() limit?: Integer, @Query() cursor?: string): Promise<RatingPage> {
    const page = await this.services.profiles.pastRatings(this.handleFor(handle), pageRequest({ limit, cursor }));
    return { items: page.items.map(presentPastRating), nextCursor: page.nextCursor };
  }

  private handleFor(named: string): string {
    return named === OWN_HANDLE ? (this.player.handle ?? named) : named;
  }
}
