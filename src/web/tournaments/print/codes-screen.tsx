import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entrant } from '../../../client/api';
import type { TournamentState } from '../../../client/follow-tournament';
import { plural } from '../../../util/text';
import { dateTimeText } from '../../durations';
import { useMutation } from '../../requests';
import { entryCodeLink, tournamentLink } from '../../route';
import { Button, ErrorMessage } from '../../ui/controls';
import { QrCode } from '../../waiting-room/qr-code';
import { useSharedAddress } from '../../waiting-room/shared-address';
import { ActDialog } from '../desk/act-dialog';
import { keptCodes, makeKeptCode } from '../kept-codes';
import { byName } from '../name-order';
import { SheetBar } from './sheet-bar';

/** A slip to cut out for each entrant whom the director has added, and who is not in yet. */
export function CodesScreen({ state: { tournament } }: { state: TournamentState }): JSX.Element {
  const { id, name, entrants } = tournament;
  const [codes, setCodes] = useState(() => keptCodes(id));
  const [isAsking, setAsking] = useState(false);
  const { isBusy, error, run } = useMutation();
  const address = useSharedAddress();
  const awaited = entrants.filter(({ unclaimed, withdrawn }) => unclaimed && !withdrawn).sort(byName(tournament));
  const lacking = awaited.filter((entrant) => !codes[entrant.id]);
  const hasSlips = lacking.length < awaited.length;
  const make = async (some: readonly Entrant[]): Promise<void> => {
    try {
      for (const entrant of some) await makeKeptCode(id, entrant.id);
    } finally {
      setCodes(keptCodes(id));
    }
  };
  return (
    <div class="stack sheets">
      <SheetBar title="Entry codes" tournament={tournament} isEmpty={!hasSlips || isBusy}>
        <p role="status">
          {awaited.length === 0
            ? 'Nobody needs a code. They are for the people whom you add at the desk, until they are in.'
            : `Cut out the slips, and give each to its entrant. A code works once, within a week. Still to come in: ${awaited.length}.`}
        </p>
        {address?.advice}
        <div class="buttons">
          <Button isOff={lacking.length === 0 || isBusy} onClick={() => run(() => make(lacking))}>
            {lacking.length === 0 ? 'All have a code' : `Make ${plural(lacking.length, 'code')}`}
          </Button>
          {hasSlips && (
            <Button kind="quiet" isOff={isBusy} onClick={() => setAsking(true)}>
              Replace the codes
            </Button>
          )}
          <ErrorMessage text={error} />
        </div>
      </SheetBar>
      <ul class="slips plain">
        {awaited.map((entrant) => {
          const { code, expiresAt = '' } = codes[entrant.id] ?? {};
          if (!address || code === undefined) return null;
          return (
            <li key={entrant.id}>
              {address.isReachable && <QrCode text={`${address.url}/${entryCodeLink(id, code)}`} />}
              <div>
                <h2>
                  <bdi>{entrant.name}</bdi>
                </h2>
                <p>
                  <bdi>{name}</bdi>
                </p>
                <code>{code}</code>
                <p class="note">
                  {address.isReachable ? 'Scan, or type' : 'Type'} the code at {address.url}/{tournamentLink(id)} by{' '}
                  {dateTimeText(expiresAt)}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      {isAsking && (
        <ActDialog title="Replace the codes?" verb="Replace" act={() => make(awaited)} onClose={() => setAsking(false)}>
          <p>The slips that you have printed stop working. Whoever is in already stays in.</p>
        </ActDialog>
      )}
    </div>
  );
}
