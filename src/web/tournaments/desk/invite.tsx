import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { plural } from '../../../util/text';
import { tournamentLink } from '../../route';
import { Button } from '../../ui/controls';
import { Dialog } from '../../ui/dialog';
import { keptJoinCode } from '../../waiting-room/join-codes';
import { LinkField } from '../../waiting-room/link-field';
import { QrCode } from '../../waiting-room/qr-code';
import { SharedLink } from '../../waiting-room/shared-link';

const NEWEST_SHOWN = 40;

function JoinCode({ tournament: { id, needsJoinCode } }: { tournament: Tournament }): JSX.Element | null {
  if (!needsJoinCode) return null;
  const joinCode = keptJoinCode(id);
  if (joinCode === '') return <p>Entering needs the join code, which was set on another device.</p>;
  return (
    <p>
      The join code is <b>{joinCode}</b>
    </p>
  );
}

function Poster({ tournament, link }: { tournament: Tournament; link: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const present = tournament.entrants.filter(({ withdrawn, unclaimed }) => !withdrawn && !unclaimed);
  return (
    <div class="buttons">
      <Button onClick={() => setOpen(true)}>Show the QR code large</Button>
      {isOpen && (
        <Dialog title={tournament.name} onClose={() => setOpen(false)}>
          <div class="poster">
            <QrCode text={link} />
            <div class="stack">
              <p>Scan the code, or open {link}</p>
              <JoinCode tournament={tournament} />
              <h3>{plural(present.length, 'entrant')} in</h3>
              <ul class="plain" aria-label="The newest entrants">
                {present
                  .slice(-NEWEST_SHOWN)
                  .reverse()
                  .map(({ id, name }) => (
                    <li key={id}>
                      <bdi>{name}</bdi>
                    </li>
                  ))}
              </ul>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function BotCommand({ tournament, link }: { tournament: Tournament; link: string }): JSX.Element {
  const command = `scrabble-server bot --tournament "${link}" --name NAME${tournament.needsJoinCode ? ' --join-code CODE' : ''}`;
  return (
    <details>
      <summary>Enter a bot</summary>
      <LinkField key={command} label="Command for a bot" link={command} />
      <p class="note">
        It enters, and plays every round. For a program of your own, add
        <br />
        <code>--level exec:COMMAND</code>
      </p>
    </details>
  );
}

export function Invite({ tournament }: { tournament: Tournament }): JSX.Element {
  const route = tournamentLink(tournament.id);
  return (
    <section class="stack" aria-label="Invite">
      <h2>Invite</h2>
      <p class="note">One link lets people enter, with no account, and leads each to their next game.</p>
      <JoinCode tournament={tournament} />
      <SharedLink label="Link for entrants" route={route}>
        {(url, isReachable) => (
          <>
            {isReachable && <Poster tournament={tournament} link={`${url}/${route}`} />}
            {!tournament.overTheBoard && <BotCommand tournament={tournament} link={`${url}/${route}`} />}
          </>
        )}
      </SharedLink>
    </section>
  );
}
