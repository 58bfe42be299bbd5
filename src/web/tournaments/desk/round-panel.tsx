import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Round, Tournament } from '../../../client/api';
import { client } from '../../connection';
import { useMutation } from '../../requests';
import { Button, ErrorMessage } from '../../ui/controls';
import { RoundSelect } from '../round-select';
import { PairingList } from './pairing-list';
import { lateEntrants, openPairings } from './progress';
import { RedoDialog } from './redo-dialog';

interface RoundPanelProps {
  readonly tournament: Tournament;
  readonly number: number;
  readonly onShow: (number: number) => void;
}

function PauseButton({ id, round }: { id: string; round: Round }): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const toggle = (): Promise<Round> =>
    round.paused ? client.resumeRound(id, round.number) : client.pauseRound(id, round.number);
  return (
    <>
      <Button
        kind={round.paused ? 'primary' : undefined}
        isOff={isBusy || openPairings(round).length === 0}
        onClick={() => run(toggle)}
      >
        {round.paused ? 'Resume the round' : 'Pause the round'}
      </Button>
      <ErrorMessage text={error} />
    </>
  );
}

export function RoundPanel({ tournament, number, onShow }: RoundPanelProps): JSX.Element {
  const [isRedoing, setRedoing] = useState(false);
  const round = tournament.rounds.at(number - 1);
  if (!round) return <p class="note">The games show here once the round is paired.</p>;
  const mayRedo =
    number === tournament.round &&
    (round.pairings.some(({ canRedo }) => canRedo) || lateEntrants(tournament).length > 0);
  return (
    <div class="stack">
      <div class="round-tools">
        <RoundSelect tournament={tournament} value={number} onChange={onShow} />
        <Button isOff={!mayRedo} onClick={() => setRedoing(true)}>
          Redo pairings
        </Button>
        {!tournament.overTheBoard && <PauseButton id={tournament.id} round={round} />}
      </div>
      <PairingList key={number} tournament={tournament} round={round} />
      {isRedoing && <RedoDialog tournament={tournament} round={round} onClose={() => setRedoing(false)} />}
    </div>
  );
}
