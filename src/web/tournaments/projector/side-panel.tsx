import type { JSX } from 'preact';
import type { Pairing, Tournament } from '../../../client/api';
import { tournamentLink } from '../../route';
import { QrCode } from '../../waiting-room/qr-code';
import { useSharedAddress } from '../../waiting-room/shared-address';
import { namesIn } from '../meetings';

export function EntryPanel({ tournament: { id, needsJoinCode } }: { tournament: Tournament }): JSX.Element {
  const address = useSharedAddress();
  const link = `${address?.url ?? ''}/${tournamentLink(id)}`;
  return (
    <section class="card stack entry-panel" aria-label="Enter">
      <h2>{address?.isReachable ? 'Scan the code, or open the link' : 'Open the link to enter'}</h2>
      {address?.isReachable && <QrCode text={link} />}
      {address && (
        <p>
          <b>{link}</b>
        </p>
      )}
      {needsJoinCode && <p>The director will tell you the join code.</p>}
      {address?.advice}
    </section>
  );
}

/** What stands beside a name: its score, or what its table waits for. */
function noteOn({ entrants, scores, paused, status, ready }: Pairing, side: number): string {
  if (entrants.length === 1) return 'bye';
  if (scores) return String(scores[side]);
  if (status === 'waiting' && ready?.[side] === false) return 'not ready';
  return paused && side === 0 ? 'paused' : '';
}

interface PairingsProps {
  readonly tournament: Tournament;
  readonly pairings: readonly Pairing[];
  /** Of a full page. */
  readonly rowCount: number;
}

export function PairingsPanel({ tournament, pairings, rowCount }: PairingsProps): JSX.Element {
  const nameOf = namesIn(tournament);
  return (
    <section class="card pairings-panel" aria-label="Pairings" style={{ '--rows': rowCount }}>
      <h2>
        Round {tournament.round} <span class="note">The upper name goes first</span>
      </h2>
      <ul class="plain">
        {pairings.map((pairing) => (
          <li key={pairing.entrants[0]}>
            <b>{pairing.entrants.length > 1 && pairing.index + 1}</b>
            {pairing.entrants.map((id, side) => (
              <p key={id} class={pairing.wins?.[side] === 1 ? 'winner' : undefined}>
                <bdi>{nameOf(id)}</bdi> <span class={pairing.scores ? undefined : 'note'}>{noteOn(pairing, side)}</span>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
