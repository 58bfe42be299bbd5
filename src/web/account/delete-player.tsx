import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMutation } from '../requests';
import { deletePlayer } from '../sign-in/switch-player';
import { Button, ErrorMessage, Form, TextField } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { UsernameHint } from './username-hint';

function DeleteDialog({ handle, onClose }: { handle: string | null; onClose: () => void }): JSX.Element {
  const [password, setPassword] = useState('');
  const { isBusy, error, run } = useMutation();
  return (
    <Dialog title="Delete yourself for good?" onClose={onClose}>
      <Form class="stack" onSubmit={() => run(() => deletePlayer(handle === null ? undefined : password))}>
        <p>
          Your cards, your own games and your waiting tables are deleted, and you resign the games in play. Other
          players keep the games that they had with you, under the name “Deleted player”. This cannot be undone.
        </p>
        {handle !== null && (
          <>
            <UsernameHint handle={handle} />
            <TextField label="Your password" purpose="current-password" value={password} onChange={setPassword} />
          </>
        )}
        <ErrorMessage text={error} />
        <div class="buttons end">
          <Button onClick={onClose}>Cancel</Button>
          <button class="danger" aria-disabled={isBusy}>
            Delete
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

export function DeletePlayerCard({ handle }: { handle: string | null }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <section class="card stack" aria-label="Leave for good">
      <h2>Leave for good</h2>
      <div class="buttons">
        <Button onClick={() => setAsking(true)}>{handle === null ? 'Delete this guest' : 'Delete my account'}</Button>
      </div>
      {isAsking && <DeleteDialog handle={handle} onClose={() => setAsking(false)} />}
    </section>
  );
}
