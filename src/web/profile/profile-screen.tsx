import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Profile } from '../../client/api';
import { plural } from '../../util/text';
import { client } from '../connection';
import { GameList } from '../home/game-list';
import { planInvitation } from '../home/kept-form';
import { readPages, type Listing } from '../home/listings';
import { useListing } from '../home/use-listing';
import { useQuery } from '../requests';
import { goTo, LEADERBOARD, NEW_GAME } from '../route';
import { useAccount } from '../session';
import { Button, ErrorMessage, Title } from '../ui/controls';
import { BlockButton } from './block-button';
import { UnblockButton, useBlocks } from './blocks';
import { RatingGraph } from './rating-graph';
import { ratingText, recordText } from './rating-text';

const GAMES_IN_GRAPH = 100;

function BlockToggle({ handle }: { handle: string }): JSX.Element | null {
  const { data: blocked, refresh } = useBlocks();
  if (!blocked) return null;
  return blocked.some((each) => each.handle === handle) ? (
    <UnblockButton handle={handle} onUnblocked={refresh} />
  ) : (
    <BlockButton handle={handle} onBlocked={refresh} />
  );
}

function Details({ profile: { id, handle, name, rating, record } }: { profile: Profile }): JSX.Element {
  const account = useAccount();
  const history = useQuery(useCallback(() => client.ratings(handle, { limit: GAMES_IN_GRAPH }), [handle]));
  const games = useListing(
    useCallback((count): Promise<Listing> => readPages((page) => client.ratedGames(handle, page), count), [handle]),
  );
  const invite = (): void => {
    planInvitation(handle);
    goTo(NEW_GAME);
  };
  return (
    <div class="columns">
      <section class="card stack">
        <div>
          <Title text={name} isShown />
          <p class="note">
            <bdi>@{handle}</bdi>
          </p>
        </div>
        <div>
          <p>
            Rating <strong class="rating">{ratingText(rating)}</strong>{' '}
            <span class="note">give or take {Math.round(2 * rating.deviation)}</span>
          </p>
          <p>
            {rating.games === 0
              ? 'No rated game yet.'
              : `${recordText(record)} in ${plural(rating.games, 'rated game')}`}
          </p>
        </div>
        <div class="buttons">
          {account?.id !== id && (
            <Button kind="primary" onClick={invite}>
              Invite to a game
            </Button>
          )}
          <a class="button" href={LEADERBOARD}>
            Leaderboard
          </a>
          {account && account.id !== id && <BlockToggle handle={handle} />}
        </div>
        {history.data && history.data.items.length > 0 && <RatingGraph ratings={history.data.items} />}
        <ErrorMessage text={history.error} />
      </section>
      <GameList title="Recent rated games" whenEmpty="Finished rated games show here." state={games} about={handle} />
    </div>
  );
}

export function ProfileScreen({ handle }: { handle: string }): JSX.Element {
  const { data, error } = useQuery(useCallback(() => client.profile(handle), [handle]));
  if (data) return <Details profile={data} />;
  if (error === undefined) return <p class="note">Loading…</p>;
  return (
    <div class="card stack narrow">
      <Title text="This profile cannot be opened" isShown />
      <p>{error}</p>
      <a class="button" href={LEADERBOARD}>
        Leaderboard
      </a>
    </div>
  );
}
