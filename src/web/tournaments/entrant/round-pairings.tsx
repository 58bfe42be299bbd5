import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing, Tournament } from '../../../client/api';
import { gameLink } from '../../route';
import { namesIn, progressText } from '../meetings';
import { PairingLine } from '../pairing-line';
import { RoundSelect } from '../round-select';

function TableLink({ tournament, pairing }: { tournament: Tournament; pairing: Pairing }): JSX.Element | null {
  const { game, status, entrants } = pairing;
  if (game === null) return null;
  const verb = status === 'finished' || entrants.includes(tournament.myEntrantId ?? '') ? 'Open' : 'Watch';
  const players = entrants.map(namesIn(tournament)).join(' v ');
  return (
    <a class="button quiet" href={gameLink(game)} aria-label={`${verb} ${players}`}>
      {verb}
    </a>
  );
}

/** The newest round, or any earlier one. */
export function RoundPairings({ tournament }: { tournament: Tournament }): JSX.Element {
  const { rounds, round: newest, overTheBoard } = tournament;
  // A choice lapses when the next round is paired.
  const [choice, setChoice] = useState<{ number: number; newest: number }>();
  const { number, pairings } = rounds[(choice?.newest === newest ? choice.number : newest) - 1];
  return (
    <section class="card stack" aria-label="Pairings">
      <div class="heading">
        <h2>Pairings</h2>
        {newest > 1 && (
          <RoundSelect
            tournament={tournament}
            value={number}
            onChange={(chosen) => setChoice({ number: chosen, newest })}
          />
        )}
      </div>
      <ul class="rows plain">
        {pairings.map((pairing) => (
          <li key={pairing.entrants[0]}>
            <p>
              {overTheBoard && pairing.entrants.length > 1 && <span class="note">Table {pairing.index + 1} </span>}
              <PairingLine tournament={tournament} pairing={pairing} />{' '}
              <span class="note">{progressText(pairing)}</span>
            </p>
            <TableLink tournament={tournament} pairing={pairing} />
          </li>
        ))}
      </ul>
    </section>
  );
}
