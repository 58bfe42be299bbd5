import type { JSX } from 'preact';
import type { BlockedPlayer } from '../../client/api';
import { client } from '../connection';
import { useMutation, useRefreshableQuery, type RefreshableQuery } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';

const readBlocks = (): Promise<BlockedPlayer[]> => client.blocks();

export function useBlocks(): RefreshableQuery<BlockedPlayer[]> {
  return useRefreshableQuery(readBlocks);
}

export function UnblockButton({ handle, onUnblocked }: { handle: string; onUnblocked: () => void }): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const unblock = (): Promise<void> => client.unblock(handle).then(onUnblocked);
  return (
    <>
      <Button kind="quiet" label={`Unblock ${handle}`} isOff={isBusy} onClick={() => run(unblock)}>
        Unblock
      </Button>
      <ErrorMessage text={error} />
    </>
  );
}
