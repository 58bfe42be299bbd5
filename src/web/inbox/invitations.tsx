import type { JSX } from 'preact';
import type { GameSummary } from '../../client/api';
import { playersOf } from '../../client/wording';
import { ruleSummaryOf } from '../game/rule-summary';
import { gameLink } from '../route';
import { InvitationButtons } from '../waiting-room/invitation-buttons';

export function Invitations({ games }: { games: readonly GameSummary[] }): JSX.Element {
  return (
    <section class="card stack" aria-label="Invitations">
      <h2>Invitations</h2>
      <ul class="rows plain">
        {games.map((game) => (
          <li key={game.id} class="invitation">
            <a class="entry due" href={gameLink(game.id)}>
              <b>
                <bdi>{hostsOf(game)}</bdi>
                {game.title !== null && <bdi>: {game.title}</bdi>}
              </b>{' '}
              <span class="note">{ruleSummaryOf(game).join(' · ')}</span>
            </a>
            <InvitationButtons game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Anyone may take any name, so a handle goes with it. */
function hostsOf(game: GameSummary): string {
  const seats = game.seats.map((seat) => {
    const { name, player } = seat;
    return player && player.handle !== name ? { ...seat, name: `${name ?? ''} (@${player.handle})` } : seat;
  });
  return playersOf({ ...game, seats });
}
