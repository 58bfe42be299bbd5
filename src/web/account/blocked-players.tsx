import type { JSX } from 'preact';
import { UnblockButton, useBlocks } from '../profile/blocks';
import { ErrorMessage } from '../ui/controls';
import { PlayerLink } from '../ui/player-link';

export function BlockedPlayers(): JSX.Element {
  const { data: blocked, error, refresh } = useBlocks();
  return (
    <section class="card stack" aria-label="Blocked players">
      <h2>Blocked players</h2>
      {blocked?.length === 0 && <p class="note">Nobody. You can block a player from their profile or invitation.</p>}
      <ul class="rows plain">
        {blocked?.map(({ handle }) => (
          <li key={handle}>
            <span>
              <PlayerLink handle={handle} />
            </span>
            <UnblockButton handle={handle} onUnblocked={refresh} />
          </li>
        ))}
      </ul>
      <ErrorMessage text={error} />
    </section>
  );
}
