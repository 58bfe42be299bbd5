import type { JSX } from 'preact';
import type { GameSummary } from '../../client/api';
import { playersOf } from '../../client/wording';
import { client } from '../connection';
import { refreshMyGames } from '../inbox/player-stream';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';

export function ArchiveButton({ game, isArchived }: { game: GameSummary; isArchived: boolean }): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const verb = isArchived ? 'Bring back' : 'Archive';
  const toggle = async (): Promise<void> => {
    await (isArchived ? client.unarchive(game.id) : client.archive(game.id));
    refreshMyGames();
  };
  return (
    <>
      <Button kind="quiet" label={`${verb} the game: ${playersOf(game)}`} isOff={isBusy} onClick={() => run(toggle)}>
        {verb}
      </Button>
      <ErrorMessage text={error} />
    </>
  );
}
