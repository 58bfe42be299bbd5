import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../client/wording';
import { TileRow } from '../board/tile';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { ComputerFailure, useComputerPrompt } from './computer-prompt';
import type { GameProps } from './use-live-game';

/** The controls of a game between computers. It is played one move at a time, so that it can be watched and stopped. */
export function ComputerShow(props: GameProps): JSX.Element {
  const { live } = props;
  const { game } = props.state;
  const { isBusy, error, run } = useMutation();
  const [isRunning, setRunning] = useState(false);
  const computer = useComputerPrompt(props, isRunning);
  const seat = game.toMove ?? 0;
  const step = (): void => run(() => live.apply(live.client.computerMove(live.id, { expectedVersion: game.version })));
  return (
    <>
      <TileRow game={game} tiles={game.seats[seat].rack ?? []} label={`The rack of ${nameOf(game, seat)}`} />
      {!game.autoplay && (
        <div class="buttons">
          <Button kind="primary" isOff={isBusy || isRunning} onClick={step}>
            Next move
          </Button>
          <Button onClick={() => setRunning(!isRunning)}>{isRunning ? 'Stop' : 'Play all'}</Button>
        </div>
      )}
      <ErrorMessage text={error} />
      <ComputerFailure {...computer} />
    </>
  );
}
