import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Round, Tournament } from '../../../client/api';
import { client } from '../../connection';
import { useMutation } from '../../requests';
import { Button, ErrorMessage } from '../../ui/controls';
import { openPairings } from '../meetings';
import { RoundSelect } from '../round-select';
import { PairingList } from './pairing-list';
import { lateEntrants } from './progress';
import { RedoDialog } from './redo-dialog';

interface RoundPanelProps {
  readonly tournament: Tournament;
  readonly number: number;
  readonly onShow: (number: number) => void;
}

const NO_REDO = 'Only the newest round can be redone, and only its games that have not begun.';

function PauseButton({ id, round }: { id: string; round: Round }): JSX.Element {
  const { isBusy, error, run, setError } = useMutation();
  const toggle = (): Promise<Round> =>
    round.paused ? client.resumeRound(id, round.number) : client.pauseRound(id, round.number);
  return (
    <>
      <Button
        kind={round.paused ? 'primary' : undefined}
        isOff={isBusy || openPairings(round).length === 0}
        onClick={() => run(toggle)}
        onOffClick={() => isBusy || setError('This round has no game left to pause.')}
      >
        {round.paused ? 'Resume the round' : 'Pause the round'}
      </Button>
      <ErrorMessage text={error} />
    </>
  );
}

export function RoundPanel({ tournament, number, onShow }: RoundPanelProps): JSX.Element {
  // By number, since the next round may be listed while the dialog is open.
  const [redone, setRedone] = useState<number>();
  const [refused, setRefused] = useState<number>();
  const round = tournament.rounds.at(number - 1);
  if (!round) return <p class="note">The games show here once the round is paired.</p>;
  const mayRedo =
    number === tournament.round &&
    (round.pairings.some(({ canRedo }) => canRedo) || lateEntrants(tournament).length > 0);
  return (
    <div class="stack">
      <div class="round-tools">
        <RoundSelect tournament={tournament} value={number} onChange={onShow} />
        <Button isOff={!mayRedo} onClick={() => setRedone(number)} onOffClick={() => setRefused(number)}>
          Redo pairings
        </Button>
        {!tournament.overTheBoard && <PauseButton key={number} id={tournament.id} round={round} />}
      </div>
      <ErrorMessage text={refused === number && !mayRedo ? NO_REDO : undefined} />
      <PairingList tournament={tournament} round={round} />
      {redone !== undefined && (
        <RedoDialog
          tournament={tournament}
          round={tournament.rounds[redone - 1]}
          onClose={() => setRedone(undefined)}
        />
      )}
    </div>
  );
}
