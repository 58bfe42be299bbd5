import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isHotSeat, isMyComputerGame, isSeated } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { ChallengeButton } from './challenge';
import { ComputerShow } from './computer-show';
import { PauseButton } from './pause-button';
import { ResultCard } from './result';
import type { GameProps } from './use-live-game';

interface SpectatorControlsProps extends GameProps {
  readonly coveredSeat?: number;
  readonly onUncover?: () => void;
}

/** Between two turns at one screen. No rack is on show, so anyone there may challenge. */
function Handover({ live, state, coveredSeat, onUncover }: SpectatorControlsProps): JSX.Element {
  const { game } = state;
  const { isBusy, error, run, setError } = useMutation();
  useLayoutEffect(() => setError(undefined), [game.version, setError]);
  return (
    <div class="card result handover">
      <p>
        {coveredSeat === undefined ? 'The computer is thinking.' : `Hand the screen to ${nameOf(game, coveredSeat)}.`}
      </p>
      <div class="buttons">
        {coveredSeat !== undefined && onUncover && (
          <Button kind="primary" onClick={onUncover}>
            Show my tiles
          </Button>
        )}
        <ChallengeButton
          state={state}
          isBusy={isBusy}
          send={(request) => run(() => live.apply(request()))}
          onRefuse={setError}
        />
      </div>
      <ErrorMessage text={error} />
    </div>
  );
}

/** What stands in place of the rack for someone who has no tiles to place. */
export function SpectatorControls(props: SpectatorControlsProps): JSX.Element {
  const { live, state, coveredSeat } = props;
  const { game } = state;
  const element = useRef<HTMLDivElement>(null);
  // The control that had the focus has gone with the rack. The focus stops short of the button, lest a key uncover it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [game.status, coveredSeat]);
  const content = (): JSX.Element => {
    if (game.status === 'finished') return <ResultCard state={state} />;
    if (isMyComputerGame(game)) return <ComputerShow live={live} state={state} />;
    if (coveredSeat !== undefined || isHotSeat(game)) return <Handover {...props} />;
    if (game.tournament?.directing) return <p class="note">You see the racks once the game is over.</p>;
    return <p class="note">{isSeated(game) ? 'You are out, and the others play on.' : 'You are watching.'}</p>;
  };
  return (
    <div ref={element} class="hand" tabIndex={-1}>
      {content()}
      <PauseButton live={live} state={state} />
    </div>
  );
}
