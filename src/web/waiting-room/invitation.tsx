import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { gameLink } from '../route';
import { writeStored, readStored } from '../storage';
import { SharedLink } from './shared-link';

const keyFor = (id: string): string => `join-code.${id}`;

/** The server never shows a join code, so its owner's browser remembers it. */
export function keepJoinCode(id: string, joinCode: string): void {
  writeStored('localStorage', keyFor(id), joinCode);
}

export function Invitation({ game: { id, table } }: { game: Game }): JSX.Element {
  const joinCode = readStored<string>('localStorage', keyFor(id), '');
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
