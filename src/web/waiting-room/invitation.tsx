import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../client/api';
import { client } from '../connection';
import { gameLink } from '../route';
import { writeStored, readStored } from '../storage';
import { Select } from '../ui/controls';
import { LinkField } from './link-field';
import { QrCode } from './qr-code';
import { isOnOwnMachine, useAddresses } from './use-addresses';

const keyFor = (id: string): string => `join-code.${id}`;

/** The server never shows a join code, so its owner's browser remembers it. */
export function keepJoinCode(id: string, joinCode: string): void {
  writeStored('localStorage', keyFor(id), joinCode);
}

function ReachWarning({ localOnly }: { localOnly: boolean }): JSX.Element {
  return (
    <p class="caution">
      This link works only on this computer.{' '}
      {localOnly ? (
        <>
          To let friends in, start the server again with <code>HOST=0.0.0.0</code>. The table will still be here.
        </>
      ) : (
        <>
          For friends, put this computer's address on your network in place of <code>{location.hostname}</code>.
        </>
      )}
    </p>
  );
}

export function Invitation({ game: { id, table } }: { game: Game }): JSX.Element | null {
  const addresses = useAddresses();
  const [chosenUrl, setChosenUrl] = useState<string>();
  if (!addresses) return null;
  const { urls, localOnly } = addresses;
  const url = chosenUrl ?? urls.at(0) ?? client.url;
  const link = `${url}/${gameLink(id)}`;
  const joinCode = readStored<string>('localStorage', keyFor(id), '');
  return (
    <section class="card stack">
      <h2>Invite</h2>
      <LinkField key={link} link={link} />
      {joinCode && (
        <p>
          The join code is <b>{joinCode}</b>
        </p>
      )}
      {urls.length === 0 ? (
        <ReachWarning localOnly={localOnly} />
      ) : (
        <div class="scan">
          <QrCode text={link} />
          <p class="note">
            A phone's camera opens the link from this code.
            {isOnOwnMachine && ' Friends must be on the same network as this computer.'}
          </p>
        </div>
      )}
      {urls.length > 1 && (
        <Select
          label="If the link does not open, try another address"
          value={url}
          choices={urls.map((each) => [each, each])}
          onChange={setChosenUrl}
        />
      )}
      <details>
        <summary>Seat a bot</summary>
        <code class="note">
          scrabble-server bot --url {url} --game {id}
          {table?.needsJoinCode && ' --join-code CODE'}
        </code>
      </details>
    </section>
  );
}
