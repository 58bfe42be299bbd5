import type { JSX } from 'preact';
import type { Pairing } from '../../../client/api';
import { client } from '../../connection';
import { useMutation } from '../../requests';
import { gameLink } from '../../route';
import { Button, classes, ErrorMessage } from '../../ui/controls';
import { outcomeNote } from '../meetings';
import { Name, TableNumber, type RowProps } from './row-parts';

function stateOf(pairing: Pairing): string {
  if (pairing.status === 'finished') return outcomeNote(pairing) || 'finished';
  return pairing.paused ? 'paused' : pairing.status;
}

function SeatState({ pairing: { status, scores, ready }, side }: { pairing: Pairing; side: number }): JSX.Element {
  if (status !== 'waiting') return <b>{scores?.[side]}</b>;
  return ready?.[side] ? <span class="note">ready</span> : <span class="note problem">not ready</span>;
}

export function OnlineRow({ pairing, names, onRule }: RowProps): JSX.Element {
  const { index, paused, status, wins } = pairing;
  const game = pairing.game ?? '';
  const { isBusy, error, run } = useMutation();
  const table = `table ${index + 1}`;
  const verb = paused ? 'Resume' : 'Pause';
  return (
    <div class="pairing">
      <TableNumber pairing={pairing} />
      {names.map((name, side) => (
        <div key={side} class="seat-line">
          <Name name={name} hasWon={wins?.[side] === 1} />
          <SeatState pairing={pairing} side={side} />
        </div>
      ))}
      <span class={classes({ 'table-state': true, problem: paused })}>{stateOf(pairing)}</span>
      <div class="table-buttons">
        <a class="button quiet" aria-label={`Watch ${table}`} href={gameLink(game)}>
          Watch
        </a>
        <Button
          kind="quiet"
          label={`${verb} ${table}`}
          isOff={isBusy || status === 'finished'}
          onClick={() => run(() => (paused ? client.resumeGame(game) : client.pauseGame(game)))}
        >
          {verb}
        </Button>
        <Button kind="quiet" label={`Result of ${table}`} onClick={onRule}>
          Result
        </Button>
      </div>
      <ErrorMessage text={error} />
    </div>
  );
}
