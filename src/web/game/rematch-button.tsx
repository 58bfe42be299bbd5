import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Game } from '../../client/api';
import { isSeated } from '../../client/seats';
import { client } from '../connection';
import { useQuery, type MutationState } from '../requests';
import { gameLink } from '../route';
import { Button } from '../ui/controls';
import { goToTableReady } from '../waiting-room/sit-down';

/** Asks for a rematch, accepts one, or leads to the one that the player sits at already. */
export function RematchButton({ game, mutation }: { game: Game; mutation: MutationState }): JSX.Element {
  const { id, rematchId } = game;
  const { data: next, error } = useQuery(
    useCallback(async () => (rematchId === null ? undefined : client.game(rematchId)), [rematchId]),
  );
  if (next && isSeated(next)) {
    return (
      <a class="button primary" href={gameLink(next.id)}>
        Go to the rematch
      </a>
    );
  }
  const ask = async (): Promise<void> => goToTableReady((await client.rematch(id)).game);
  const isOffered = rematchId !== null && error === undefined && !mutation.isBusy;
  return (
    <Button kind="primary" isOff={mutation.isBusy} onClick={() => mutation.run(ask)}>
      {isOffered ? 'Accept the rematch' : 'Rematch'}
    </Button>
  );
}
