import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { client } from '../connection';
import type { GameProps } from '../game/use-live-game';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { ReadyKeeper } from './ready-keeper';
import { ReadyWarning } from './ready-warning';
import { noteLeaving } from './use-removal';

/** What a seated player can do while the table waits. */
export function SeatButtons({ live, state: { game }, seat }: GameProps & { seat: number }): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const keeper = useMemo(() => new ReadyKeeper(live), [live]);
  useLayoutEffect(() => keeper.watch(), [keeper]);
  const ready = game.seats[seat].ready || keeper.isRestoring;
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The form that had the focus has gone.
    if (document.activeElement === document.body) buttons.current?.querySelector('button')?.focus();
  }, []);
  const leave = async (): Promise<void> => {
    keeper.forget();
    noteLeaving(game.id);
    await live.apply(client.leave(game.id));
  };
  return (
    <>
      <div ref={buttons} class="buttons">
        <Button kind={ready ? undefined : 'primary'} isOff={isBusy} onClick={() => run(() => keeper.choose(!ready))}>
          {ready ? 'Not ready after all' : 'I am ready'}
        </Button>
        {!game.tournament && (
          <Button kind="quiet" isOff={isBusy} onClick={() => run(leave)}>
            Leave
          </Button>
        )}
      </div>
      <ErrorMessage text={error} />
      <ReadyWarning game={game} isReady={ready} />
    </>
  );
}
