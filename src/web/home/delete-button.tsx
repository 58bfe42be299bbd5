import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, GameSummary } from '../../client/api';
import { playersOf } from '../../client/wording';
import { client } from '../connection';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { Confirm } from '../ui/dialog';

export function DeleteButton({ game, onDeleted }: { game: Game | GameSummary; onDeleted: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { error, run } = useMutation();
  return (
    <>
      <Button kind="quiet" label={`Delete the game: ${playersOf(game)}`} onClick={() => setAsking(true)}>
        Delete
      </Button>
      <ErrorMessage text={error} />
      {isAsking && (
        <Confirm
          title="Delete this game?"
          verb="Delete"
          onConfirm={() => run(() => client.deleteGame(game.id).then(onDeleted))}
          onClose={() => setAsking(false)}
        >
          The game and its history will be gone for good.
        </Confirm>
      )}
    </>
  );
}
