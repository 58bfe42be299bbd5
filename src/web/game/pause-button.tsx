import type { JSX } from 'preact';
import { client } from '../connection';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import type { GameProps } from './use-live-game';

/** Only a tournament's director gets it. */
export function PauseButton({ live, state: { game } }: GameProps): JSX.Element | null {
  const { isBusy, error, run } = useMutation();
  if (!game.tournament?.directing || game.status === 'finished') return null;
  const toggle = (): Promise<unknown> =>
    live.apply(game.paused ? client.resumeGame(game.id) : client.pauseGame(game.id));
  return (
    <div class="buttons">
      <Button kind={game.paused ? 'primary' : undefined} isOff={isBusy} onClick={() => run(toggle)}>
        {game.paused ? 'Resume this game' : 'Pause this game'}
      </Button>
      <ErrorMessage text={error} />
    </div>
  );
}
