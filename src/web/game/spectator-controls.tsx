import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRefusal, messageOf } from '../../client/errors';
import { persist } from '../../client/retry';
import { isHotSeat, isMyComputerGame, isSeated } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { TileRow } from '../board/tile';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { ResultCard } from './result';
import type { GameProps } from './use-live-game';

interface SpectatorControlsProps extends GameProps {
  readonly coveredSeat: number | undefined;
  readonly onUncover: () => void;
}

function Show({ live, state: { game } }: GameProps): JSX.Element {
  const { isBusy, error, run, setError } = useMutation();
  const [isRunning, setRunning] = useState(false);
  useEffect(() => {
    if (!isRunning) return undefined;
    const interest = new AbortController();
    const playAll = async (): Promise<void> => {
      // At a level that searches, each call plays a few seconds' worth.
      while (!interest.signal.aborted && live.state.game?.status === 'active') {
        await live.apply(persist(() => live.client.computerPlayAll(live.id), interest.signal));
      }
    };
    playAll().catch((cause: unknown) => {
      if (interest.signal.aborted || isRefusal(cause, 'game-finished')) return;
      setError(messageOf(cause));
      setRunning(false);
    });
    return (): void => interest.abort();
  }, [live, isRunning, setError]);
  const seat = game.toMove ?? 0;
  const step = (): void => run(() => live.apply(live.client.computerMove(live.id, { expectedVersion: game.version })));
  return (
    <>
      <TileRow game={game} tiles={game.seats[seat].rack ?? []} label={`The rack of ${nameOf(game, seat)}`} />
      <div class="buttons">
        <Button kind="primary" isOff={isBusy || isRunning} onClick={step}>
          Next move
        </Button>
        <Button onClick={() => setRunning(!isRunning)}>{isRunning ? 'Stop' : 'Play all'}</Button>
      </div>
      <ErrorMessage text={error} />
    </>
  );
}

/** What stands in place of the rack for someone who has no tiles to place. */
export function SpectatorControls({ coveredSeat, onUncover, ...props }: SpectatorControlsProps): JSX.Element {
  const { game } = props.state;
  const element = useRef<HTMLDivElement>(null);
  // The control that had the focus has gone with the rack. The focus stops short of the button, lest a key uncover it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [game.status, coveredSeat]);
  const content = (): JSX.Element => {
    if (game.status === 'finished') return <ResultCard game={game} />;
    if (isMyComputerGame(game)) return <Show {...props} />;
    if (coveredSeat === undefined && isHotSeat(game)) return <p class="note">The computer is thinking.</p>;
    if (coveredSeat === undefined) {
      return <p class="note">{isSeated(game) ? 'You are out, and the others play on.' : 'You are watching.'}</p>;
    }
    return (
      <div class="card result">
        <p>Hand the screen to {nameOf(game, coveredSeat)}.</p>
        <Button kind="primary" onClick={onUncover}>
          Show my tiles
        </Button>
      </div>
    );
  };
  return (
    <div ref={element} class="hand" tabIndex={-1}>
      {content()}
    </div>
  );
}
