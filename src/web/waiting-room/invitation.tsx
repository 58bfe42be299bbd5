import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { gameLink } from '../route';
import { keptJoinCode } from './join-codes';
import { SharedLink } from './shared-link';

export function Invitation({ game: { id, table } }: { game: Game }): JSX.Element {
  const joinCode = keptJoinCode(id);
  return (
    <section class="card stack">
      <h2>Invite</h2>
      {joinCode && (
        <p>
          The join code is <b>{joinCode}</b>
        </p>
      )}
      <SharedLink label="Link to share" route={gameLink(id)}>
        {(url) => (
          <details>
            <summary>Seat a bot</summary>
            <code class="note">
              scrabble-server bot --url {url} --game {id}
              {table?.needsJoinCode && ' --join-code CODE'}
            </code>
          </details>
        )}
      </SharedLink>
    </section>
  );
}
