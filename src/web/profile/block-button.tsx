import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { Confirm } from '../ui/dialog';

interface BlockButtonProps {
  readonly handle: string;
  /** The button shows the handle, as it must beside another. */
  readonly isNamed?: boolean;
  readonly onBlocked: () => void;
}

export function BlockButton({ handle, isNamed, onBlocked }: BlockButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, error, run } = useMutation();
  return (
    <>
      <Button kind="quiet" label={`Block ${handle}`} isOff={isBusy} onClick={() => setAsking(true)}>
        Block {isNamed && <bdi>{handle}</bdi>}
      </Button>
      <ErrorMessage text={error} />
      {isAsking && (
        <Confirm
          title="Block this player?"
          verb="Block"
          onConfirm={() => run(() => client.block(handle).then(onBlocked))}
          onClose={() => setAsking(false)}
        >
          <bdi>{handle}</bdi> will not be able to invite you or join your tables, and any invitation of theirs is
          declined. You can undo this in your account.
        </Confirm>
      )}
    </>
  );
}
