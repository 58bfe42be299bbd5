import type { JSX } from 'preact';
import type { Game, GameSummary } from '../../client/api';
import { nameOf } from '../../client/wording';
import { profileLink } from '../route';

export function PlayerLink({ handle, text = handle }: { handle: string; text?: string }): JSX.Element {
  return (
    <a class="player" href={profileLink(handle)} title={`@${handle}`}>
      <bdi>{text}</bdi>
    </a>
  );
}

/** A seat's name, which leads to the profile if an account holds the seat. */
export function SeatName({ game, seat }: { game: Game | GameSummary; seat: number }): JSX.Element {
  const { player } = game.seats[seat];
  const name = nameOf(game, seat);
  return player && game.shared ? <PlayerLink handle={player.handle} text={name} /> : <bdi>{name}</bdi>;
}
